import { isOver, nextBall, scoreboard } from '@games/bowling';
import { formatSave, history, parseSave, replay, type SavedGame } from '@games/bowling/save';
import { keptHistory } from '../shell/history.js';
import type { SavedKind } from '../shell/saves.js';
import { describe } from './describe.js';
import { drawSheet } from './sheet.js';

const historyOf = keptHistory(history);

/** The last of a save's first `count` actions in words, or how the game starts. */
export function noteOn(save: SavedGame, count: number): string {
  const action = save.actions[count - 1];
  if (!action)
    return `${[save.rules.name, save.setup.night].filter(Boolean).join(', ')}: the start`;
  const states = historyOf(save);
  return describe(action, states[count - 1]!, states[count]!);
}

/** Bowling's saves, for `play`, `replay` and the menu. */
export const saved: SavedKind<SavedGame> = {
  name: 'bowling',
  parse: parseSave,
  format: formatSave,
  isOver: (save) => isOver(replay(save)),

  summary(save) {
    const state = replay(save);
    const totals = scoreboard(state).bowlers.map(
      ({ name, total, winner, forfeit }) =>
        `${name} ${total}${winner ? ' (winner)' : ''}${forfeit ? ' (left)' : ''}`,
    );
    const next = nextBall(state);
    return `${save.rules.name}${next ? `, frame ${next.frame}` : ''}: ${totals.join(', ')}`;
  },

  step(save, count, style) {
    const state = historyOf(save)[count]!;
    // Both cost as much as there are bowlers, and a replay shows only one of them.
    return {
      note: noteOn(save, count),
      get drawing() {
        return drawSheet(state, style);
      },
      get state() {
        return scoreboard(state);
      },
    };
  },
};
