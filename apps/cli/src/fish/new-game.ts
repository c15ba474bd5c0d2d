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

const USUAL_SEATS = ['Player', 'medium'];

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
  const seats = words.length > 0 ? seatsOf(words) : await askSeats(dialogue);
  const rules = options.rules ?? (words.length > 0 ? 'course' : await askRules(dialogue));
  const start =
    options.position === undefined
      ? createGame({ rules, players: seats.length, board: deal(choice, options.seed) })
      : (await readPosition(options.position, { rules, phase: 'detect' }, terminal)).state;
  if (start.players.length !== seats.length) {
    throw new InputError(
      `The position has ${start.players.length} players, but ${seats.length} seats are named.`,
    );
  }
  return createSave({ rules: start.rules, setup: setupOf(start, seats) });
}

function askSeats(dialogue: Dialogue): Promise<Seat[]> {
  dialogue.screen.show([
    'Fish is for two to four. Name each person, or the level of a bot:',
    `${levels.join(', ')}.`,
    '',
  ]);
  return dialogue.ask(`Who plays? [${USUAL_SEATS.join(', ')}]`, (answer) => {
    const words = answer.split(/[,;]/.test(answer) ? /[,;]/ : /\s/).map((word) => word.trim());
    return seatsOf(answer === '' ? USUAL_SEATS : words.filter(Boolean));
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

function seatsOf(words: readonly string[]): Seat[] {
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
