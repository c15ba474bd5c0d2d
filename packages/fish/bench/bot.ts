/** How deep the bot looks in 100 ms, how well it keeps to that time, and what its aids cost. */
import { apply, isOver, type State } from '@games/fish';
import { analyze, chooseAction, forecast, territory } from '@games/fish/ai';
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

export function benchBot(): void {
  console.log(`The bot at ${TIME_MS} ms of CPU time a move`);
  console.table({
    '15 × 4': measure(newGame(15, 4, 2), 20),
    '15 × 4, 4 players': measure(newGame(15, 4, 4), 20),
    '6 × 3': measure(newGame(6, 3, 2), 10),
    '40 × 15': measure(newGame(40, 15, 2), 10),
    '60 × 30, 3 players': measure(newGame(60, 30, 3), 10),
  });
}
