import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import {
  createBoard,
  createGame,
  describeState,
  colors,
  type Board,
  type GameRecord,
  type RulesName,
} from '@games/fish';
import { runTournament } from '@games/fish/course';
import { createSave, formatSave, seating, setupOf } from '@games/fish/save';
import { openGamesFolder } from '../../arena/journal.js';
import { UsageError } from '../../shell/errors.js';
import { writeText } from '../../shell/output.js';
import { plain } from '../../shell/plain.js';
import type { Terminal } from '../../shell/terminal.js';
import { readBoard } from '../position.js';
import { signUp, type Client, type SignUpOptions } from './sign-up.js';

export interface ServerOptions extends Omit<SignUpOptions, 'minPlayers' | 'maxPlayers'> {
  readonly minPlayers?: number;
  readonly maxPlayers?: number;
  readonly time: number;
  readonly rules: RulesName;
  readonly board?: string;
  readonly fish?: number;
  readonly seed?: number;
  readonly save?: string;
  readonly json?: boolean;
}

const COURSE = { minPlayers: 5, maxPlayers: 10, rows: 5, columns: 5, fish: 2 };

/** The course's board unless the options say otherwise. Its two fish a tile leave `boxed` no start. */
async function dealerOf(
  options: ServerOptions,
  terminal: Terminal,
): Promise<(game: number) => Board> {
  const { board, rules, seed = randomInt(2 ** 31) } = options;
  const isCourse = board === undefined && rules === 'course';
  const choice = isCourse
    ? { rows: COURSE.rows, columns: COURSE.columns }
    : await readBoard(board, terminal);
  const { fish = isCourse ? COURSE.fish : undefined } = options;
  if (!('length' in choice))
    return (game) => createBoard({ ...choice, fish, seed: seed + game - 1 });
  if (fish !== undefined)
    throw new UsageError('--fish goes with a size, not with a board from a file.');
  return () => choice;
}

/** `games fish xserver`: the course's tournament over TCP. */
export async function xserver(
  port: number,
  options: ServerOptions,
  terminal: Terminal,
): Promise<void> {
  const { rules, time, save } = options;
  const { maxPlayers = Math.max(COURSE.maxPlayers, options.minPlayers ?? 0) } = options;
  const { minPlayers = Math.min(COURSE.minPlayers, maxPlayers) } = options;
  if (minPlayers > maxPlayers)
    throw new UsageError('--min-players cannot be more than --max-players.');
  const board = await dealerOf(options, terminal);
  for (let players = 2; players <= Math.min(maxPlayers, colors.length); players++) {
    createGame({ rules, players, board: board(1) });
  }
  if (save !== undefined) openGamesFolder(save);

  const say = (text: string) => terminal.err.line(plain(text));
  function onGame(
    game: number,
    players: readonly Client[],
    { start, actions, state }: GameRecord,
  ): void {
    const setup = setupOf(
      start,
      players.map(({ name }) => ({ name })),
    );
    const saved = createSave({ rules, setup, actions });
    say(`Game ${game}: ${describeState(state, { names: seating(saved).names })}`);
    if (save !== undefined) writeText(join(save, `game-${game}.json`), formatSave(saved));
  }

  const clients = await signUp(port, { ...options, minPlayers, maxPlayers }, say);
  try {
    const { winners, failures } = await runTournament(clients, {
      rules,
      board,
      timeMs: time,
      onGame,
      onFailure({ player, reason, message = '' }) {
        player.connection.close();
        say(`${player.name} is out (${reason}). ${message}`);
      },
    });
    const named = {
      winners: winners.map(({ name }) => name),
      failures: failures.map(({ player, reason, message }) => ({
        name: player.name,
        reason,
        message,
      })),
    };
    terminal.out.json(options.json ? named : [winners.length, failures.length]);
  } finally {
    for (const { connection } of clients) connection.close();
  }
}
