/*
 * Every level against the one below, on the same fleets, under every combination of the rules:
 *
 *   pnpm bench:ladder [--most 200] [PATTERN]
 *
 * PATTERN picks rule sets by their titles, such as "seaBattle apart .* hit". The turn `again` is
 * left out, since it takes the very shots that `single` does.
 *
 * `likeliest` is far slower than the rest. It plays until it is clearly between its neighbours, or
 * has had the most games. The run fails if a level is worse than the one below by more than three
 * standard errors.
 */
import { parseArgs } from 'node:util';
import { announceRules, randomFleet, type Rules } from '@games/battleship';
import { sinkFleet, type Level } from '@games/battleship/ai';
import { fitFolds, outcomeOf, type Outcome } from './luck.js';
import { boards, formatMean, meanOf } from './shots.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { most: { type: 'string', default: '200' } },
});
const MOST = Number(values.most);
const GAMES = { random: 60, quick: Math.max(200, MOST), step: 20 };
const CLEAR = 2;

/** By how many standard errors the second level needs fewer shots than the first. */
function leadOf(lower: readonly number[], upper: readonly number[]): number {
  const [a, b] = [meanOf(lower), meanOf(upper)];
  return (a.mean - b.mean) / Math.hypot(a.error, b.error);
}

function measure(rules: Rules): number[][] {
  const play = (level: Level, count: number, first = 0): Outcome[] =>
    Array.from({ length: count }, (_, i) => {
      const fleet = randomFleet(rules, { seed: 7e6 + first + i });
      const { shots } = sinkFleet(rules, fleet, { level, seed: first + i });
      return outcomeOf(rules, { fleet, taste: {} }, shots);
    });
  const [hunted, expertly] = [play('hunter', GAMES.quick), play('expert', GAMES.quick)];
  const fair = fitFolds(expertly);
  const [hunter, expert] = [hunted.map(fitFolds(hunted)), expertly.map(fair)];
  const likeliest: number[] = [];
  do {
    const first = likeliest.length;
    likeliest.push(...play('likeliest', GAMES.step, first).map((game, i) => fair(game, first + i)));
  } while (
    likeliest.length < MOST &&
    Math.min(leadOf(hunter, likeliest), leadOf(likeliest, expert)) < CLEAR
  );
  return [play('random', GAMES.random).map(({ shots }) => shots), hunter, likeliest, expert];
}

const pattern = new RegExp(positionals[0] ?? '');
const columns = ['random', 'hunter', 'likeliest', 'expert'];
console.log(
  `${''.padEnd(36)}${columns.map((title) => title.padStart(15)).join('')}   leads in errors`,
);
for (const [name, board] of Object.entries(boards)) {
  for (const touching of [true, false]) {
    for (const turn of ['single', 'salvo'] as const) {
      for (const announce of announceRules) {
        const title = `${name} ${touching ? 'touching' : 'apart'} ${turn} ${announce}`;
        if (!pattern.test(title)) continue;
        const shots = measure({ ...board, touching, turn, announce });
        const leads = shots.slice(1).map((own, below) => leadOf(shots[below]!, own));
        if (Math.min(...leads) < -3) process.exitCode = 1;
        const verdict = `${leads.map((lead) => lead.toFixed(1).padStart(6)).join('')}  (${shots[2]!.length} games)`;
        console.log(title.padEnd(36) + shots.map(formatMean).join('') + verdict);
      }
    }
  }
}
