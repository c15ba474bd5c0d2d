/**
 * A position to play moves on and take them back, for a search of your own.
 *
 * @module
 */
export { mutablePosition, type MoveCode, type MutablePosition } from './mutable-position.js';
