/*
 * The shots that an opponent needs at the expert's classic fleet, before and after it has seen ten
 * of their games:
 *
 *   pnpm bench:hiding [GAMES]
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
import { formatMean, savings } from './shots.js';

const { classic } = presets;
const HISTORY = 10;
const GAMES_AN_OPPONENT = 20;

const opponents = Math.ceil(Number(process.argv[2] ?? 400) / GAMES_AN_OPPONENT);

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

console.log(`${'The opponent searches'.padEnd(24)}         before          after          added`);
for (const [name, shoot] of Object.entries(shooters)) {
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
  console.log(name.padEnd(24) + [plain, known, savings(known, plain)].map(formatMean).join(''));
}
