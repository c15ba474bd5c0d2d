import { colors, createGame, limits, presets, type RulesName } from '@games/fish';
import { levels } from '@games/fish/ai';
import { createSave, setupOf, type SavedGame, type Seat } from '@games/fish/save';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError, UsageError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { deal, readBoard, readPosition } from './position.js';

export interface NewGameOptions {
  readonly rules?: RulesName;
  readonly board?: string;
  readonly position?: string;
  readonly seed?: number;
}

/** A game from the command line, which asks for the seats and the rules if it names no seat. */
export async function newGame(
  words: readonly string[],
  options: NewGameOptions,
  dialogue: Dialogue,
  terminal: Terminal,
): Promise<SavedGame> {
  if (options.board === '-' || options.position === '-') {
    throw new UsageError('Moves are read from stdin, so give the board or position as a file.');
  }
  const choice = await readBoard(options.board, terminal);
  const { rules: named = 'course', position: file } = options;
  const position =
    file === undefined
      ? undefined
      : (await readPosition(file, { rules: named, phase: 'detect' }, terminal)).state;
  if (position && position.players.length < 2) {
    throw new InputError(
      `A game needs 2 players, and the position has ${position.players.length}.`,
    );
  }
  const asking = words.length === 0;
  const count = position?.players.length;
  const seats = asking ? await askSeats(dialogue, count) : seatsOf(words, count);
  const rules = position?.rules ?? options.rules ?? (asking ? await askRules(dialogue) : named);
  const start =
    position ?? createGame({ rules, players: seats.length, board: deal(choice, options.seed) });
  return createSave({ rules, setup: setupOf(start, seats) });
}

function askSeats(dialogue: Dialogue, count: number | undefined): Promise<Seat[]> {
  const usual = Array.from({ length: count ?? 2 }, (_, seat) => (seat === 0 ? 'Player' : 'medium'));
  dialogue.screen.show([
    'Fish is for two to four. Name each person, or the level of a bot:',
    `${levels.join(', ')}.`,
    '',
  ]);
  return dialogue.ask(`Who plays? [${usual.join(', ')}]`, (answer) => {
    const words = answer.split(/[,;]/.test(answer) ? /[,;]/ : /\s/).map((word) => word.trim());
    return seatsOf(answer === '' ? usual : words.filter(Boolean), count);
  });
}

function askRules(dialogue: Dialogue): Promise<RulesName> {
  dialogue.screen.show([
    'course: penguins start on any tile, and score only the tiles that they leave.',
    'boxed:  penguins start on one-fish tiles, and also score their last tiles.',
    '',
  ]);
  return dialogue.choose('Which rules?', Object.keys(presets) as RulesName[], 'course');
}

/** `count` is how many players the starting position has, if there is one. */
function seatsOf(words: readonly string[], count: number | undefined): Seat[] {
  if (count !== undefined && words.length !== count) {
    throw new InputError(`The position has ${count} players, but ${words.length} seats are named.`);
  }
  if (words.length < 2 || words.length > colors.length) {
    throw new InputError(`Fish is for 2 to 4 players, not ${words.length}: for example, Ada hard.`);
  }
  if (words.some((word) => word.length > limits.nameLength)) {
    throw new InputError(`A name can have at most ${limits.nameLength} characters.`);
  }
  return words.map((word) => {
    const bot = levels.find((level) => level === word.toLowerCase());
    return bot ? { name: '', bot } : { name: word };
  });
}
