/**
 * Saved games, the same in the library, the command line and the web app.
 *
 * @module
 */
export { createSave, formatSave, parseSave, type SaveOptions } from './file.js';
export { history, replay, seating, setupOf, undo, type Seating } from './replay.js';
export type { SavedGame, Seat, Setup } from './saved-game.js';
