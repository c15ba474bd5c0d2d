import { chart, opponent, outcome, type Board, type Player } from '@games/battleship';
import { describeForfeit } from '@games/core';
import { Crown, Flag } from 'lucide-react';
import { Button, counted } from '../../shell/index.js';
import { Banner } from '../board/Banner.js';
import { Waters } from '../board/Waters.js';
import { latestCells } from './LatestFire.js';
import { nameOf, watersOf, type Cast, type SeatView } from './table.js';

interface Props {
  view: SeatView;
  cast: Cast;
  onRematch: (() => void) | undefined;
}

function boardOf(view: SeatView, player: Player): Board {
  if (!('own' in view)) return view.revealed![player];
  return player === view.player ? view.own : view.revealed!;
}

/** The end of a game, with both fleets revealed. */
export function Outcome({ view, cast, onRematch }: Props) {
  const { winner, loser, shots, hits, forfeit } = outcome(view)!;
  const near = cast.you ?? winner;
  const lost = cast.you === loser;
  return (
    <div className="bs-battle over">
      <Banner
        icon={lost ? Flag : Crown}
        tone={lost ? 'plain' : 'won'}
        title={cast.you === winner ? 'You win' : `${cast.names[winner]!} wins`}
      >
        {forfeit
          ? `${nameOf(cast, loser)} ${describeForfeit(forfeit)}.`
          : `${counted(shots, 'shot')}, ${Math.round((100 * hits) / shots)}% of them hits.`}
      </Banner>
      {[opponent(near), near].map((player) => (
        <Waters
          key={player}
          className={player === near ? 'own' : 'target'}
          label={watersOf(cast, player)}
          chart={chart(boardOf(view, player))}
          latest={player === loser ? latestCells(view, winner) : []}
        />
      ))}
      {onRematch && (
        <div className="bs-controls">
          <Button variant="primary" className="large" onClick={onRematch}>
            Play again
          </Button>
        </div>
      )}
    </div>
  );
}
