/*
 * What the evaluation knows about the shared floes of a position. To add a feature, give it a
 * number among the amounts or the counts below, and raise `AMOUNTS` or `COUNTS`. A count also needs
 * an entry in `CAPS`. Then measure it in both kinds of `FloeMap`, and fit the weights afresh.
 *
 * A tile is *nearer* to the seat that is the fewest steps from it. It is *sooner* for the seat that
 * is fewest steps away after one slide, leaving out the penguins that stay to guard a floe.
 */

// Amounts: sums of fish for a seat, each with a weight of its own.

/** On tiles that are nearer, nearer by two steps or more, and as near as to a rival. */
const NEARER = 0;
const MUCH_NEARER = 1;
const AS_NEAR = 2;
/** The same for tiles that are sooner. */
const SOONER = 3;
const MUCH_SOONER = 4;
const AS_SOON = 5;
/** On nearer tiles beyond any rival's slide, with at most one free neighbour, and at most two. */
export const SAFE = 6;
export const DEAD_ENDS = 7;
export const CORRIDORS = 8;
/** Within one slide of any of its penguins. */
export const IN_REACH = 9;
/** For each penguin that does not stay: within a step, a slide, and two steps on nearer tiles. */
export const FISH_BESIDE = 10;
export const FISH_IN_REACH = 11;
export const FISH_IN_ROOM = 12;
/** For each such penguin, the most on a tile within one slide; and the most of those. */
export const CATCHES = 13;
export const BEST_CATCH = 14;
/** What the guards that do not stay would give up. */
export const GUARDED = 15;
/** Under its penguins, where the rules score a tile only once it is left. */
export const UNDERFOOT = 16;
/** An equal share of the shared floes. */
export const EQUAL_SHARE = 17;
/** The stake of all shared floes, and that for each penguin that the seat has yet to place. */
export const STAKE = 18;
export const UNPLACED = 19;
/** From here on the amounts are tiles, and count as the mean fish of a tile. */
export const NEARER_TILES = 20;
const SOONER_TILES = 21;
export const AMOUNTS = 22;

/** The amounts that each of the two Voronoi divisions gives. */
export const BY_STEPS = {
  ahead: NEARER,
  wellAhead: MUCH_NEARER,
  tied: AS_NEAR,
  tiles: NEARER_TILES,
};
export const BY_SLIDE = {
  ahead: SOONER,
  wellAhead: MUCH_SOONER,
  tied: AS_SOON,
  tiles: SOONER_TILES,
};
export type Division = Record<keyof typeof BY_STEPS, number>;

// Counts: small numbers for a penguin beside a shared floe, which are the network's inputs.
// Its *room* is the shared tiles within two steps.

/** The shape of its exits, and how many of them a rival can slide to. */
export const SHAPE = 0;
export const THREATS = 1;
/** Its exits to shared tiles that have two or more free neighbours. */
export const OPEN_EXITS = 2;
/** Its moves to shared tiles: all, not nearer, beside a rival, with three or more free neighbours. */
export const MOVES = 3;
export const RAIDS = 4;
export const BLOCKS = 5;
export const OPEN_MOVES = 6;
/** Its room: all, nearer, and within a rival's slide. */
export const ROOM = 7;
export const OWN_ROOM = 8;
export const THREATENED_ROOM = 9;
/** The size of its largest shared floe, and the own and rival penguins there that do not stay. */
export const FLOE = 10;
export const CROWD = 11;
/** What it guards. */
export const GUARD = 12;
/** Its seat's part of the nearer tiles, and its place in the order of play. */
export const TERRITORY = 13;
export const TURN = 14;
export const COUNTS = 15;

/** The largest value of each count that the network tells apart. */
export const CAPS = Uint8Array.of(15, 4, 5, 22, 12, 5, 14, 18, 15, 13, 23, 24, 13, 10, 26);
