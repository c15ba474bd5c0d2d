/** Prints games of the bot against itself, for `fit.ts` to learn from. */
import { parseArgs } from 'node:util';
import { below, scrambledRandom, type Random } from '@games/core';
import { FISH } from '../src/ai/board/score.js';
import { Budget } from '../src/ai/budget.js';
import { SearchPosition } from '../src/ai/search/position.js';
import { Root } from '../src/ai/search/root.js';
import { startSearch } from '../src/ai/search/start.js';
import { limits } from '../src/index.js';
import { kernelOf, type GameRecord, type Setup, type Turn } from './record.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    /** The numbers of players, which the games take in turn. */
    players: { type: 'string', default: '2' },
    work: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1000000' },
    /** `standard`, `small` for 24 to 60 cells in all shapes, or `large` for 64 to 300. */
    boards: { type: 'string', default: 'standard' },
  },
});
const tables = values.players.split(',').map(Number);

/** A search evaluates mostly positions that good play avoids, so a game has some random moves. */
const RANDOM_MOVES = 4;

function setupOf(seed: number, random: Random): Setup {
  const players = tables[seed % tables.length]!;
  const isSmall = values.boards === 'small';
  const rules = below(random, isSmall ? 2 : 6) === 0 ? 'course' : 'boxed';
  if (values.boards === 'standard') return { rules, players, board: { seed } };
  const columns = isSmall ? 2 + below(random, 7) : 4 + below(random, 9);
  const rows = isSmall ? Math.ceil((24 + below(random, 30)) / columns) : 16 + below(random, 10);
  const holes = below(random, 3) === 0 ? below(random, (rows * columns) >> 2) : 0;
  const fish = below(random, 4) === 0 ? { fish: rules === 'boxed' ? 1 : 2 } : {};
  return { rules, players, board: { rows, columns, holes, seed, ...fish } };
}

const inFish = (estimates: Int32Array) =>
  Array.from(estimates, (estimate) => Math.round((100 * estimate) / FISH) / 100);

function playGame(seed: number): GameRecord {
  const random = scrambledRandom(seed);
  const setup = setupOf(seed, random);
  const kernel = kernelOf(setup);
  const turns: Turn[] = [];
  for (let seat = 0; ;) {
    const position = new SearchPosition(kernel, new Budget({ work: Number(values.work) }));
    const root = new Root(position, seat);
    if (root.isDecided) return { ...setup, turns, finalScores: inFish(root.estimates) };
    const search = startSearch(root, 'place');
    while (search.deepen(1, limits.depth));
    const isRandom = below(random, Math.max(kernel.grid.size, 50)) < RANDOM_MOVES;
    const move = isRandom ? root.moves[below(random, root.moves.length)]! : search.best[0]!.move;
    turns.push({ seat, move, forecast: inFish(search.forecast()), isRandom });
    position.play(seat, move);
    seat = Math.max(position.actorAfter(seat), 0);
  }
}

for (let game = 0; game < Number(values.games); game++) {
  console.log(JSON.stringify(playGame(Number(values.seed) + game)));
}
