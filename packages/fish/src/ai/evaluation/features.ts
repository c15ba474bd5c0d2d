/*
 * The features of the evaluation, as places in the list of weights. A feature has two weights,
 * for two amounts, so that its worth can change with how much is left to play for.
 */
import { SHAPES } from '../board/exits.js';

let count = 0;
function features(howMany: number): number {
  count += howMany;
  return count - howMany;
}

// Tiles of shared floes. The amounts are their fish, and that times the stage of the game.
/** Fewer steps away than from any rival, and at least two fewer. */
export const NEARER = features(1);
export const MUCH_NEARER = features(1);
/** The same after one slide, without the penguins that guard a floe of their own. */
export const SOONER = features(1);
export const MUCH_SOONER = features(1);
/** Nearer, and beyond one slide of any rival. */
export const UNSEEN = features(1);
/** For each penguin: nearer and within two steps, within one slide, and within one step. */
export const FISH_IN_ROOM = features(1);
export const FISH_IN_REACH = features(1);
export const FISH_BESIDE = features(1);
/** How many tiles are nearer or sooner, whatever their fish. */
export const NEARER_TILES = features(1);
export const SOONER_TILES = features(1);

// Shared floes, and penguins beside one. The amounts grow with the floe and with its square root.
/** By the number of own and of rival penguins, from 0 to 4 each. */
export const CROWDING = features(25);
/** By the shape of the exits, and by how many of them, up to 3, a rival can take. */
export const EXITS = features(SHAPES * 4);
/** For a guard, by the number of its exits to shared floes, and by the fish that it guards. */
export const GUARD_EXITS = features(5);
export const GUARDED = features(10);
/** By the number of moves, and of those to tiles that are nearer to a rival. */
export const MOVES = features(16);
export const RAIDS = features(8);
/** By the number of tiles within two steps, and of those that are nearer to this seat. */
export const ROOM = features(19);
export const OWN_ROOM = features(14);
/** By the most fish on a tile within one slide. */
export const BEST_CATCH = features(6);

export const FEATURES = count;

/**
 * Where the weights start for a seat. There are separate ones for two players and for more, for
 * placing and for moving, and for the seat to act and the others.
 */
export function firstFeature(seats: number, isPlacing: boolean, hasTurn: boolean): number {
  return (4 * Number(seats > 2) + 2 * Number(isPlacing) + Number(hasTurn)) * FEATURES;
}

/** The length of the list of weights. */
export const WEIGHT_COUNT = 8 * FEATURES * 2;
