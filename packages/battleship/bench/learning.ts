/*
 * What habits cost, in CPU milliseconds: learning them, recalling them from saves, and shooting.
 *
 *   pnpm bench:learning
 *
 * The opponent keeps to another half each time, which gives the shooter the most styles to weigh.
 */
import { presets, type Action, type Fleet, type Rules } from '@games/battleship';
import { chooseShot, learnHabits, recallHabits, sinkFleet } from '@games/battleship/ai';
import { createSave, type SavedGame } from '@games/battleship/save';
import { opponentsOf } from './opponents.js';
import { shipsOf } from './shots.js';
import { cpuMs } from './timing.js';

const { classic, seaBattle } = presets;
const twenty = shipsOf(Array.from({ length: 20 }, (_, i) => 2 + (i % 4)));
const large: Rules = { ...classic, width: 26, height: 26, fleet: twenty, announce: 'hit' };
const GAMES = [10, 100, 1000];
const TIME_MS = 10;
/** How many positions of a game are timed. */
const POSITIONS = 25;

/** A game that Ann resigned after both had fired alike. */
function saveOf(rules: Rules, fleet: Fleet): SavedGame {
  const { shots } = sinkFleet(rules, fleet, { level: 'random', seed: 1 });
  const actions = shots
    .slice(0, -1)
    .flatMap(({ at }) => ([0, 1] as const).map((player): Action => ({ type: 'fire', player, at })));
  return createSave({
    rules: { ...rules, turn: 'single' },
    setup: { seats: [{ name: 'Ann' }, { name: 'Bo' }], fleets: [fleet, fleet] },
    actions: [...actions, { type: 'forfeit', player: 0, reason: 'resigned' }],
  });
}

// This comes first, since the garbage of the timings would count too.
const player = opponentsOf(large, 1)['any-half']!();
const history = Array.from({ length: 20 }, (_, game) => player(game).fleet);
sinkFleet(large, player(20).fleet, { habits: learnHabits(large, history), seed: 1 });
const peak = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(`Peak memory after learning and a game on 26 × 26: ${peak} MB`);

const least = (job: () => unknown) => Math.min(cpuMs(job), cpuMs(job), cpuMs(job));
const report = (name: string, times: readonly number[]) =>
  console.log(`  ${name.padEnd(44)}${times.map((ms) => ms.toFixed(1).padStart(8)).join('')}`);

for (const [name, rules] of Object.entries({ classic, seaBattle, '26 × 26, 20 ships': large })) {
  console.log(name);
  const opponent = opponentsOf(rules, 1)['any-half']!();
  const fleets = Array.from({ length: 20 }, (_, game) => opponent(game).fleet);
  const saves = fleets.map((fleet) => saveOf(rules, fleet));
  const many = <T>(items: readonly T[]) =>
    GAMES.map((length) => Array.from({ length }, (_, i) => items[i % items.length]!));
  report(
    `learnHabits, ${GAMES.join(', ')} fleets`,
    many(fleets).map((some) => least(() => learnHabits(rules, some))),
  );
  report(
    `recallHabits, ${GAMES.join(', ')} saves`,
    many(saves).map((some) => {
      const stored = some.map((save, i) => ({ ...save, id: `${i}` }));
      return least(() => recallHabits(rules, 'Ann', stored));
    }),
  );

  const habits = learnHabits(rules, fleets);
  const { shots } = sinkFleet(rules, opponent(20).fleet, { seed: 1 });
  const views = Array.from({ length: POSITIONS }, (_, i) => ({
    rules,
    shots: shots.slice(0, Math.floor((i * shots.length) / POSITIONS)),
  }));
  const slowest = (options: object) =>
    Math.max(...views.map((view) => least(() => chooseShot(view, options))));
  report(`slowest shot: no habits, habits, in ${TIME_MS} ms`, [
    slowest({}),
    slowest({ habits }),
    slowest({ habits, timeMs: TIME_MS }),
  ]);
}
