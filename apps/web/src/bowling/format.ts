import { nextBall, presets, scoreboard, type Variant } from '@games/bowling';
import { formatSave, parseSave, replay, undo, type SavedGame } from '@games/bowling/save';
import type { Format } from '../shell/index.js';
import { listNames, verdict } from './wording.js';

export const variants = Object.keys(presets) as Variant[];

export const format: Format<SavedGame> = {
  game: 'bowling',
  name: 'games/bowling',
  route: 'game',
  parse: parseSave,
  format: formatSave,
  undo,
  summarize(save) {
    const state = replay(save);
    const next = nextBall(state);
    return {
      title: listNames(state.seats),
      status: next ? `Frame ${next.frame}` : verdict(scoreboard(state).bowlers),
      finished: !next,
    };
  },
};
