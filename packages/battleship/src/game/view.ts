/* Each view is built from what its reader may know. Nothing is made by deleting from a state. */
import { isRecord, isWhole } from '@games/core';
import { checkPlayer, opponent, type Player } from './action.js';
import { afloatOn, readBoard, type Board } from './board.js';
import { totalLength } from './rules.js';
import { shotsAt } from './seal.js';
import { hitsIn, type Shot, type View } from './shot.js';
import {
  checkProgress,
  follows,
  isPair,
  misfit,
  readPart,
  readState,
  rulesIn,
  type GameEvent,
  type Pair,
  type Progress,
  type State,
} from './state.js';
import { salvoSize } from './turn.js';

/** What one player may know. As a `View` of the other board, it can go straight to a shooter. */
export interface PlayerView extends Progress, View {
  /** Whose view it is. */
  readonly player: Player;
  /** How many cells the player whose turn it is must name. */
  readonly shotsDue: number;
  /** The player's own ships, and the shots at them. */
  readonly own: Board;
  /** The other player's board, once the game is over. */
  readonly revealed?: Board;
}

/** What someone who sees neither fleet may know. */
export interface SpectatorView extends Progress {
  /** The shots that each player has fired. */
  readonly shots: Pair<readonly Shot[]>;
  /** How many cells the player whose turn it is must name. */
  readonly shotsDue: number;
  /** Each player's own board, once the game is over. */
  readonly revealed?: Pair<Board>;
}

/** A game as the host, a player or a spectator has it. */
export type StateOrView = State | PlayerView | SpectatorView;

/** The game as one player sees it. */
export function playerView(given: State, player: Player): PlayerView {
  const state = readState(given);
  const target = state.boards[opponent(player)];
  const { rules, phase, turn, ready, latest } = state;
  const own = state.boards[player];
  const shotsDue = dueIn(state);
  const events = publicEvents(state);
  const shots = shotsAt(target);
  // Adding a field to an object would take as long as all the rest.
  if (latest && phase === 'firing')
    return { rules, shots, player, phase, turn, ready, shotsDue, events, own, latest };
  const view = { rules, shots, player, phase, turn, ready, shotsDue, events, own };
  return completed<PlayerView>(view, state, target);
}

/** The game as a spectator sees it. Given a view, it is what a spectator may know of that. */
export function spectatorView(game: StateOrView): SpectatorView {
  if (isView(game)) return readPublicView(game);
  const state = readState(game);
  const { boards } = state;
  return publicView(state, [shotsAt(boards[1]), shotsAt(boards[0])], dueIn(state), boards);
}

/** Whether a caller's value is meant as a view. */
export function isView(game: StateOrView): game is PlayerView | SpectatorView {
  return isRecord(game) && !('boards' in game) && 'shots' in game;
}

/** How many cells the next `fire` must name in a checked state. */
export function dueIn({ rules, phase, turn, boards }: State): number {
  if (phase !== 'firing') return 0;
  return salvoSize(rules, afloatOn(boards[turn]), boards[opponent(turn)].shots.length);
}

function publicView(
  game: Progress,
  shots: SpectatorView['shots'],
  shotsDue: number,
  boards?: Pair<Board>,
): SpectatorView {
  const { rules, phase, turn, ready } = game;
  const view = { rules, phase, turn, shots, ready, shotsDue, events: publicEvents(game) };
  return completed<SpectatorView>(view, game, boards);
}

/** Gives a new view the fields that only some games have. The `secret` is shown once it is over. */
function completed<Seen extends PlayerView | SpectatorView>(
  view: { -readonly [Key in keyof Seen]: Seen[Key] },
  { phase, latest, forfeit }: Progress,
  secret: Seen['revealed'],
): Seen {
  if (latest) view.latest = latest;
  if (forfeit) view.forfeit = forfeit;
  if (phase === 'over') view.revealed = secret;
  return view;
}

/** Placing clears a state's events, which would tell the others each time that a ship is moved. */
function publicEvents({ phase, ready, events }: Progress): readonly GameEvent[] {
  if (phase !== 'placing') return events;
  return ready.includes(true) ? [{ type: 'ready', player: ready[0] ? 0 : 1 }] : [];
}

/** Checks a caller's view of either kind, and returns its public part. */
function readPublicView(view: PlayerView | SpectatorView): SpectatorView {
  const { phase, shotsDue } = view;
  const rules = rulesIn(view);
  const { shots, revealed } = 'own' in view ? readPart(() => bothSides(view)) : view;
  if (!isPair(shots)) throw misfit('shots');
  const cells = totalLength(rules.fleet);
  const hasWon = (player: Player) =>
    readPart(() => hitsIn({ rules, shots: shots[player] })) >= cells;
  const won = [hasWon(0), hasWon(1)] as const;
  checkProgress(view, [shots[0].length, shots[1].length], won);
  const most = salvoSize(rules, rules.fleet.length, shots[view.turn].length);
  if (phase === 'firing' ? !isWhole(shotsDue, 1, most) : shotsDue !== 0) throw misfit('shotsDue');
  if ('own' in view && !follows(readBoard(view.own), rules, view.ready[view.player]))
    throw misfit('own');
  const fits = (board: Board) => follows(readBoard(board), rules, false);
  if (phase === 'over' && !(isPair(revealed) && fits(revealed[0]) && fits(revealed[1])))
    throw misfit('revealed');
  return publicView(view, shots, shotsDue, revealed);
}

function bothSides(view: PlayerView): Pick<SpectatorView, 'shots' | 'revealed'> {
  const { shots, revealed } = view;
  const own = readBoard(view.own);
  const player = checkPlayer(view.player, 'player');
  const inOrder = <T>(mine: T, theirs: T): Pair<T> => (player ? [theirs, mine] : [mine, theirs]);
  return { shots: inOrder(shots, shotsAt(own)), revealed: revealed && inOrder(own, revealed) };
}
