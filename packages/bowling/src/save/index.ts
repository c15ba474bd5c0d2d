/**
 * Saved games, the same in the library, the command line and the web app.
 *
 * @module
 */
export type { Seat, Setup } from '../game/state.js';
export {
  createSave,
  formatSave,
  parseSave,
  replay,
  undo,
  type SavedGame,
  type SaveOptions,
} from './saved-game.js';
