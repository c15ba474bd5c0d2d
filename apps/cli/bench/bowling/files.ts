// Seeded files that are like a league's.
import { formatGame } from '@games/bowling';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const generator = xoroshiro128plus(1);
const upTo = (least: number, most: number) => uniformInt(generator, least, most);

export const times = <Item>(count: number, make: (i: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** A game with a strike in a third of its frames. One in `splitEvery` of its leaves is marked as a split. */
function game(splitEvery: number): string {
  const balls = [];
  for (let frame = 1; frame <= 10; frame++) {
    const first = upTo(1, 3) === 1 ? 10 : upTo(5, 9);
    const second = first === 10 ? 0 : Math.min(10 - first, upTo(0, 13 - first));
    const split = first <= 8 && upTo(1, splitEvery) === 1;
    balls.push({ count: first, split }, ...(first < 10 ? [second] : []));
    if (frame === 10 && first + second === 10) balls.push(upTo(5, 9), ...(first === 10 ? [1] : []));
  }
  return formatGame(balls);
}

/** Games in notation, by their number. */
export function games(splitEvery: number): (i: number) => string {
  const all = times(20_011, () => game(splitEvery));
  return (i) => all[i % all.length]!;
}

export const total = (): number => upTo(100, 240);

export const dateOf = (week: number): string =>
  new Date(Date.UTC(2010, 8, 7 + 7 * week)).toISOString().slice(0, 10);

export const SEASON_TITLES = [
  'Week',
  'Date',
  'Lane',
  'Team',
  'Bowler',
  'Game 1',
  'Game 2',
  'Game 3',
];

/** The rows of each week, for twelve teams of four. One bowler in 25 is absent. */
export function seasonRows(weeks: number): (string | number)[][][] {
  return times(weeks, (week) =>
    times(48, (row) => {
      const lane = row >> 2;
      const team = lane === 0 ? 0 : 1 + ((lane + week) % 11);
      const scores = upTo(1, 25) === 1 ? ['b', 'b', 'b'] : times(3, total);
      return [
        week + 1,
        dateOf(week),
        lane + 1,
        `Team ${team}`,
        `Bowler ${4 * team + (row % 4)}`,
        ...scores,
      ];
    }),
  );
}
