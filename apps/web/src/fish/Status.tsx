import { describeState, formatAction, isOver, whoseTurn, type State } from '@games/fish';
import type { Seating } from '@games/fish/save';
import type { ReactNode } from 'react';
import type { Turn } from './turn.js';

interface Props {
  state: State;
  seats: Seating;
  turn: Turn;
  isThinking: boolean;
  /** Set while an earlier position is shown: what led to it. */
  review: string | undefined;
  /** Whether the rest of the game can be played by itself. */
  isDecided: boolean;
  children: ReactNode;
}

/** Whose turn it is, what to do next, and the buttons for it. */
export function Status(props: Props) {
  const { state, seats, isThinking, review, children } = props;
  const headline = isThinking
    ? `${seats.names[whoseTurn(state)!]!} is thinking…`
    : describeState(state, seats);
  return (
    <section className="fish-status" aria-label="Turn" data-over={isOver(state)}>
      <div>
        <h2>{review === undefined ? headline : 'Looking back'}</h2>
        <p>{review ?? adviceOf(props)}</p>
      </div>
      {children}
    </section>
  );
}

function adviceOf({ state, turn, isThinking, isDecided }: Props): string {
  if (isOver(state)) {
    return state.rules.scoreLastTiles ? 'The last tiles are counted in.' : 'Nobody can move.';
  }
  if (turn.hint.running) return 'Looking for a good move…';
  if (turn.hint.value) return `Hint: ${formatAction(turn.hint.value)}`;
  if (isDecided) return 'Every floe is decided.';
  if (isThinking) return '';
  if (state.phase === 'moving') {
    return turn.picked ? 'Slide it to a lit tile.' : 'Pick one of your penguins.';
  }
  return state.rules.placement === 'any'
    ? 'Pick any free tile.'
    : 'Pick a lit tile, with one fish.';
}
