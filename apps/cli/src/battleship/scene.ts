import {
  chart,
  describeAction,
  opponent,
  playerView,
  type Cell,
  type Player,
  type Shot,
  type State,
} from '@games/battleship';
import { replay, type SavedGame } from '@games/battleship/save';
import { sideBySide } from '../shell/layout.js';
import type { Style } from '../shell/terminal.js';
import { drawPanel } from './draw.js';

/** Whose ships are drawn: one player's, both fleets, or neither. */
export type Viewer = Player | 'all' | 'nobody';

/** A seat's name, with its level if it is the computer. */
export function seatName(save: SavedGame, player: Player): string {
  const { name, bot } = save.setup.seats[player];
  return bot ? `${name} (${bot})` : name;
}

/** The action that led to `state`, which is the game after `count` actions, in public words. */
export function narrate(
  save: SavedGame,
  count: number,
  state: State = replay(save, count),
): string {
  const action = save.actions[count - 1];
  if (!action) return 'The game starts.';
  return describeAction(state, save.setup.seats[action.player].name);
}

/** The cells of a player's last turn of fire, at the point of the game where these shots are in. */
function latestFire(save: SavedGame, player: Player, shots: readonly Shot[]): Cell[] {
  let from = 0;
  for (const action of save.actions) {
    if (action.type !== 'fire' || action.player !== player) continue;
    const count = [action.at].flat().length;
    if (from + count >= shots.length) break;
    from += count;
  }
  return shots.slice(from).map(({ at }) => at);
}

/** Both boards side by side, with the latest shot or salvo at each in brackets. */
export function drawBoards(
  save: SavedGame,
  state: State,
  viewer: Viewer,
  { colors, columns }: Style,
): string[] {
  const order = viewer === 1 ? ([1, 0] as const) : ([0, 1] as const);
  const panels = order.map((player) => {
    const open = viewer === 'all' || viewer === player;
    const source = open ? state.boards[player] : playerView(state, opponent(player));
    const latest = latestFire(save, opponent(player), source.shots);
    return drawPanel(seatName(save, player), chart(source), colors, latest);
  });
  return sideBySide(panels, { columns });
}
