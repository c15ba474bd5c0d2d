import { isOver, nextBall, scoreboard, type Action, type State } from '@games/bowling';
import { formatSave, parseSave, replay, type SavedGame } from '@games/bowling/save';
import type { SavedKind } from '../shell/saves.js';
import { drawSheet } from './sheet.js';

function markAt(state: State, player: number, frame: number, ball: number): string {
  const { mark, split } =
    scoreboard(state).bowlers[player]!.card.frames[frame - 1]!.balls[ball - 1]!;
  return split ? `(${mark})` : mark;
}

/** An action in words, given the states on both sides of it. */
export function describe(action: Action, before: State, after: State): string {
  const { player, frame, ball } = action.type === 'correct' ? action : nextBall(before)!;
  const box = `${before.seats[player]!.name}, frame ${frame}, ball ${ball}`;
  const mark = markAt(after, player, frame, ball);
  if (action.type === 'bowl') return `${box}: ${mark}`;
  const count = (state: State) => state.games[player]![frame - 1]!.length;
  const dropped = count(before) - count(after);
  const loss =
    dropped === 0 ? '' : `, and ${dropped === 1 ? 'the ball' : 'the two balls'} after it dropped`;
  return `${box}: ${markAt(before, player, frame, ball)} corrected to ${mark}${loss}`;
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
      ({ name, total, winner }) => `${name} ${total}${winner ? ' (winner)' : ''}`,
    );
    const next = nextBall(state);
    return `${save.rules.name}${next ? `, frame ${next.frame}` : ''}: ${totals.join(', ')}`;
  },

  step(save, count, style) {
    const state = replay(save, count);
    const action = save.actions[count - 1];
    return {
      note: action
        ? describe(action, replay(save, count - 1), state)
        : `${save.rules.name}: the start`,
      drawing: drawSheet(state, style),
      state: scoreboard(state),
    };
  },
};
