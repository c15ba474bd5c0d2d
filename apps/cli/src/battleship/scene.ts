import {
  chart,
  describeAction,
  latestFire,
  opponent,
  spectatorView,
  type Board,
  type Cell,
  type Pair,
  type Player,
  type State,
  type StateOrView,
} from '@games/battleship';
import { replay, type SavedGame } from '@games/battleship/save';
import { heightOf, roomLeft, shorten, sideBySide } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Style } from '../shell/terminal.js';
import { drawPanel, panelWidth } from './draw.js';

const LOGGED_TURNS = 4;
const GAP = 4;
const LEAST_GAP = 2;
/** The fewest cells of a row of one's own board that are shown, however narrow the screen. */
const OWN_CELLS = 8;

/** What stands around the boards. */
export interface Battle {
  readonly titles: Pair<string>;
  /** The latest turns of fire, oldest first. */
  readonly log: readonly string[];
}

/** A seat's name, with its level if it is the computer. */
function seatName(save: SavedGame, player: Player): string {
  const { name, bot } = save.setup.seats[player];
  return bot ? `${name} (${bot})` : name;
}

export const titlesOf = (save: SavedGame): Pair<string> => [seatName(save, 0), seatName(save, 1)];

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

/** The battle of a game that is kept here. */
export function battleOf(save: SavedGame): Battle {
  const log = save.actions
    .flatMap(({ type }, i) => (type === 'fire' ? [i + 1] : []))
    .slice(-LOGGED_TURNS)
    .map((count) => narrate(save, count));
  return { titles: titlesOf(save), log };
}

/** A player's board with its ships, if this state or view has them. */
function openBoard(game: StateOrView, player: Player): Board | undefined {
  if ('boards' in game) return game.boards[player];
  if ('own' in game) return game.player === player ? game.own : game.revealed;
  return game.revealed?.[player];
}

/**
 * Both boards side by side, with the ships that the state or view shows, and the latest shot or
 * salvo at each in brackets. Boards too large for the screen show the part around those shots, or
 * around `look`.
 */
export function drawBoards(
  titles: Pair<string>,
  game: StateOrView,
  style: Style,
  look?: Cell,
): string[] {
  const seen = spectatorView(game);
  const { rules } = seen;
  const viewer = 'own' in game ? game.player : undefined;
  const { columns } = style;
  const whole = panelWidth(rules.width);
  const half = (columns - LEAST_GAP) >> 1;
  // A player needs to see more of the board to fire at than of their own.
  const left =
    viewer !== undefined && whole > half
      ? Math.max(Math.min(half, panelWidth(OWN_CELLS)), columns - LEAST_GAP - whole)
      : half;
  const widths = [left, columns - LEAST_GAP - left];
  const order = viewer === 1 ? ([1, 0] as const) : ([0, 1] as const);
  const panels = order.map((player, side) => {
    const source = openBoard(game, player) ?? { rules, shots: seen.shots[opponent(player)] };
    const fire = latestFire(seen).find((turn) => turn.player !== player);
    const picked = fire?.shots.map(({ at }) => at) ?? [];
    const focus = look ?? picked.at(-1);
    const panel = { title: titles[player], chart: chart(source), picked, focus };
    return drawPanel(panel, roomLeft(style, [], columns - widths[side]!));
  });
  const isRoomy = 2 * Math.max(whole, panelWidth(10)) + GAP <= columns;
  return sideBySide(panels, { columns, gap: isRoomy ? GAP : LEAST_GAP });
}

/** The boards, a caption and the latest turns of fire. Older turns give way to the boards. */
export function drawBattle(
  battle: Battle,
  game: StateOrView,
  { caption, look }: { caption: string; look?: Cell | undefined },
  style: Style,
): string[] {
  const { columns, lines = Infinity } = style;
  const log = battle.log.map((line) => shorten(plain(line), 2 * columns));
  // Room is kept for two turns from the start, so that the boards do not shrink as the log fills.
  const kept = [caption, '', ...['', '', ...log].slice(-2)];
  const above = [...drawBoards(battle.titles, game, roomLeft(style, kept), look), caption, ''];
  while (log.length > 2 && heightOf([...above, ...log], columns) > lines) log.shift();
  return [...above, ...log];
}
