import { randomInt } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { colors, createGame } from '@games/fish';
import { createSave, formatSave } from '@games/fish/save';
import { quantity } from '../../shell/quantity.js';
import { fileError, InputError, UsageError } from '../../shell/errors.js';
import { writeText } from '../../shell/output.js';
import { plain } from '../../shell/plain.js';
import { runJobs } from '../../shell/pool.js';
import { withProgress } from '../../shell/progress.js';
import type { Terminal } from '../../shell/terminal.js';
import { deal, readBoard } from '../position.js';
import { parseEntrant } from './entrant.js';
import type { Fixture, GameResult, Terms } from './game.js';
import { drawReport } from './report.js';
import { Tally } from './tally.js';

export interface MatchOptions extends Terms {
  readonly games: number;
  readonly seed?: number;
  readonly board?: string;
  readonly workers?: number;
  readonly save?: string;
  readonly json?: boolean;
}

interface Game extends Fixture {
  /** Counted from 1. */
  readonly number: number;
  /** The index of the entrant in the first seat. The others follow in their order. */
  readonly opener: number;
}

const SHOWN_REMOVALS = 5;
const SHOWN_STDERR_LINES = 5;
const LATE_ADVICE = '  A program must flush its output after each reply. --grace gives it longer.';

/** `games fish match`: each board is played once from every seat. */
export async function match(
  names: readonly string[],
  options: MatchOptions,
  terminal: Terminal,
): Promise<void> {
  const entrants = names.map(parseEntrant);
  const count = entrants.length;
  if (count < 2 || count > colors.length)
    throw new UsageError(`A match is for 2 to 4 players, not ${count}.`);
  const { games, seed = randomInt(2 ** 31), workers, save, json } = options;
  const { rules, time, work, grace, cpuTime } = options;
  const choice = await readBoard(options.board, terminal);
  createGame({ rules, players: count, board: deal(choice, seed) });
  if (save !== undefined) makeFolder(save);

  function* schedule(): Generator<Game> {
    for (let index = 0; index < games; index++) {
      const [round, opener] = [seed + Math.floor(index / count), index % count];
      yield {
        number: index + 1,
        opener,
        seed: round,
        board: deal(choice, round),
        entrants: [...entrants.slice(opener), ...entrants.slice(0, opener)],
        terms: { rules, time, work, grace, cpuTime },
      };
    }
  }

  const tallies = entrants.map(({ name }) => new Tally(name));
  let complaints = 0;
  let played = 0;
  await withProgress(games, terminal, (advance, say) =>
    runJobs<Game, GameResult>({
      script: 'match.worker.js',
      workerType: 'process',
      jobs: schedule(),
      workers,
      onResult(result, game) {
        result.seats.forEach((own, seat) => {
          tallies[(game.opener + seat) % count]!.add(own, result.seats.toSpliced(seat, 1));
        });
        for (const complaint of removalsOf(game, result)) {
          if (complaints++ < SHOWN_REMOVALS) say(complaint);
        }
        if (save !== undefined) saveGame(save, game, result, String(games).length);
        if (json) terminal.out.json(gameJson(game, result));
        const { name, wins, draws, losses } = tallies[0]!.summary();
        advance(++played, `${plain(name)}: ${wins} won, ${draws} drawn, ${losses} lost`);
      },
    }),
  );

  const { out } = terminal;
  const players = tallies.map((tally) => tally.summary());
  if (json) out.json({ games, rules, seed, players });
  else
    out.line(
      [
        `${quantity(games, 'game')} under ${rules} rules, seed ${seed}`,
        ...drawReport(players, out),
      ].join('\n'),
    );
}

function gameJson({ number, seed, entrants }: Game, { seats }: GameResult): unknown {
  const players = seats.map(({ color, fish, rank, removal }, seat) => {
    return { name: entrants[seat]!.name, color, fish, rank, removal };
  });
  return { game: number, seed, seats: players };
}

/** Each removal with its reason, and the last that the player wrote to its stderr. */
function removalsOf({ number, entrants }: Game, { seats }: GameResult): string[] {
  return seats.flatMap(({ removal, stderr }, seat) => {
    if (!removal) return [];
    const { reason, message = '' } = removal;
    const tail = stderr.split('\n').filter(Boolean).slice(-SHOWN_STDERR_LINES);
    const lines = [
      `Game ${number}: ${entrants[seat]!.name} was removed (${reason}). ${message}`,
      ...(reason === 'timed-out' ? [LATE_ADVICE] : []),
      ...tail.map((line) => `  | ${line.slice(0, 200)}`),
    ];
    return [lines.map(plain).join('\n')];
  });
}

function makeFolder(folder: string): void {
  let files: string[];
  try {
    mkdirSync(folder, { recursive: true });
    files = readdirSync(folder);
  } catch (error) {
    throw fileError('write', folder, error);
  }
  if (files.some((file) => /^game-\d+/.test(file))) {
    throw new InputError(`${folder} holds the games of another match. Pick another folder.`);
  }
}

function saveGame(
  folder: string,
  game: Game,
  { seats, actions }: GameResult,
  digits: number,
): void {
  const stem = join(folder, `game-${String(game.number).padStart(digits, '0')}`);
  const players = game.entrants.map((entrant) =>
    entrant.kind === 'bot' ? { name: entrant.name, bot: entrant.level } : { name: entrant.name },
  );
  const setup = { seats: players, board: game.board };
  writeText(`${stem}.json`, formatSave(createSave({ rules: game.terms.rules, setup, actions })));
  for (const { color, stderr } of seats) if (stderr) writeText(`${stem}-${color}.log`, stderr);
}
