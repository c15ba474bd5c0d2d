import {
  attack,
  deployFleet,
  formatCell,
  presets,
  randomFleet,
  type Rules,
  type Shot,
  type View,
} from '@games/battleship';
import {
  chooseSalvo,
  hideFleet,
  learnHabits,
  levels,
  odds,
  possibleAnswers,
  sinkFleet,
} from '@games/battleship/ai';
import { shipsOf } from './shots.js';
import { cpuMs, cpuSecondsEach } from './timing.js';

const { classic } = presets;

/** The time of the slowest view. Each counts with its best of a few calls, which drops pauses. */
function slowest(views: readonly View[], job: (view: View) => unknown, calls: number): number {
  return Math.max(
    ...views.map((view) =>
      Math.min(...Array.from({ length: calls }, () => cpuMs(() => job(view)))),
    ),
  );
}

function report(name: string, milliseconds: number, note = ''): void {
  console.log(`  ${name.padEnd(52)}${milliseconds.toFixed(2).padStart(8)} ms  ${note}`.trimEnd());
}

/** Every `step`-th position of a game. */
function positions(rules: Rules, seed: number, level: 'random' | 'expert', step: number): View[] {
  const { shots } = sinkFleet(rules, randomFleet(rules, { seed }), { level, seed });
  return shots.flatMap((_, count) => (count % step ? [] : { rules, shots: shots.slice(0, count) }));
}

/** Up to five ships hit once each, or missed, anywhere: the most that a count can be left with. */
function openings(): View[] {
  return Array.from({ length: 60 }, (_, seed) => {
    const fleet = randomFleet(classic, { seed });
    const cells =
      seed % 2
        ? fleet.slice(0, 1 + (seed % 5)).map(({ at }) => at)
        : [0, 37, 74]
            .slice(0, 1 + (seed % 3))
            .map((jump) => formatCell({ x: (seed + jump) % 10, y: ((seed * 7 + jump) % 97) % 10 }));
    const shots: readonly Shot[] = cells.reduce(attack, deployFleet(classic, fleet)).shots;
    return { rules: classic, shots };
  });
}

export function benchAi(): void {
  console.log('\nOdds and shooters, in CPU time');
  const game = (level: (typeof levels)[number]) => (seed: number) =>
    sinkFleet(classic, randomFleet(classic, { seed }), { level, seed });
  const start = performance.now();
  const first = cpuMs(() => game('likeliest')(0));
  const wall = (performance.now() - start).toFixed(0);
  report('first likeliest game, with the compiler threads', first, `${wall} ms by the clock`);
  cpuSecondsEach(levels.map(game), 1.5).forEach((seconds, level) => {
    report(`a classic game, ${levels[level]!}`, 1000 * seconds);
  });

  const [empty, hidden] = cpuSecondsEach(
    [() => odds({ rules: classic, shots: [] }), (seed) => hideFleet(classic, { seed })],
    0.5,
  );
  report('exact classic odds, empty board', 1000 * empty!);
  const classics = [...openings(), ...positions(classic, 1, 'random', 2)];
  report(`exact classic odds, slowest of ${classics.length} positions`, slowest(classics, odds, 2));
  report('a hidden classic fleet', 1000 * hidden!);

  const large = { ...classic, width: 26, height: 26 };
  for (const [name, rules] of Object.entries({ ...presets, '26 × 26': large })) {
    const views = positions(rules, 2, 'expert', rules === large ? 50 : 5);
    const count = rules.turn === 'salvo' ? rules.fleet.length : 1;
    const advise = (view: View) => {
      odds(view);
      possibleAnswers(view, chooseSalvo(view, count)[0]!);
    };
    report(`odds, a shot and its answers, slowest, ${name}`, slowest(views, advise, 1));
  }

  const sea = { rules: presets.seaBattle, shots: [] };
  report(
    'sampled seaBattle odds, empty board',
    slowest([sea], odds, 3),
    `error ${odds(sea).error.toFixed(4)}`,
  );
  const fleet = shipsOf(Array.from({ length: 20 }, (_, i) => 2 + (i % 4)));
  const twenty: Rules = { ...large, fleet, announce: 'hit' };
  for (const [name, rules] of Object.entries({ classic, '26 × 26, 20 ships, hits only': twenty })) {
    const fleets = Array.from({ length: 10 }, (_, seed) => randomFleet(rules, { seed }));
    const habits = learnHabits(rules, fleets);
    const [plain, learnt] = cpuSecondsEach([
      (seed) => sinkFleet(rules, randomFleet(rules, { seed }), { seed }),
      (seed) => sinkFleet(rules, randomFleet(rules, { seed }), { seed, habits }),
    ]);
    report(
      `an expert game, ${name}`,
      1000 * plain!,
      `${(1000 * learnt!).toFixed(2)} ms with habits`,
    );
  }
}
