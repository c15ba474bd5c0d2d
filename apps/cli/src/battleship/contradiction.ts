import { BattleshipError, formatShots, type View } from '@games/battleship';
import { conflicts } from '@games/battleship/ai';
import { InputError } from '../shell/errors.js';

/** How many of the answers that may be wrong are named: the latest. */
const MOST_SUSPECTS = 3;

function describeSuspects(view: View, impossible: number | undefined): string {
  const suspects = conflicts(view).filter(({ shot }) => shot !== impossible);
  const mended = suspects
    .slice(-MOST_SUSPECTS)
    .flatMap(({ at, instead: [answer] }) =>
      answer ? `fix ${formatShots([{ at, ...answer }])}` : [],
    );
  if (mended.length === 0) return 'No single earlier answer explains it, so check this one first.';
  const which = suspects.length > MOST_SUSPECTS ? 'is, such as' : 'is';
  return `If that is no slip, an earlier answer ${which}: ${mended.join(', or ')}.`;
}

/** Runs `think` on a view. If the answers contradict each other, its error says where to look. */
export function explained<T>(view: View, think: () => T): T {
  try {
    return think();
  } catch (error) {
    if (!(error instanceof BattleshipError) || error.code !== 'contradiction') throw error;
    // The engine's further words would push the suspects off a small screen.
    const [claim] = error.message.split(', since ');
    throw new InputError(`${claim!}. ${describeSuspects(view, error.shot)}`);
  }
}
