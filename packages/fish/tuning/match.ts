/**
 * Plays one build of the bot among copies of another, in one process and by CPU time. A player is
 * the path of a build's `ai/index.js`, with `:LEVEL` after it for any level but `expert`.
 */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { cpuMs } from '../bench/clock.js';
import type { chooseAction, Level } from '../src/ai/index.js';
import { apply, createBoard, createGame, isOver, standings, type State } from '../src/index.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string', default: '2' },
    /** Each board is played once from every seat. */
    boards: { type: 'string', default: '100' },
    size: { type: 'string', default: '15x4' },
    rules: { type: 'string', default: 'boxed' },
    time: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
  },
});
const players = Number(values.players);
const [rows, columns] = values.size.split('x').map(Number);

async function playerOf(text: string) {
  const [, path, level] = /^(.*?)(?::([a-z]+))?$/.exec(text)!;
  const bot = (await import(pathToFileURL(resolve(path!)).href)) as {
    chooseAction: typeof chooseAction;
  };
  const options = { level: level as Level | undefined, timeMs: Number(values.time), now: cpuMs };
  // The compiler's first work is not to be charged to a game.
  for (let turn = 0, state = gameOf(-1); !isOver(state); turn++) {
    state = apply(state, bot.chooseAction(state, { level: options.level, work: 3000, seed: turn }));
  }
  const player = {
    ms: 0,
    act(state: State, seed: number) {
      const start = cpuMs();
      const action = bot.chooseAction(state, { ...options, seed });
      player.ms += cpuMs() - start;
      return action;
    },
  };
  return player;
}

function gameOf(seed: number): State {
  const rules = values.rules === 'course' ? 'course' : 'boxed';
  return createGame({ rules, players, board: createBoard({ rows, columns, seed }) });
}

/** The mean of some numbers, and its standard error. */
function describe(numbers: readonly number[], digits: number): string {
  const mean = numbers.reduce((sum, number) => sum + number) / numbers.length;
  const squares = numbers.reduce((sum, number) => sum + (number - mean) ** 2, 0);
  const error = Math.sqrt(squares / numbers.length / (numbers.length - 1));
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

const first = await playerOf(positionals[0]!);
const other = await playerOf(positionals[1]!);
const scores: number[] = [];
const margins: number[] = [];
for (let board = 1; board <= Number(values.boards); board++) {
  let score = 0;
  let margin = 0;
  for (let seat = 0; seat < players; seat++) {
    let state = gameOf(Number(values.seed) + board);
    for (let seed = 10_000 * (board * players + seat); !isOver(state); seed++) {
      state = apply(state, (state.turn === seat ? first : other).act(state, seed));
    }
    const table = standings(state);
    for (const rival of table.toSpliced(seat, 1)) {
      score += 50 * (1 + Math.sign(rival.rank - table[seat]!.rank));
      margin += table[seat]!.score - rival.score;
    }
  }
  scores.push(score / players / (players - 1));
  margins.push(margin / players / (players - 1));
  if (board % 10 !== 0 && board < Number(values.boards)) continue;
  const games = board * players;
  console.log(
    `${games} games: ${describe(scores, 1)}% of opponents beaten, by ${describe(margins, 2)} fish;`,
    `${(first.ms / games).toFixed(1)} against ${(other.ms / games / (players - 1)).toFixed(1)} ms a game`,
  );
}
