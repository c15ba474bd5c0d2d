/** How deep the bot looks in 100 ms, how well it keeps to that time, and what its aids cost. */
import { apply, createGame, isOver, type State } from '@games/fish';
import { analyze, chooseAction, forecast, territory, type Level } from '@games/fish/ai';
import { cpuMs } from './clock.js';
import { newGame } from './games.js';

const TIME_MS = 100;

/** Plays a game quickly, and takes the full time at evenly spread turns of it. */
function measure(start: State, turns: number) {
  const states = [start];
  for (let state = start; !isOver(state); states.push(state)) {
    state = apply(state, chooseAction(state, { work: 300 }));
  }
  const step = Math.ceil(states.length / turns);
  const rows = states
    .filter((state, turn) => turn % step === 0 && !isOver(state))
    .map((state) => {
      const begun = cpuMs();
      const { depth, work } = analyze(state, { timeMs: TIME_MS, alternatives: 1, now: cpuMs });
      const analysed = cpuMs();
      forecast(state);
      territory(state);
      return { depth, work, ms: analysed - begun, aids: cpuMs() - analysed };
    });
  const total = (field: 'work' | 'ms') => rows.reduce((sum, row) => sum + row[field], 0);
  return {
    'first depths': rows
      .slice(0, 6)
      .map(({ depth }) => depth)
      .join(' '),
    'work a ms': Math.round(total('work') / total('ms')),
    'slowest move, ms': Math.round(Math.max(...rows.map(({ ms }) => ms))),
    'slowest forecast, ms': Math.round(Math.max(...rows.map(({ aids }) => aids))),
    'peak MB so far': Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

/** The microseconds that a level takes for an action, over whole standard games for two. */
function costOf(level: Level, games: number): number {
  let actions = 0;
  let ms = 0;
  for (let seed = 0; seed < games; seed++) {
    const start = cpuMs();
    for (let state = createGame({ rules: 'boxed', seed }); !isOver(state); actions++) {
      state = apply(state, chooseAction(state, { level, seed: actions }));
    }
    ms += cpuMs() - start;
  }
  return Math.round((1000 * ms) / actions);
}

export function benchBot(): void {
  console.log(`The bot at ${TIME_MS} ms of CPU time a move`);
  console.table({
    '15 × 4': measure(newGame(15, 4, 2), 20),
    '15 × 4, 4 players': measure(newGame(15, 4, 4), 20),
    '6 × 3': measure(newGame(6, 3, 2), 10),
    '40 × 15': measure(newGame(40, 15, 2), 10),
    '60 × 30, 3 players': measure(newGame(60, 30, 3), 10),
  });
  console.log('Microseconds an action, with `apply`');
  console.table({
    beginner: costOf('beginner', 2000),
    medium: costOf('medium', 200),
    hard: costOf('hard', 20),
  });
}
