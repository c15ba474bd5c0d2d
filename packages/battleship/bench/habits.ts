/*
 * What the expert gains by learning an opponent, in shots a classic game:
 *
 *   pnpm bench:habits [GAMES] [HABIT…]
 */
import {
  attack,
  allSunk,
  deployFleet,
  formatCell,
  presets,
  type Fleet,
  type Shot,
} from '@games/battleship';
import { chooseShot, hideFleet, learnHabits, sinkFleet } from '@games/battleship/ai';
import { habits } from './opponents.js';
import { formatMean, savings, shotsAt } from './shots.js';

const { classic } = presets;
const HISTORY = 10;
const GAMES_AN_OPPONENT = 20;

const [games = '400', ...chosen] = process.argv.slice(2);
const opponents = Math.ceil(Number(games) / GAMES_AN_OPPONENT);

function report(title: string, before: readonly number[], after: readonly number[]): void {
  console.log(title.padEnd(32) + [before, after, savings(before, after)].map(formatMean).join(''));
}

console.log(`${'Shots that the expert needs'.padEnd(32)}   no habits      habits       saved`);
for (const name of chosen.length > 0 ? chosen : Object.keys(habits)) {
  const plain: number[] = [];
  const unknown: number[] = [];
  const known: number[] = [];
  for (let opponent = 0; opponent < opponents; opponent++) {
    const place = habits[name]!();
    const history = Array.from({ length: HISTORY }, place);
    const fleets = Array.from({ length: GAMES_AN_OPPONENT }, place);
    const play = (learnt?: Fleet[]) =>
      shotsAt(classic, fleets, {
        habits: learnt && learnHabits(classic, learnt),
        seed: opponent * GAMES_AN_OPPONENT,
      });
    plain.push(...play());
    known.push(...play(history));
    if (name === 'people' || name === 'uniform') unknown.push(...play([]));
  }
  if (unknown.length > 0) report(`${name}, with no history`, plain, unknown);
  report(name, plain, known);
}

/** Searches the cells of one colour in an order of its own, and chases hits as the hunter does. */
function searcher(rank: (x: number, y: number) => number) {
  const order = Array.from({ length: 100 }, (_, i) => ({ x: i % 10, y: Math.floor(i / 10) }))
    .filter(({ x, y }) => (x + y) % 2 === 0)
    .sort((a, b) => rank(a.x, a.y) - rank(b.x, b.y))
    .map((point) => formatCell(point));
  return (fleet: Fleet, seed: number): readonly Shot[] => {
    let board = deployFleet(classic, fleet);
    while (!allSunk(board)) {
      const { shots } = board;
      const isChasing = board.fleet.some(({ hits, length }) => hits > 0 && hits < length);
      const next = isChasing
        ? chooseShot({ rules: classic, shots }, { level: 'hunter', seed })
        : order.find((cell) => !shots.some(({ at }) => at === cell))!;
      board = attack(board, next);
    }
    return board.shots;
  };
}

const fromMiddle = (x: number, y: number) => Math.hypot(x - 4.5, y - 4.5);
const shooters = {
  'row by row': searcher((x, y) => 10 * y + x),
  'middle first': searcher(fromMiddle),
  'edges first': searcher((x, y) => -fromMiddle(x, y)),
  hunter: (fleet: Fleet, seed: number) =>
    sinkFleet(classic, fleet, { level: 'hunter', seed }).shots,
  expert: (fleet: Fleet, seed: number) => sinkFleet(classic, fleet, { seed }).shots,
};

console.log(`\n${'Shots at the hidden fleet'.padEnd(32)}      habits   no habits       added`);
for (const [name, shoot] of chosen.length > 0 ? [] : Object.entries(shooters)) {
  const plain: number[] = [];
  const known: number[] = [];
  let seed = 0;
  for (let opponent = 0; opponent < opponents; opponent++) {
    const shots = Array.from({ length: HISTORY }, () =>
      shoot(hideFleet(classic, { seed: ++seed }), seed),
    );
    const learnt = learnHabits(classic, [], { shots });
    for (let game = 0; game < GAMES_AN_OPPONENT; game++) {
      plain.push(shoot(hideFleet(classic, { seed: ++seed }), -seed).length);
      known.push(shoot(hideFleet(classic, { seed, habits: learnt }), -seed).length);
    }
  }
  report(name, known, plain);
}
