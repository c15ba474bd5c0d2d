/**
 * Saved games, the same in the library, the command line and the web app.
 *
 * @module
 */
export type { Seat } from '../game/seats.js';
export type { Setup } from '../game/state.js';
export {
  createSave,
  formatSave,
  history,
  parseSave,
  replay,
  undo,
  type SavedGame,
  type SaveOptions,
} from './saved-game.js';
