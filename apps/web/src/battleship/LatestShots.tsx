import {
  formatCell,
  opponent,
  parseCell,
  playerView,
  type Cell,
  type Player,
  type Shot,
  type State,
} from '@games/battleship';
import type { SavedGame } from '@games/battleship/save';
import { nameOf } from './words.js';

/** The cells of a player's latest shot or salvo. */
export function latestCells({ actions }: SavedGame, player: Player): Cell[] {
  const action = actions.findLast((old) => old.type === 'fire' && old.player === player);
  return action?.type === 'fire' ? [action.at].flat().map((at) => formatCell(parseCell(at))) : [];
}

/** A shot in full, or a salvo in brief: the board shows where its shots fell. */
function outcome(shots: readonly Shot[]): string {
  const sunk = shots
    .filter(({ result }) => result === 'sunk')
    .map(({ ship }) => (ship ? `the ${ship}` : 'a ship'));
  const hits = shots.filter(({ result }) => result !== 'miss');
  if (shots.length > 1) {
    if (hits.length === 0) return `missed all ${shots.length}`;
    return `hit ${hits.length} of ${shots.length}${sunk.length > 0 ? `, sank ${sunk.join(' and ')}` : ''}`;
  }
  const { at, result, ship } = shots[0]!;
  if (result === 'miss') return `missed at ${at}`;
  return result === 'sunk'
    ? `sank ${sunk[0]!} at ${at}`
    : `hit ${ship ? `the ${ship} ` : ''}at ${at}`;
}

/** Each player's latest fire in words, the newer last. */
export function LatestShots({
  save,
  state,
  fallback,
}: {
  save: SavedGame;
  state: State;
  fallback: string;
}) {
  const last = save.actions.at(-1);
  if (last?.type !== 'fire') return fallback;
  return [opponent(last.player), last.player].map((player) => {
    const cells = latestCells(save, player);
    const shots = playerView(state, player).shots.filter(({ at }) => cells.includes(at));
    if (shots.length === 0) return null;
    const words = `${nameOf(save.setup.seats, player)} ${outcome(shots)}. `;
    return shots.some(({ result }) => result !== 'miss') ? (
      <strong key={player}>{words}</strong>
    ) : (
      <span key={player}>{words}</span>
    );
  });
}
