import { chart, opponent, type Cell, type Pair } from '@games/battleship';
import type { SharedView } from '@games/battleship/save';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Banner } from '../board/Banner.js';
import { Waters } from '../board/Waters.js';
import { watersOf, type Cast } from './table.js';

interface Props {
  view: Pick<SharedView, 'rules' | 'phase' | 'turn' | 'shots'>;
  /** What has just happened, and the cells where. */
  news: ReactNode;
  latest: Pair<readonly Cell[]>;
  cast: Cast;
  children?: ReactNode;
}

/** An unfinished game as a spectator sees it: every shot, and neither fleet. */
export function Watching({ view, cast, news, latest, children }: Props) {
  const { rules, phase, turn, shots } = view;
  return (
    <div className="bs-battle watched">
      <Banner icon={Eye} title={cast.names.join(' and ')}>
        {news}{' '}
        {phase === 'placing' ? 'Ships are being placed.' : `${cast.names[turn]!} fires next.`}
      </Banner>
      {([0, 1] as const).map((player) => (
        <Waters
          key={player}
          className={player === 0 ? 'target' : 'own'}
          label={watersOf(cast, opponent(player))}
          chart={chart({ rules, shots: shots[player] })}
          latest={latest[player]}
        />
      ))}
      {children && <div className="bs-controls">{children}</div>}
    </div>
  );
}
