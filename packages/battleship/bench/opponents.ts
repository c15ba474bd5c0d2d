/* Made-up opponents with a habit each, under any rules. They share no code with the learner. */
import { formatCell, parseCell, randomFleet, type Fleet, type Rules } from '@games/battleship';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Places the opponent's fleet for the game with this number, from 0. Another call draws again. */
type Opponent = (game: number) => Deal;

/** A fleet, and the taste that it was drawn with, if one accounts for all of its ships. */
export interface Deal {
  readonly fleet: Fleet;
  readonly taste?: Taste;
}

/** The first and last column and row of a ship. */
export interface Place {
  readonly x0: number;
  readonly x1: number;
  readonly y0: number;
  readonly y1: number;
}

/** A fleet's chance goes by the product of `ship` over its ships and `pair` over its pairs. */
export interface Taste {
  readonly ship?: (place: Place, index: number) => number | boolean;
  readonly pair?: (distance: number) => number | boolean;
}

/** How often each ship is offered another place before a fleet is drawn. */
const SWEEPS = 60;

const lengthOf = ({ x0, x1, y0, y1 }: Place) => x1 - x0 + y1 - y0 + 1;
const stands = ({ y0, y1 }: Place) => y1 > y0;
const lies = ({ x0, x1 }: Place) => x1 > x0;

/** Between the nearest cells: 0 for ships that overlap, and 1 for those that share an edge. */
function distanceOf(a: Place, b: Place): number {
  const dx = Math.max(0, a.x0 - b.x1, b.x0 - a.x1);
  const dy = Math.max(0, a.y0 - b.y1, b.y0 - a.y1);
  return Math.sqrt(dx * dx + dy * dy);
}

function placeAt(x0: number, y0: number, length: number, upright: boolean): Place {
  return { x0, y0, x1: upright ? x0 : x0 + length - 1, y1: upright ? y0 + length - 1 : y0 };
}

/** The places of a fleet whose ships go east or north. */
export function placesOf(fleet: Fleet): Place[] {
  return fleet.map(({ at, length, direction }) => {
    const { x, y } = parseCell(at);
    return placeAt(x, y, length, direction === 'n');
  });
}

function fleetOf(places: readonly Place[]): Fleet {
  return places.map((place) => ({
    at: formatCell({ x: place.x0, y: place.y0 }),
    length: lengthOf(place),
    direction: stands(place) ? 'n' : 'e',
  }));
}

/** Every place of the empty board for a ship of this length. */
export function choicesOf({ width, height }: Rules, length: number): Place[] {
  const places: Place[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x + length <= width) places.push(placeAt(x, y, length, false));
    if (y + length <= height && length > 1) places.push(placeAt(x, y, length, true));
  }
  return places;
}

/** The factor that a fleet's other ships put on a place for one of them: 0 if it is illegal. */
export function roomFor(
  { touching }: Rules,
  { pair }: Taste,
  fleet: readonly Place[],
  ship: number,
  place: Place,
): number {
  let room = 1;
  for (let other = 0; other < fleet.length; other++) {
    if (other === ship) continue;
    const distance = distanceOf(place, fleet[other]!);
    if (distance < (touching ? 1 : 2)) return 0;
    // A walk must be able to leave a start that it does not like.
    if (pair) room *= Number(pair(distance)) || 1e-9;
  }
  return room;
}

/** The two habits that save fewest shots, which the bench also plays with an oracle. */
export const FAINT_TASTES = {
  direction: { ship: (place) => !lies(place) },
  'no-shared-edge': { pair: (distance) => distance > 1 },
} satisfies Record<string, Taste>;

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

