import { describeResult, nextBall, presets, type Variant } from '@games/bowling';
import { formatSave, parseSave, replay, undo, type SavedGame } from '@games/bowling/save';
import { listed, remembered, type Format } from '../shell/index.js';

export const variants = Object.keys(presets) as Variant[];

export const stateOf = remembered((save: SavedGame) => replay(save));

export const format: Format<SavedGame> = {
  game: 'bowling',
  name: 'games/bowling',
  route: 'game',
  parse: parseSave,
  format: formatSave,
  undo,
  summarize(save) {
    const state = stateOf(save);
    const next = nextBall(state);
    return {
      title: listed(state.seats.map(({ name }) => name)),
      status: next ? `Frame ${next.frame}` : describeResult(state)[0]!.slice(0, -1),
      finished: !next,
    };
  },
};
