import {
  chart,
  latestFire,
  opponent,
  type Action,
  type Player,
  type SpectatorView,
} from '@games/battleship';
import { EyeOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../shell/index.js';
import { Banner } from '../board/Banner.js';
import { Waters } from '../board/Waters.js';
import { latestCells, LatestFire } from './LatestFire.js';
import { watersOf } from './table.js';

/**
 * Who holds a shared device: `next`, once they have said so. That lapses as soon as the other
 * player acts, in whichever tab, and when the page is hidden or reloaded.
 */
export function useHolder(actions: readonly Action[], next: Player | undefined) {
  const [taken, setTaken] = useState<string>();
  const turn = `${String(next)} after ${actions.filter(({ player }) => player !== next).length}`;
  useEffect(() => {
    const cover = () => document.hidden && setTaken(undefined);
    document.addEventListener('visibilitychange', cover);
    return () => document.removeEventListener('visibilitychange', cover);
  }, []);
  return { holder: taken === turn ? next : undefined, take: () => setTaken(turn) };
}

interface Props {
  view: SpectatorView;
  names: readonly string[];
  /** Who is next. */
  player: Player;
  onTaken: () => void;
}

/** Between two people's turns: where the last shots fell, and nobody's ships. */
export function HandOver({ view, names, player, onTaken }: Props) {
  const name = names[player]!;
  const cast = { names, you: undefined };
  const shooter = latestFire(view).at(-1)?.player;
  return (
    <div className="bs-hand-over">
      <Banner icon={EyeOff} title={`Pass to ${name}`}>
        <LatestFire view={view} cast={cast} fallback="Everyone else, look away." />
      </Banner>
      {shooter === undefined ? (
        <div className="bs-curtain">
          <EyeOff />
          <p>
            {view.phase === 'placing'
              ? `${name} hides a fleet next.`
              : `Both fleets are at sea. ${name} fires first.`}
          </p>
        </div>
      ) : (
        <Waters
          label={watersOf(cast, opponent(shooter))}
          chart={chart({ rules: view.rules, shots: view.shots[shooter] })}
          latest={latestCells(view, shooter)}
        />
      )}
      <Button variant="primary" className="large" onClick={onTaken}>
        I’m {name}: show my fleet
      </Button>
    </div>
  );
}