/** Each habit by its name. A call makes a new opponent with that habit. */
export function opponentsOf(rules: Rules, seed: number): Record<string, () => Opponent> {
  const { width, height } = rules;
  const random = xoroshiro128plus(seed);
  random.jump();
  const below = (count: number) => Math.floor(count * uniformFloat32(random));
  const anyOf = <T>(items: readonly T[]) => items[below(items.length)]!;
  const fromSide = ({ x0, x1 }: Place) => Math.min(x0, width - 1 - x1);
  const fromEnd = ({ y0, y1 }: Place) => Math.min(y0, height - 1 - y1);
  const fromEdge = (place: Place) => Math.min(fromSide(place), fromEnd(place));
  const choices = rules.fleet.map(({ length }) => choicesOf(rules, length));

  const uniform: Opponent = () => ({
    fleet: randomFleet(rules, { seed: 9e6 + below(2 ** 24) }),
    taste: {},
  });

  /** A Metropolis walk from a uniform fleet. A ship that finds no room to its taste stays put. */
  function liking(taste: Taste, start = uniform): Opponent {
    const sums = choices.map((own, index) => {
      let sum = 0;
      return own.map((place) => (sum += Number(taste.ship?.(place, index) ?? 1)));
    });
    return (game) => {
      const places = placesOf(start(game).fleet);
      for (let move = 0; move < SWEEPS * places.length; move++) {
        const index = move % places.length;
        const ticket = sums[index]!.at(-1)! * uniformFloat32(random);
        const to = choices[index]![sums[index]!.findIndex((sum) => sum > ticket)];
        const bar = uniformFloat32(random) * roomFor(rules, taste, places, index, places[index]!);
        if (to && roomFor(rules, taste, places, index, to) > bar) places[index] = to;
      }
      const isToTaste = places.every((place, index) => taste.ship?.(place, index) ?? true);
      return { fleet: fleetOf(places), taste: isToTaste ? taste : undefined };
    };
  }

  const where = (ship: Taste['ship']) => liking({ ship });
  const oneOf =
    (opponents: readonly Opponent[]): Opponent =>
    (game) =>
      anyOf(opponents)(game);
  const inTurn =
    (opponents: readonly Opponent[]): Opponent =>
    (game) =>
      opponents[game % opponents.length]!(game);
  const changing =
    (from: Opponent, to: Opponent, at: number): Opponent =>
    (game) =>
      (game < at ? from : to)(game);
  function following(next: (last: Fleet) => Opponent): Opponent {
    const deals: Deal[] = [];
    return (game) => (deals[game] = (game > 0 ? next(deals[game - 1]!.fleet) : uniform)(game));
  }
  const always =
    (fleet = uniform(0).fleet): Opponent =>
    () => ({ fleet });
  const favourites = (count: number) => Array.from({ length: count }, () => always());

  const flips = [
    (place: Place) => place,
    (place: Place) => ({ ...place, x0: width - 1 - place.x1, x1: width - 1 - place.x0 }),
    (place: Place) => ({ ...place, y0: height - 1 - place.y1, y1: height - 1 - place.y0 }),
    (place: Place): Place => flips[1]!(flips[2]!(place)),
  ];
  const halves = () => [
    where(({ x1 }) => x1 < width / 2),
    where(({ x0 }) => x0 >= width / 2),
    where(({ y1 }) => y1 < height / 2),
    where(({ y0 }) => y0 >= height / 2),
  ];
  const quadrants = () =>
    flips.map((flip) => where((at) => flip(at).x1 < 0.6 * width && flip(at).y1 < 0.6 * height));
  const edges = () => where((place) => fromEdge(place) === 0);
  const middle = () =>
    where((place) => fromSide(place) >= width / 5 && fromEnd(place) >= height / 5);

  function likePeople({ x0, x1, y0, y1 }: Place): number {
    let product = 1;
    for (let x = x0; x <= x1; x++) {
      for (let y = y0; y <= y1; y++) {
        const [dx, dy] = [Math.min(x, width - 1 - x, 4), Math.min(y, height - 1 - y, 4)];
        product *= FACTORS[Math.min(dx, dy)]![Math.abs(dx - dy)]!;
      }
    }
    return product ** (1 / (x1 - x0 + y1 - y0 + 1));
  }

  return {
    people: () =>
      oneOf([where(likePeople), liking({ ship: likePeople, ...FAINT_TASTES['no-shared-edge'] })]),
    uniform: () => uniform,
    edges,
    'mostly-edges': () => where((place) => (fromEdge(place) === 0 ? 6 : 1)),
    half: () => anyOf(halves()),
    direction: () => liking(FAINT_TASTES.direction),
    'never-touching': () => liking({ pair: (distance) => distance >= 2 }),
    'no-shared-edge': () => liking(FAINT_TASTES['no-shared-edge']),
    'same-fleet': () => always(),
    middle,
    corners: () => where((place) => Math.max(fromSide(place), fromEnd(place)) <= 1),
    quadrant: () => anyOf(quadrants()),
    huddled: () => liking({ pair: (distance) => (distance === 1 ? 6 : 1) }),
    'far-apart': () => liking({ pair: (distance) => distance >= 3 }),
    spot() {
      const [x, y] = [below(width), below(height)];
      const spot = placeAt(x, y, 1, false);
      return where((place) => Math.exp((-8 * distanceOf(place, spot)) / width));
    },
    'three-lines'() {
      const rows = [0, 1, 2].map((third) => Math.floor((third * height + below(height)) / 3));
      return where((place) => !stands(place) && rows.includes(place.y0));
    },
    'shunned-cells'() {
      const cells = Array.from({ length: (width * height) >> 2 }, () =>
        placeAt(below(width), below(height), 1, false),
      );
      return where((place) => cells.every((cell) => distanceOf(place, cell) > 0));
    },
    'long-across': () => where((place) => (lengthOf(place) > 3 ? !stands(place) : !lies(place))),
    'small-at-edge': () => where((place) => lengthOf(place) > 3 || fromEdge(place) === 0),
    'one-ship-fixed'() {
      const { fleet } = uniform(0);
      const fixed = below(fleet.length);
      const { x0, y0, y1 } = placesOf(fleet)[fixed]!;
      const ship: Taste['ship'] = (at, i) =>
        i !== fixed || (at.x0 === x0 && at.y0 === y0 && at.y1 === y1);
      return liking({ ship }, always(fleet));
    },
    'one-ship-moved': () =>
      following((last) => {
        const moved = below(last.length);
        return liking({ ship: (_, i) => i === moved }, always(last));
      }),
    mirrored() {
      const places = placesOf(uniform(0).fleet);
      return () => ({ fleet: fleetOf(places.map(anyOf(flips))) });
    },
    shifted() {
      const places = placesOf(where((place) => fromEdge(place) > 0)(0).fleet);
      return () => {
        const [dx, dy] = [below(3) - 1, below(3) - 1];
        const moved = places.map((at) => placeAt(at.x0 + dx, at.y0 + dy, lengthOf(at), stands(at)));
        return { fleet: fleetOf(moved.every((place) => fromEdge(place) >= 0) ? moved : places) };
      };
    },
    'three-fleets': () => oneOf(favourites(3)),
    'two-in-turn': () => inTurn(favourites(2)),
    'three-in-turn': () => inTurn(favourites(3)),
    'sometimes-same': () => oneOf([always(), uniform]),
    'any-half': () => oneOf(halves()),
    'any-quadrant': () => oneOf(quadrants()),
    'any-direction': () => oneOf([where((at) => !lies(at)), where((at) => !stands(at))]),
    'halves-in-turn': () => inTurn(halves().slice(0, 2)),
    'edges-or-middle': () => oneOf([edges(), middle()]),
    elsewhere: () =>
      following((last) => {
        const taken = placesOf(last);
        return where((place) => taken.every((old) => distanceOf(place, old) > 0));
      }),
    'changed-half': () => changing(halves()[0]!, halves()[1]!, 6),
    'changed-lately': () => changing(edges(), middle(), 8),
    'drops-half': () => changing(anyOf(halves()), uniform, 10),
    'drops-edges': () => changing(edges(), uniform, 10),
    'drops-fleet': () => changing(always(), uniform, 10),
  };
}
