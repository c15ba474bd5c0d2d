/** The speed of `perft` and `playout`, on the standard position and on others. */
import { perft, playout, type State } from '@games/fish';
import { medianSeconds } from './clock.js';
import { newGame, standardPosition, underWay } from './games.js';

/** Counts go as deep as it takes to expand this many positions, and games play this many moves. */
const POSITIONS = 1_000_000;
const MOVES = 4_000_000;

function measure(state: State) {
  let depth = 2;
  while (perft(state, depth - 1) < POSITIONS) depth++;
  const counting = medianSeconds(() => perft(state, depth));
  const games = Math.ceil(MOVES / playout(state, { games: 100, seed: 1 }).meanMoves);
  const playing = medianSeconds(() => playout(state, { games, seed: 1 }));
  return {
    depth,
    'M lines/s': Math.round(perft(state, depth) / counting / 1e6),
    'ns a position': Number(((counting / perft(state, depth - 1)) * 1e9).toFixed(1)),
    'k games/s': Math.round(games / playing / 1e3),
    'ns a move': Math.round((playing / MOVES) * 1e9),
  };
}

export function benchKernel(): void {
  console.log('perft and playout, on one thread');
  console.table({
    'standard position': measure(standardPosition),
    '15 × 4, 12 moves in': measure(underWay(newGame(15, 4, 2), 12)),
    '15 × 4, 3 players': measure(underWay(newGame(15, 4, 3))),
    '15 × 4, 4 players': measure(underWay(newGame(15, 4, 4))),
    '9 × 3': measure(underWay(newGame(9, 3, 2))),
    '30 × 30, 90 holes': measure(underWay(newGame(30, 30, 2, 90))),
    '60 × 30, 4 players': measure(underWay(newGame(60, 30, 4))),
  });
}
