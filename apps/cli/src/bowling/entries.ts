// What a scorer can type at the prompt.
import { nextBall, parseBalls, type Action, type CorrectAction, type State } from '@games/bowling';
import { InputError } from '../shell/errors.js';

export type Entry =
  | { readonly type: 'undo' | 'forward' | 'help' }
  | { readonly type: 'balls'; readonly actions: readonly Action[] }
  | CorrectAction;

export const HELP = [
  'A ball       7, X, /, - (a miss), F (a foul; in five-pin, after the count: 13F)',
  'A split      (8) or S8',
  'A leave      8{7-10} is eight down, with pins 7 and 10 standing',
  'A frame      9/ or 7 2',
  'undo         takes back the last ball or correction',
  'fix 3 1 7    makes ball 1 of frame 3 a 7; with several bowlers: fix Ann 3 1 7',
  'forward      shows or hides both ways of counting',
  'quit         stops for now; the game is saved after every ball',
];

const WORDS: Partial<Record<string, 'undo' | 'forward' | 'help'>> = {
  undo: 'undo',
  u: 'undo',
  forward: 'forward',
  help: 'help',
  h: 'help',
  '?': 'help',
};

/** The seat that a name, the start of a name or a number from 1 means. */
function seatCalled(typed: string, { seats }: State): number {
  const names = seats.map(({ name }) => name.toLowerCase());
  const wanted = typed.toLowerCase();
  const tests = [
    (name: string) => name === wanted,
    (_: string, seat: number) => String(seat + 1) === wanted,
    (name: string) => name.startsWith(wanted),
  ];
  for (const test of tests) {
    const found = names.flatMap((name, seat) => (test(name, seat) ? [seat] : []));
    if (found.length === 1) return found[0]!;
  }
  throw new InputError(
    `Say whose ball it is, by name or by a number from 1 to ${seats.length}: fix 1 3 1 7`,
  );
}

function readCorrection(words: readonly string[], state: State): CorrectAction {
  const [frame = '', ball = '', mark = ''] = words.slice(-3);
  if (!/^\d+$/.test(frame) || !/^\d+$/.test(ball) || mark === '') {
    throw new InputError(
      `Type fix ${state.seats.length > 1 ? 'BOWLER ' : ''}FRAME BALL MARK, as help shows.`,
    );
  }
  const place = {
    player: seatCalled(words.slice(0, -3).join(' '), state),
    frame: Number(frame),
    ball: Number(ball),
  };
  const [result, ...more] = parseBalls(mark, state, place);
  if (result === undefined || more.length > 0) throw new InputError('Correct one ball at a time.');
  return { type: 'correct', ...place, result };
}

export function readEntry(answer: string, state: State): Entry {
  const [first = '', ...rest] = answer.split(/\s+/);
  const word = first.toLowerCase();
  if (word === 'fix' || word === 'correct') return readCorrection(rest, state);
  if (Object.hasOwn(WORDS, word)) {
    if (rest.length > 0) throw new InputError(`Type ${WORDS[word]!} with nothing after it.`);
    return { type: WORDS[word]! };
  }

  const next = nextBall(state);
  if (!next) throw new InputError('The game is over. Press Enter, or type undo or fix.');
  const balls = parseBalls(answer, state);
  if (balls.length === 0) throw new InputError('Type a ball, such as 7, X or /, or type help.');
  return {
    type: 'balls',
    actions: balls.map((result) => ({ type: 'bowl', player: next.player, result })),
  };
}
