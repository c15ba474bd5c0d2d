/**
 * Battleship for a program that hosts people or bots that it does not trust.
 *
 * @module
 */
export type { ForfeitReason, Game, Step } from '@games/core';
export { game } from './host.js';
