import type { Board } from './board.js';
import { opponent, shotsDue, type GameEvent, type Pair, type Player, type State } from './game.js';
import type { Rules } from './rules.js';
import type { Shot, View } from './shot.js';

/** What one player may know. As a `View` of the other board, it can go straight to a shooter. */
export interface PlayerView extends View {
  readonly player: Player;
  readonly phase: State['phase'];
  readonly turn: Player;
  readonly ready: Pair<boolean>;
  /** How many cells the player whose turn it is must name. */
  readonly shotsDue: number;
  readonly events: readonly GameEvent[];
  /** The player's own ships, and the shots at them. */
  readonly own: Board;
  /** The other player's board, once the game is over. */
  readonly revealed?: Board;
}

/** What someone who sees neither fleet may know. */
export interface SpectatorView {
  readonly rules: Rules;
  readonly phase: State['phase'];
  readonly turn: Player;
  /** The shots that each player has fired. */
  readonly shots: Pair<readonly Shot[]>;
}

/** The game as one player sees it. */
export function playerView(state: State, player: Player): PlayerView {
  const due = shotsDue(state);
  const { rules, phase, turn, ready, events, boards } = state;
  const target = boards[opponent(player)];
  const own = boards[player];
  const view = {
    rules,
    shots: target.shots,
    player,
    phase,
    turn,
    ready,
    shotsDue: due,
    events,
    own,
  };
  return phase === 'over' ? { ...view, revealed: target } : view;
}

/** The game as a spectator sees it. */
export function spectatorView(state: State): SpectatorView {
  const { rules, phase, turn, shots, own } = playerView(state, 0);
  return { rules, phase, turn, shots: [shots, own.shots] };
}
