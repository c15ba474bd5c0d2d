// What a scorer can type at the prompt.
import { limits, nextBall, parseBalls, type Action, type State } from '@games/bowling';
import { isWhole } from '@games/core';
import { InputError } from '../shell/errors.js';
import { checkNamesDiffer, nameKey } from '../shell/names.js';

type Word = 'undo' | 'forward' | 'help';

/** A word, or actions. Only balls come several at a time. */
export type Entry = Word | readonly [Action, ...Action[]];

export const HELP = [
  'A ball       7, X, /, - (a miss), F (a foul; in five-pin, after the count: 13F)',
  'A split      (8) or S8',
  'A leave      8{7-10} is eight down, with pins 7 and 10 standing',
  'A frame      9/ or 7 2',
  'undo         takes back the last ball, correction or change of bowlers',
  'fix 3 1 7    makes ball 1 of frame 3 a 7; with several bowlers: fix Ann 3 1 7',
  'skip Ann     passes over Ann while she is away; skip alone, whoever is up',
  'resume Ann   lets her catch up',
  'remove Ann   takes her out for the rest of the game',
  'add Cy       seats a latecomer; with a handicap and a team: add Cy, 12, Owls',
  'forward      shows or hides both ways of counting',
  'quit         stops for now; the game is saved after every ball',
];

const WORDS = new Map<string, Word>([
  ['undo', 'undo'],
  ['u', 'undo'],
  ['forward', 'forward'],
  ['help', 'help'],
  ['h', 'help'],
  ['?', 'help'],
]);

/** The seat that a name, the start of a name or a number from 1 means. */
function seatCalled(typed: string, { seats }: State, example: string): number {
  const names = seats.map(({ name }) => nameKey(name));
  const wanted = nameKey(typed);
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
    `Say which bowler, by name or by a number from 1 to ${seats.length}: ${example}`,
  );
}

function readCorrection(text: string, state: State): Action {
  const words = text.split(' ');
  const [frame = '', ball = '', mark = ''] = words.slice(-3);
  if (!/^\d+$/.test(frame) || !/^\d+$/.test(ball) || mark === '') {
    throw new InputError(
      `Type fix ${state.seats.length > 1 ? 'BOWLER ' : ''}FRAME BALL MARK, as help shows.`,
    );
  }
  const place = {
    player: seatCalled(words.slice(0, -3).join(' '), state, 'fix 1 3 1 7'),
    frame: Number(frame),
    ball: Number(ball),
  };
  const [result, ...more] = parseBalls(mark, state, place);
  if (result === undefined || more.length > 0) throw new InputError('Correct one ball at a time.');
  return { type: 'correct', ...place, result, keepSpare: true };
}

/** The bowler who is named, or else the one who is up. */
function namedOrUp(name: string, state: State, word: string): number {
  const up = name === '' ? nextBall(state)?.player : undefined;
  return up ?? seatCalled(name, state, `${word} 1`);
}

function readResume(name: string, state: State): Action {
  const [only, another] = state.skipped ?? [];
  if (only === undefined) throw new InputError('Nobody is skipped.');
  const isPlain = name === '' && another === undefined;
  return { type: 'resume', player: isPlain ? only : seatCalled(name, state, 'resume 1') };
}

function readLatecomer(text: string, { seats }: State): Action {
  const [name = '', ...details] = text.split(',').map((part) => part.trim());
  const [handicap, ...handicaps] = details.filter((detail) => /^[+-]?[\d.]+$/.test(detail));
  const [team, ...teams] = details.filter((detail) => detail !== '' && detail !== handicap);
  if (name === '' || handicaps.length + teams.length > 0) {
    throw new InputError('Type add and a name, then any handicap and team: add Cy, 12, Owls');
  }
  for (const seated of seats) checkNamesDiffer([seated.name, name]);
  if (handicap !== undefined && !isWhole(Number(handicap), 0, limits.handicap)) {
    throw new InputError(`A handicap is a whole number from 0 to ${limits.handicap}.`);
  }
  const seat = { name, ...(team && { team }), ...(handicap && { handicap: Number(handicap) }) };
  return { type: 'add', player: seats.length, seat };
}

const COMMANDS = new Map<string, (rest: string, state: State) => Action>([
  ['fix', readCorrection],
  ['correct', readCorrection],
  ['skip', (name, state) => ({ type: 'skip', player: namedOrUp(name, state, 'skip') })],
  ['resume', readResume],
  [
    'remove',
    (name, state) => ({
      type: 'forfeit',
      player: namedOrUp(name, state, 'remove'),
      reason: 'resigned',
    }),
  ],
  ['add', readLatecomer],
]);

export function readEntry(answer: string, state: State): Entry {
  const [first = '', ...rest] = answer.split(/\s+/);
  const command = COMMANDS.get(first.toLowerCase());
  if (command) return [command(rest.join(' '), state)];
  const word = WORDS.get(first.toLowerCase());
  if (word && rest.length > 0) throw new InputError(`Type ${word} with nothing after it.`);
  if (word) return word;

  const next = nextBall(state);
  if (!next) throw new InputError('The game is over. Press Enter, or type undo or fix.');
  const [ball, ...more] = parseBalls(answer, state, next).map((result): Action => ({
    type: 'bowl',
    player: next.player,
    result,
  }));
  if (!ball) throw new InputError('Type a ball, such as 7, X or /, or type help.');
  return [ball, ...more];
}
