import { isRecord, isWhole, parseStored } from '@games/core';
import { looseRecord, oneOf, read } from '@games/core/schema';
import * as v from 'valibot';
import { BattleshipError } from '../errors.js';
import { readView } from '../game/shot.js';
import type { Pair } from '../game/state.js';
import { spectatorView, type SpectatorView } from '../game/view.js';
import { limits } from '../limits.js';
import { formatSave, replay, savedGame, type SavedGame, type Seat } from './saved-game.js';
import * as schema from './schema.js';

/** An unfinished game for others to look at: its shots and their answers, and no fleet or seed. */
export interface SharedView extends Pick<SpectatorView, 'rules' | 'phase' | 'turn' | 'shots'> {
  /** Tells it from a whole saved game. */
  readonly format: 'games/battleship-view';
  /** The version of that format. */
  readonly version: 1;
  /** The players' names, and the level of a bot. */
  readonly seats: Pair<Omit<Seat, 'seed'>>;
}

const format = 'games/battleship-view';

const sharedView = looseRecord({
  format: v.literal(format),
  version: v.literal(1, '1'),
  seats: schema.both(looseRecord(schema.publicSeat)),
  rules: schema.rules,
  phase: oneOf(['placing', 'firing', 'over']),
  turn: schema.player,
  shots: schema.both(schema.shots),
});

function readShared(value: unknown): SharedView {
  const view = read(BattleshipError, '$', value, sharedView, 'invalid-save');
  for (const [player, shots] of view.shots.entries()) {
    schema.checkPart(`$.shots[${player}]`, 'invalid-save', () => readView({ ...view, shots }));
  }
  return view;
}

/** Text that is safe to show to anyone: a finished game whole, or else its `SharedView`. */
export function formatShared(save: SavedGame): string {
  const view = spectatorView(replay(save));
  if (view.phase === 'over') return formatSave(save);
  return `${JSON.stringify(readShared({ format, version: 1, seats: save.setup.seats, ...view }))}\n`;
}

/** Reads a saved game or a shared view. Their `format` tells them apart. */
export function parseShared(text: string): SavedGame | SharedView {
  const json = parseStored(BattleshipError, text, limits.saveLength);
  if (!isRecord(json) || json.format !== format) return savedGame.check(json);
  if (!isWhole(json.version, 2, Infinity)) return readShared(json);
  const message = `This view is in a newer format, version ${json.version}. Update the program to open it.`;
  throw new BattleshipError('newer-version', message, { path: '$.version' });
}
