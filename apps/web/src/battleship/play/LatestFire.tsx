import { describeFire, latestFire, type Cell, type Player } from '@games/battleship';
import { nameOf, type Cast, type SeatView } from './table.js';

/** The cells of a player's latest turn: a shot, a salvo, or a run of hits. */
export function latestCells(view: SeatView, player: Player): Cell[] {
  const turn = latestFire(view).find((fire) => fire.player === player);
  return turn?.shots.map(({ at }) => at) ?? [];
}

interface Props {
  view: SeatView;
  cast: Cast;
  /** What to say before the first shot. */
  fallback: string;
}

/** Each player's latest turn in words, the newer last. */
export function LatestFire({ view, cast, fallback }: Props) {
  const turns = latestFire(view);
  if (turns.length === 0) return fallback;
  return turns.map(({ player, shots }) => {
    const Words = shots.some(({ result }) => result !== 'miss') ? 'strong' : 'span';
    return <Words key={player}>{describeFire(shots, nameOf(cast, player))} </Words>;
  });
}
