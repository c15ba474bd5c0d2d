import { chart, opponent, type Cell, type ChartCell, type PlayerView } from '@games/battleship';
import type { Habits, Odds } from '@games/battleship/ai';
import { Crosshair, Radar } from 'lucide-react';
import { memo, useDeferredValue, useState } from 'react';
import { Button, counted, Notice, Switch, useFlag } from '../../shell/index.js';
import { Banner } from '../board/Banner.js';
import { cellOf } from '../board/Sea.js';
import { Waters } from '../board/Waters.js';
import { useOdds } from '../solver/useSolver.js';
import { latestCells, LatestFire } from './LatestFire.js';
import { watersOf, type BattleTable, type Cast } from './table.js';

/** The computer as an opponent. Only against it are odds on offer. */
export interface Computer {
  /** What it expects of the person, and the same as a sentence. */
  readonly habits: Habits | undefined;
  readonly memory: string | undefined;
}

interface Props {
  view: PlayerView;
  cast: Cast;
  dispatch: BattleTable['dispatch'];
  computer: Computer | undefined;
}

/** The cells in the sights, which lapse once the player's count of shots changes. */
function useAim({ player, shots }: PlayerView, dispatch: Props['dispatch']) {
  const idle = { fired: shots.length, cells: [] as readonly Cell[], isSent: false };
  const [aim, setAim] = useState(idle);
  if (aim.fired !== shots.length) setAim(idle);

  async function fire(at: Cell | readonly Cell[]) {
    setAim({ ...aim, cells: [at].flat(), isSent: true });
    if (!(await dispatch({ type: 'fire', player, at }))) setAim(aim);
  }

  return { ...aim, fire, aimAt: (cells: readonly Cell[]) => setAim({ ...idle, cells }) };
}

const OwnWaters = memo(function OwnWaters(props: {
  view: PlayerView;
  odds: Odds['cells'] | undefined;
}) {
  const { view, odds } = props;
  const latest = latestCells(view, opponent(view.player));
  return (
    <Waters className="own" label="Your waters" chart={chart(view.own, { odds })} latest={latest} />
  );
});

/** The battle as one player sees it: the other's waters to fire at, and their own. */
export function Firing({ view, cast, dispatch, computer }: Props) {
  const { player, rules, shotsDue } = view;
  const rival = opponent(player);
  const aim = useAim(view, dispatch);
  const myTurn = view.phase === 'firing' && view.turn === player;
  const mayFire = myTurn && !aim.isSent;
  const isSalvo = rules.turn === 'salvo';

  // Two new boards are too much for one frame on a slow phone, so the target comes first.
  const settled = useDeferredValue<PlayerView | null>(view, null);

  const [showMine, setShowMine] = useFlag('battleship/my-odds');
  const [showTheirs, setShowTheirs] = useFlag('battleship/its-odds');
  const mine = useOdds(computer && showMine ? { view: { rules, shots: view.shots } } : undefined);
  const theirs = useOdds(
    computer && showTheirs
      ? { view: { rules, shots: view.own.shots }, options: { habits: computer.habits } }
      : undefined,
  );
  const oddsError = mine.error ?? theirs.error;
  const target = chart(view, { odds: mine.cells });
  const unmarked = target.rows.flat().filter(({ mark }) => !mark).length;

  // Known water is not worth a shot, unless a salvo has more shots than there are better cells.
  const isOpen = ({ mark }: ChartCell) =>
    !mark || (mark === 'water' && myTurn && unmarked < shotsDue);

  function tap(cell: ChartCell | undefined) {
    if (!cell || !mayFire || !isOpen(cell)) return;
    if (!isSalvo) void aim.fire(cell.at);
    else if (aim.cells.includes(cell.at)) aim.aimAt(aim.cells.filter((at) => at !== cell.at));
    else aim.aimAt([...aim.cells, cell.at].slice(-shotsDue));
  }

  const yourTurn = cast.you === player ? 'Your turn' : `${cast.names[player]!}’s turn`;
  const waiting = `${cast.names[rival]!} is ${view.phase === 'placing' ? 'placing ships' : 'aiming'}…`;
  const advice = isSalvo ? `Pick ${counted(shotsDue, 'cell')}, then fire.` : 'Tap a cell to fire.';
  const opening = [myTurn && advice, computer?.memory].filter(Boolean).join(' ');

  return (
    <div className="bs-battle">
      <Banner
        icon={myTurn ? Crosshair : Radar}
        tone={myTurn ? 'plain' : 'waiting'}
        title={myTurn ? yourTurn : waiting}
      >
        <LatestFire view={view} cast={cast} fallback={opening} />
      </Banner>
      <Waters
        className="target"
        label={watersOf(cast, rival)}
        chart={target}
        aim={aim.cells}
        // Holding all the buttons at once is quicker than restyling each.
        grid={{ 'aria-disabled': !mayFire, onClick: (event) => tap(cellOf(target, event)) }}
        latest={latestCells(view, player)}
        button={(cell) => ({
          'aria-disabled': !isOpen(cell),
          'aria-pressed': isSalvo && !cell.mark ? aim.cells.includes(cell.at) : undefined,
          // A second tap would take the cell out of the sights again.
          'data-meaning': isSalvo && aim.cells.includes(cell.at) ? 'aimed' : undefined,
        })}
      />
      {settled && (
        <>
          <OwnWaters view={settled} odds={theirs.cells} />
          <div className="bs-controls">
            {isSalvo && (
              <Button
                variant="primary"
                disabled={!mayFire || aim.cells.length < shotsDue}
                onClick={() => void aim.fire(aim.cells)}
              >
                {myTurn ? `Fire ${aim.cells.length} of ${shotsDue}` : 'Fire'}
              </Button>
            )}
            {computer && (
              <>
                <Switch label="My odds" checked={showMine} onChange={setShowMine} />
                <Switch label="Computer’s odds" checked={showTheirs} onChange={setShowTheirs} />
              </>
            )}
          </div>
        </>
      )}
      {oddsError && <Notice tone="error">{oddsError}</Notice>}
    </div>
  );
}
