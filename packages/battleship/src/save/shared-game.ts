import * as v from 'valibot';

import { isOver, type Pair } from '../game/game.js';
import { readRules } from '../game/rules.js';
import { readView } from '../game/shot.js';
import { spectatorView, type SpectatorView } from '../game/view.js';
import { checkPart, conform, readDocument, VERSION, writeDocument } from './document.js';
import {
  checkedSave,
  formatSave,
  GAME_FORMAT,
  replay,
  type SavedGame,
  type Seat,
} from './saved-game.js';
import * as schema from './schema.js';

/** An unfinished game for others to look at: its shots and their answers, and no fleet or seed. */
export interface SharedView extends SpectatorView {
  readonly format: 'games/battleship-view';
  readonly version: 1;
  readonly seats: Pair<Omit<Seat, 'seed'>>;
}

const VIEW_FORMAT = 'games/battleship-view';

const sharedView = schema.fields({
  format: v.literal(VIEW_FORMAT),
  version: v.literal(VERSION),
  seats: schema.pair(schema.publicSeat),
  rules: schema.rules,
  phase: schema.phase,
  turn: schema.player,
  shots: schema.pair(schema.shots),
});

/** Text that is safe to show to anyone: a finished game whole, or else its `SharedView`. */
export function formatShared(save: SavedGame): string {
  const state = replay(save);
  if (isOver(state)) return formatSave(save);
  const view = { format: VIEW_FORMAT, version: VERSION, seats: save.setup.seats };
  return writeDocument(conform(sharedView, { ...view, ...spectatorView(state) }));
}

/** Reads a saved game or a shared view. Their `format` tells them apart. */
export function parseShared(text: string): SavedGame | SharedView {
  const document = readDocument(text, [GAME_FORMAT, VIEW_FORMAT]);
  if (document.format === GAME_FORMAT) return checkedSave(document);
  const view = conform(sharedView, document);
  const rules = checkPart('$.rules', 'invalid-save', () => readRules(view.rules));
  for (const [player, shots] of view.shots.entries()) {
    checkPart(`$.shots[${player}]`, 'invalid-save', () => readView({ rules, shots }));
  }
  return view;
}
