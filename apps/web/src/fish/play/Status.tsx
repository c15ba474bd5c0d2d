import {
  canMove,
  describeResult,
  describeState,
  formatAction,
  whoseTurn,
  type State,
} from '@games/fish';
import type { ReactNode } from 'react';
import { listed } from '../../shell/index.js';
import type { Seats } from './record.js';
import type { Turn } from './useTurn.js';

interface Lines {
  headline: string;
  advice: string;
}

/** Whose turn it is, what to do next, and the button for it. */
export function Status({ headline, advice, children }: Lines & { children: ReactNode }) {
  return (
    <section className="fish-status" aria-label="Turn">
      <div>
        <h2>{headline}</h2>
        <p>{advice}</p>
      </div>
      {children}
    </section>
  );
}

interface Situation {
  state: State;
  seats: Seats;
  turn: Turn;
  /** Whether the rest of the game can be played by itself. */
  isDecided: boolean;
}

/** What to say of the present position. */
export function statusOf(situation: Situation): Lines {
  const { state, seats } = situation;
  const { names } = seats;
  const result = describeResult(state, { names });
  if (result) return { headline: result.headline, advice: result.detail };
  const player = whoseTurn(state)!;
  return {
    headline: seats.bots[player]
      ? `${names[player]!} is thinking…`
      : describeState(state, { names }),
    advice: adviceOf(situation),
  };
}

function adviceOf({ state, seats, turn, isDecided }: Situation): string {
  if (turn.hint.running) return 'Looking for a good move…';
  if (turn.hint.value) return `Hint: ${formatAction(turn.hint.value)}`;
  if (state.phase === 'placing') {
    if (turn.targets.length === 0) return '';
    return state.rules.placement === 'any'
      ? 'Pick any free tile.'
      : 'Pick a lit tile, with one fish.';
  }
  const stuck = state.players
    .filter(({ color }) => seats.mine.includes(color) && !canMove(state, color))
    .map(({ color }) => seats.names[color]!);
  if (stuck.length > 0) return `No move is left for ${listed(stuck)}.`;
  if (isDecided) return 'Every floe is decided.';
  if (!turn.picked) return turn.movers.length > 0 ? 'Pick one of your penguins.' : '';
  const [row, column] = turn.picked;
  return `Slide it, and score the ${state.board[row]![column]!} fish that it stands on.`;
}
