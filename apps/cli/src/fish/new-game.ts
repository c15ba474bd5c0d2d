import { createGame, presets, type RulesName } from '@games/fish';
import { levels } from '@games/fish/ai';
import { createSave, setupOf, type SavedGame, type Seat } from '@games/fish/save';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError, UsageError } from '../shell/errors.js';
import { plain } from '../shell/plain.js';
import type { Terminal } from '../shell/terminal.js';
import { deal, readBoard, readPosition } from './position.js';
import { botMeant, sittersOf, type Sitter } from './seats.js';

export interface NewGameOptions {
  readonly rules?: RulesName;
  readonly board?: string;
  readonly position?: string;
  readonly seed?: number;
}

/** A game and its programs' commands, from a command line that asks for the seats and the rules if it names no seat. */
export async function newGame(
  words: readonly string[],
  options: NewGameOptions,
  dialogue: Dialogue,
  terminal: Terminal,
): Promise<{ save: SavedGame; commands: string[] }> {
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
  const sitters = asking ? await askSeats(dialogue, count) : sittersOf(words, count);
  const seats: Seat[] = [];
  for (const { seat } of sitters) seats.push(await confirmed(seat, dialogue, terminal));
  const rules = position?.rules ?? options.rules ?? (asking ? await askRules(dialogue) : named);
  const start =
    position ?? createGame({ rules, players: seats.length, board: deal(choice, options.seed) });
  const commands = sitters.flatMap(({ command }) => command ?? []);
  return { save: createSave({ rules, setup: setupOf(start, seats) }), commands };
}

function askSeats(dialogue: Dialogue, count: number | undefined): Promise<Sitter[]> {
  const usual = Array.from({ length: count ?? 2 }, (_, seat) => (seat === 0 ? 'Player' : 'medium'));
  dialogue.screen.show([
    'Fish is for two to four. Name each person, or the level of a bot:',
    `${levels.join(', ')}.`,
    '',
  ]);
  return dialogue.ask(`Who plays? [${usual.join(', ')}]`, (answer) => {
    const words = answer.split(/[,;]/.test(answer) ? /[,;]/ : /\s/).map((word) => word.trim());
    return sittersOf(answer === '' ? usual : words.filter(Boolean), count);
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

/** A name such as `expret` is asked about. A pipe's answers are moves, so it only gets a note. */
async function confirmed(seat: Seat, dialogue: Dialogue, terminal: Terminal): Promise<Seat> {
  const meant = botMeant(seat);
  if (!meant) return seat;
  const name = plain(seat.name);
  if (terminal.interactive) {
    return (await dialogue.confirm(`Is "${name}" meant to be the ${meant.bot} bot?`))
      ? meant
      : seat;
  }
  terminal.err.line(`"${name}" is seated as a person. For the bot, write ${meant.bot}.`);
  return seat;
}
