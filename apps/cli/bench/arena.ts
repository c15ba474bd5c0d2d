import { apply, createBoard, createGame, isOver, limits } from '@games/fish';
import { chooseAction } from '@games/fish/ai';
import { simulateSprt } from '../test/simulation.js';
import { MAIN, measureSuccess } from './measure.js';

const [FEW, MANY] = [2000, 12_000];

const cpuMsOf = (game: string, level: string, games: number) => {
  const options = ['--games', String(games), '--workers', '1', '--seed', '1'];
  return measureSuccess([MAIN, game, 'match', level, level, ...options]).cpuMs;
};

/** The games of a Fish match between beginners, as a bare loop over the engine. */
function bareLoop(from: number, to: number): { moves: number; cpuMs: number } {
  const start = process.cpuUsage();
  let moves = 0;
  for (let game = from; game < to; game++) {
    const board = 1 + (game >> 1);
    let state = createGame({ board: createBoard({ seed: board }) });
    for (let ply = 0; !isOver(state); ply++, moves++) {
      const seed = board * limits.rows * limits.columns + (ply >> 1);
      state = apply(state, chooseAction(state, { level: 'beginner', seed, timeMs: 100 }));
    }
  }
  const { user, system } = process.cpuUsage(start);
  return { moves, cpuMs: (user + system) / 1000 };
}

/** What the arena adds to a move, and how often its SPRT errs. */
export function benchArena(): void {
  const few = cpuMsOf('fish', 'beginner', FEW);
  const further = cpuMsOf('fish', 'beginner', MANY) - few;
  bareLoop(0, FEW);
  const { moves, cpuMs } = bareLoop(FEW, MANY);
  const perMove = (ms: number) => Number(((1000 * ms) / moves).toFixed(1));
  console.log('Fish beginners on one worker (targets: 10 s, and 20 µs a move for the arena)');
  console.table({
    [`CPU seconds for ${FEW} games`]: Number((few / 1000).toFixed(2)),
    'µs a move, all told': perMove(further),
    'µs a move in a bare loop': perMove(cpuMs),
    'µs a move for the arena': perMove(further - cpuMs),
  });

  console.log('SPRT in simulation (target: both errors at 5% or a little under)');
  const cases = [
    { elo0: 0, elo1: 30, bias: 0, draws: 0, runs: 2000 },
    { elo0: 0, elo1: 30, bias: 0.4, draws: 0.1, runs: 2000 },
    { elo0: 0, elo1: 100, bias: 0.3, draws: 0.1, runs: 10_000 },
  ];
  console.table(
    cases.map((test) => {
      const low = simulateSprt({ ...test, elo: test.elo0 }, 'H1');
      const high = simulateSprt({ ...test, elo: test.elo1 }, 'H0');
      const games = Math.round((low.games + high.games) / 2);
      return { ...test, 'false H1': low.share, 'false H0': high.share, games };
    }),
  );
}
