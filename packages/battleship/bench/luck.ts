/*
 * Takes most of the luck out of a game's length, so that far fewer games measure a shooter.
 *
 * Given the shots so far and where the other ships really are, a ship's chance of each place that
 * is left to it is known exactly. So is the chance that a shot hits it, and (hit − chance) is zero
 * on average whatever the shooter does. Any multiple of it can be taken off the game's length
 * without bias, if the multiple was fitted to other games (control variates).
 */
import { parseCell, type Rules, type Shot } from '@games/battleship';
import { choicesOf, placesOf, roomFor, type Deal, type Place } from './opponents.js';

/** A game's length, and its surprises summed in several ways. */
export interface Outcome {
  readonly shots: number;
  readonly surprises: readonly number[];
}

/** Ships are told apart by their length up to this, and by whether they have 0, 1 or more hits. */
const LENGTHS = 4;
const STAGES = 3;
const TERMS = 6;
const SURPRISES = LENGTHS * STAGES * TERMS;

const zeros = (count: number) => new Array<number>(count).fill(0);
const covers = ({ x0, x1, y0, y1 }: Place, x: number, y: number) =>
  x >= x0 && x <= x1 && y >= y0 && y <= y1;

/** The mean of the longest of some searches, each as likely to end at any time up to its span. */
function longestOf(spans: readonly number[]): number {
  const rising = spans.filter(Boolean).sort((a, b) => a - b);
  let mean = rising.at(-1) ?? 0;
  for (let i = rising.length - 1, product = 1; i >= 0; i--) {
    const power = rising.length - i + 1;
    product *= rising[i]!;
    mean -= (rising[i]! ** power - (rising[i - 1] ?? 0) ** power) / power / product;
  }
  return mean;
}

/** The outcome of a game. It has no surprises if the fleet's taste is not known. */
export function outcomeOf(rules: Rules, { fleet, taste }: Deal, shots: readonly Shot[]): Outcome {
  const surprises = zeros(SURPRISES);
  if (!taste) return { shots: shots.length, surprises };
  const places = placesOf(fleet);
  const ships = fleet.map(({ length }, index) => ({
    length,
    hits: 0,
    left: choicesOf(rules, length)
      .map((place) => {
        const room = roomFor(rules, taste, places, index, place);
        return { place, weight: room && room * Number(taste.ship?.(place, index) ?? 1) };
      })
      .filter(({ weight }) => weight > 0),
  }));
  for (const { at } of shots) {
    const { x, y } = parseCell(at);
    const sums = ships.map(({ left, hits, length }) => {
      let [all, squares, under] = [0, 0, 0];
      for (const { place, weight } of left) {
        all += weight;
        squares += weight * weight;
        if (covers(place, x, y)) under += weight;
      }
      const places = all ** 2 / squares;
      return { chance: under / all, places, span: hits > 0 ? 0 : places / length };
    });
    const spans = sums.map(({ span }) => span);
    const longest = longestOf(spans);
    const unhit = spans.filter(Boolean).length;
    ships.forEach((ship, index) => {
      const { chance, places: room, span } = sums[index]!;
      if (!(chance > 0)) return;
      const isHit = covers(places[index]!, x, y);
      const saved = longest - longestOf(spans.with(index, 0));
      const terms =
        ship.hits > 0
          ? [1, chance, 1 / (1 + unhit), longest / 30, 1 / room, Number(unhit === 0)]
          : [1, chance, 1 / unhit, saved / 10, span / 30, saved / Math.max(1, chance * span) / 10];
      const situation = (Math.min(ship.length, LENGTHS) - 1) * STAGES + Math.min(ship.hits, 2);
      terms.forEach((term, i) => {
        surprises[situation * TERMS + i]! += term * (Number(isHit) - chance);
      });
      ship.left = ship.left.filter(({ place }) => covers(place, x, y) === isHit);
      if (isHit) ship.hits++;
    });
  }
  return { shots: shots.length, surprises };
}

/** Keeps a fit to few games from following their noise. */
const RIDGE = 0.5;

/** Fits the multiples to some games by least squares. It gives any other game's fair length. */
export function fitLuck(games: readonly Outcome[]): (game: Outcome) => number {
  // The last unknown is the mean length.
  const size = SURPRISES + 1;
  const rows = zeros(size).map((_, i) => zeros(size + 1).with(i, i < SURPRISES ? RIDGE : 0));
  for (const { shots, surprises } of games) {
    const values = [...surprises, 1, shots];
    rows.forEach((row, i) => {
      for (let j = 0; values[i] !== 0 && j <= size; j++) row[j]! += values[i]! * values[j]!;
    });
  }
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const times = row === pivot ? 0 : row[i]! / pivot[i]!;
      for (let j = i; j <= size; j++) row[j]! -= times * pivot[j]!;
    }
  });
  const multiples = rows.map((row, i) => row[size]! / row[i]!);
  return ({ shots, surprises }) =>
    surprises.reduce((fair, surprise, i) => fair - multiples[i]! * surprise, shots);
}

const FOLDS = 5;

/**
 * Fits the multiples to games at numbered fleets. It gives the fair length of any shooter's game at
 * the fleet with some number, by a fit in which that fleet had no part.
 */
export function fitFolds(games: readonly Outcome[]): (game: Outcome, fleet: number) => number {
  const fits = zeros(FOLDS).map((_, fold) => fitLuck(games.filter((_, i) => i % FOLDS !== fold)));
  return (game, fleet) => fits[fleet % FOLDS]!(game);
}
