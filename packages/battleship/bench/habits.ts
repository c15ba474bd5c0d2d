/*
 * The shots that the expert needs at the same fleets: without habits, with those of people in
 * general, and with those learnt from the opponent's last ten fleets.
 *
 *   pnpm bench:habits [--opponents 20] [--board classic] [--seed 2027] [HABIT…]
 *
 * The habits that save least are also played by an oracle, which is told the true taste.
 */
import { parseArgs } from 'node:util';
import { learnHabits, sinkFleet, type Habits } from '@games/battleship/ai';
import { fitFolds, outcomeOf } from './luck.js';
import { choicesOf, FAINT_TASTES, opponentsOf, type Taste } from './opponents.js';
import { boards, formatMean, meanOf, savings } from './shots.js';

const HISTORY = 10;
const GAMES_AN_OPPONENT = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    opponents: { type: 'string', default: '20' },
    board: { type: 'string', default: 'classic' },
    seed: { type: 'string', default: '2027' },
  },
});
const rules = boards[values.board]!;
const people = learnHabits(rules, []);

/** Habits that hold a taste exactly. They follow the form that `learnHabits` gives today. */
function oracleOf({ ship = () => 1, pair = () => 1 }: Taste): Habits {
  const weigh = (weight: number | boolean) => Number(weight) || 1e-6;
  const liking = rules.fleet.map(({ length }, index) => {
    const places = choicesOf(rules, length).sort((a, b) => a.y0 - b.y0 || a.y1 - b.y1);
    return [length, places.map((place) => weigh(ship(place, index)))] as const;
  });
  const pairs = [1, 1.5, 2, 3, 4].map((distance) => weigh(pair(distance)));
  const style = { chance: 1, liking: Object.fromEntries(liking), pairs: [...pairs, ...pairs] };
  return { ...people, styles: [style] };
}

/** One opponent's games share a history, so only the opponents' means are independent. */
function byOpponent(games: readonly number[]): number[] {
  return Array.from({ length: games.length / GAMES_AN_OPPONENT }, (_, i) => {
    return meanOf(games.slice(i * GAMES_AN_OPPONENT, (i + 1) * GAMES_AN_OPPONENT)).mean;
  });
}

const columns = ['no habits', 'no history', 'ten fleets', 'saved', 'by history', 'oracle'];
console.log(''.padEnd(16) + columns.map((title) => title.padStart(15)).join(''));
for (const name of positionals.length > 0 ? positionals : Object.keys(opponentsOf(rules, 0))) {
  const newOpponent = opponentsOf(rules, Number(values.seed))[name]!;
  const games = Array.from({ length: Number(values.opponents) }, () => {
    const opponent = newOpponent();
    const history = Array.from({ length: HISTORY }, (_, game) => opponent(game).fleet);
    const learnt = learnHabits(rules, history);
    return Array.from({ length: GAMES_AN_OPPONENT }, () => ({ deal: opponent(HISTORY), learnt }));
  }).flat();
  const play = (habitsOf: (learnt: Habits) => Habits | undefined) => {
    const outcomes = games.map(({ deal, learnt }, seed) =>
      outcomeOf(
        rules,
        deal,
        sinkFleet(rules, deal.fleet, { habits: habitsOf(learnt), seed }).shots,
      ),
    );
    return byOpponent(outcomes.map(fitFolds(outcomes)));
  };
  const [plain, unknown, known] = [play(() => undefined), play(() => people), play((own) => own)];
  const row = [plain, unknown, known, savings(plain, known), savings(unknown, known)];
  if (name in FAINT_TASTES) {
    const oracle = oracleOf(FAINT_TASTES[name as keyof typeof FAINT_TASTES]);
    row.push(play(() => oracle));
  }
  console.log(name.padEnd(16) + row.map(formatMean).join(''));
}
