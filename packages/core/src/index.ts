/**
 * What the engines share. Functions that can refuse take the engine's error class first.
 *
 * @module
 */
export * from './arguments.js';
export * from './errors.js';
export * from './escape.js';
export * from './game.js';
export * from './json.js';
export * from './nearest.js';
export * from './random.js';
export * from './stored.js';
export * from './referee/contestant.js';
export * from './referee/referee.js';
export * from './referee/knock-out.js';
