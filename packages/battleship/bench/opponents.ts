/* Made-up opponents with a habit each. They share no code with the learner. */
import {
  formatCell,
  parseCell,
  presets,
  randomFleet,
  shipCells,
  type Fleet,
  type Point,
  type Ship,
} from '@games/battleship';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Each call places the opponent's next fleet. */
export type Opponent = () => Fleet;

/** A ship's cells, from its south-west end. */
type Place = readonly Point[];

const { classic } = presets;
const random = xoroshiro128plus(2027);
random.jump();

const below = (count: number) => Math.floor(count * uniformFloat32(random));
const anyOf = <T>(items: readonly T[]) => items[below(items.length)]!;
const uniform: Opponent = () => randomFleet(classic, { seed: 9e6 + below(2 ** 24) });
const placeOf = (ship: Ship): Place => shipCells(ship, classic).map((cell) => parseCell(cell));
const stands = (place: Place) => place[0]!.x === place[1]!.x;
const inset = (at: number) => Math.min(at, 9 - at);
const atEdge = ({ x, y }: Point) => inset(x) === 0 || inset(y) === 0;

const choices = classic.fleet.map(({ length }) =>
  Array.from({ length: 10 * (11 - length) }, (_, i): Ship[] => {
    const [along, across] = [Math.floor(i / 10), i % 10];
    return [
      { at: formatCell({ x: along, y: across }), length, direction: 'e' },
      { at: formatCell({ x: across, y: along }), length, direction: 'n' },
    ];
  })
    .flat()
    .map((ship) => ({ ship, place: placeOf(ship) })),
);

/** Weighs each ship's places, and keeps a fleet if it `accepts` the distances between its ships. */
function liking(
  weigh: (place: Place) => number | boolean,
  accepts: (distances: number[]) => boolean = () => true,
): Opponent {
  const sums = choices.map((own) => {
    let sum = 0;
    return own.map(({ place }) => (sum += Number(weigh(place))));
  });
  return () => {
    for (;;) {
      const drawn = sums.map((own, ship) => {
        const ticket = own.at(-1)! * uniformFloat32(random);
        return choices[ship]![own.findIndex((sum) => sum > ticket)]!;
      });
      const distances = drawn.flatMap(({ place }, i) =>
        drawn
          .slice(0, i)
          .map((other) =>
            Math.min(
              ...place.flatMap((a) => other.place.map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
            ),
          ),
      );
      if (!distances.includes(0) && accepts(distances)) return drawn.map(({ ship }) => ship);
    }
  };
}

const anywhere = () => true;
const noSharedEdge = (distances: number[]) => !distances.includes(1);
const oneOf =
  (opponents: readonly Opponent[]): Opponent =>
  () =>
    anyOf(opponents)();
const halves = [
  liking((place) => place.every(({ x }) => x < 5)),
  liking((place) => place.every(({ x }) => x >= 5)),
  liking((place) => place.every(({ y }) => y < 5)),
  liking((place) => place.every(({ y }) => y >= 5)),
];

/**
 * Like people in general, by another model than the learner's: a ship's weight goes by the mean of
 * its cells' factors, not their product, and half of all fleets keep their ships apart on purpose.
 * The factors are fitted to the counts that `tuning/people.ts` has.
 */
const FACTORS = [
  [10.18, 2.56, 1.94, 1.7, 1.82],
  [2.41, 1.73, 1.84, 1.48],
  [1.31, 1.12, 1.04],
  [1.08, 0.96],
  [1.0],
];
function likePeople(place: Place): number {
  const factors = place.map(
    ({ x, y }) => FACTORS[Math.min(inset(x), inset(y))]![Math.abs(inset(x) - inset(y))]!,
  );
  return factors.reduce((a, b) => a * b) ** (1 / place.length);
}

function repeating(count: number): Opponent {
  const fleets = Array.from({ length: count }, uniform);
  return () => anyOf(fleets);
}

/** Each call makes a new opponent with that habit. */
export const habits: Record<string, () => Opponent> = {
  people: () => oneOf([liking(likePeople), liking(likePeople, noSharedEdge)]),
  uniform: () => uniform,
  edges: () => liking((place) => place.some(atEdge)),
  'mostly-edges': () => liking((place) => (place.some(atEdge) ? 6 : 1)),
  half: () => anyOf(halves),
  direction: () => liking(stands),
  'never-touching': () => liking(anywhere, (distances) => Math.min(...distances) >= 2),
  'no-shared-edge': () => liking(anywhere, noSharedEdge),
  'same-fleet': () => repeating(1),
  'three-fleets': () => repeating(3),
  middle: () => liking((place) => place.every(({ x, y }) => inset(x) > 1 && inset(y) > 1)),
  huddled: () =>
    liking(anywhere, (distances) => distances.filter((apart) => apart === 1).length >= 4),
  'any-half': () => oneOf(halves),
  changed: () => {
    let fleets = 0;
    return () => halves[fleets++ < 6 ? 0 : 1]!();
  },
};
