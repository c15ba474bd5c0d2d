/**
 * Fish for a program that hosts it for people or bots that it does not trust.
 *
 * @module
 */
export type { ForfeitReason, Game, Step } from '@games/core';
export type { PlayerAction } from '../game/seats.js';
export { game } from './game.js';
