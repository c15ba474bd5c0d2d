import { apply, type Action, type Ball, type State } from '@games/bowling';
import type { SharedOffer } from '../shell/index.js';
import { SheetForm } from './start/SheetForm.js';

/** A ball's count, where its form tells it. */
const countOf = (ball: Ball) => (typeof ball === 'number' ? ball : ball.count);

export const offer: SharedOffer<State, Action> = {
  Form: ({ onStart }) => (
    <SheetForm
      label="Share the sheet"
      onStart={(rules, { seats, night }) => onStart({ seats, rules, setup: { night } })}
    />
  ),
  predict: apply,
  repeats(last, action) {
    if (last.type !== 'bowl' || action.type !== 'bowl') return false;
    // Pins that were tapped are named for a rack that has just changed, so they cannot be trusted.
    const counts = [countOf(last.result), countOf(action.result)];
    return counts.includes(undefined) || counts[0] === counts[1];
  },
};
