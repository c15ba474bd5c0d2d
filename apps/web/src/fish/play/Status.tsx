import {
  describeState,
  formatAction,
  isOver,
  standings,
  whoseTurn,
  winners,
  type State,
} from '@games/fish';
import type { Seating } from '@games/fish/save';
import type { ReactNode } from 'react';
import type { Turn } from './useTurn.js';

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
  const { review, children } = props;
  return (
    <section className="fish-status" aria-label="Turn">
      <div>
        <h2>{review === undefined ? headlineOf(props) : 'Looking back'}</h2>
        <p>{review ?? adviceOf(props)}</p>
      </div>
      {children}
    </section>
  );
}

function headlineOf({ state, seats, isThinking }: Props): string {
  if (isThinking) return `${seats.names[whoseTurn(state)!]!} is thinking…`;
  const [winner, ...others] = winners(state);
  if (!winner) return describeState(state, seats);
  return others.length > 0 ? 'It’s a tie' : `${seats.names[winner]!} wins`;
}

/** The final scores, best first: "52 to 48". */
function resultOf(state: State): string {
  const table = standings(state).sort((a, b) => a.rank - b.rank);
  const [first, second] = table;
  const onTiles = first?.score === second?.score && first?.rank !== second?.rank;
  const scores = table.map(({ score }) => score).join(' to ');
  return scores && `${scores} fish${onTiles ? ', on tiles' : ''}`;
}

function adviceOf({ state, turn, isThinking, isDecided }: Props): string {
  if (isOver(state)) return resultOf(state);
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
