/**
 * Saved games, replay, undo, and views that are safe to share.
 *
 * @module
 */
export { createNotes, formatNotes, parseNotes, type Notes } from './notes.js';
export {
  addAction,
  createSave,
  formatSave,
  parseSave,
  replay,
  undo,
  type SavedGame,
  type SaveOptions,
  type Seat,
  type Setup,
} from './saved-game.js';
export { formatShared, parseShared, type SharedView } from './shared-game.js';
