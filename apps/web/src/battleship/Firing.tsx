import {
  chart,
  opponent,
  playerView,
  type Cell,
  type ChartCell,
  type Player,
  type State,
} from '@games/battleship';
import type { SavedGame } from '@games/battleship/save';
import { Crosshair, Radar } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import * as v from 'valibot';
import { Button, Notice, Switch, useSetting, type OpenGame } from '../shell/index.js';
import { Banner } from './Banner.js';
import { latestCells, LatestShots } from './LatestShots.js';
import { useOdds } from './solver.js';
import { Waters } from './Waters.js';
import { counted } from './words.js';

interface Props {
  game: OpenGame<SavedGame>;
  state: State;
  /** Whose eyes the screen is for. */
  player: Player;
}

const flag = v.boolean();

/** The battle as one player sees it: the other's waters to fire at, and their own. */
export function Firing({ game, state, player }: Props) {
  const { save } = game;
  const { seats } = save.setup;
  const rival = seats[opponent(player)];
  const view = playerView(state, player);
  const myTurn = view.phase === 'firing' && view.turn === player && !seats[player].bot;
  const isSalvo = view.rules.turn === 'salvo';
  const [called, setCalled] = useState<{ state: State; cells: Cell[] }>();
  const aim = called?.state === state ? called.cells : [];

  // Two new boards are too much for one frame on a slow phone, so the target comes first.
  const settled = useDeferredValue(true, false);

  const [showMine, setShowMine] = useSetting('battleship/my-odds', flag, false);
  const [showTheirs, setShowTheirs] = useSetting('battleship/its-odds', flag, false);
  const withBot = rival.bot !== undefined;
  const mine = useOdds(view, withBot && showMine);
  const theirs = useOdds({ rules: view.rules, shots: view.own.shots }, withBot && showTheirs);
  const oddsError = mine.error ?? theirs.error;
  const target = chart(view, { odds: mine.cells });
  const unmarked = target.rows.flat().filter(({ mark }) => !mark).length;

  // Known water is not worth a shot, unless a salvo has more shots than there are better cells.
  const isOpen = ({ mark }: ChartCell) =>
    !mark || (mark === 'water' && myTurn && unmarked < view.shotsDue);

  function tap(cell: ChartCell) {
    if (!myTurn || !isOpen(cell)) return;
    if (!isSalvo) {
      game.act({ type: 'fire', player, at: cell.at });
      return;
    }
    const others = aim.filter((at) => at !== cell.at);
    setCalled({
      state,
      cells: others.length < aim.length ? others : [...aim, cell.at].slice(-view.shotsDue),
    });
  }

  const yourTurn = withBot ? 'Your turn' : `${seats[player].name}’s turn`;
  const waiting =
    view.phase === 'placing'
      ? `${rival.name} is hiding its ships…`
      : `${seats[view.turn].name} is aiming…`;
  const advice = isSalvo
    ? `Pick ${counted(view.shotsDue, 'cell')}, then fire.`
    : 'Tap a cell to fire.';

  return (
    <div className="bs-battle">
      <Banner
        icon={myTurn ? Crosshair : Radar}
        tone={myTurn ? 'plain' : 'waiting'}
        title={myTurn ? yourTurn : waiting}
      >
        <LatestShots save={save} state={state} fallback={myTurn ? advice : ''} />
      </Banner>
      <Waters
        className="target"
        label={`${rival.name}’s waters`}
        chart={target}
        aim={aim}
        waiting={!myTurn}
        latest={latestCells(save, player)}
        button={(cell) => ({
          'aria-disabled': !isOpen(cell),
          'aria-pressed': isSalvo && !cell.mark ? aim.includes(cell.at) : undefined,
          onClick: () => tap(cell),
        })}
      />
      {settled && (
        <>
          <Waters
            className="own"
            label="Your waters"
            chart={chart(view.own, { odds: theirs.cells })}
            latest={latestCells(save, opponent(player))}
          />
          <div className="bs-controls">
            {withBot && (
              <>
                <Switch label="My odds" checked={showMine} onChange={setShowMine} />
                <Switch label="Computer’s odds" checked={showTheirs} onChange={setShowTheirs} />
              </>
            )}
            {isSalvo && (
              <Button
                variant="primary"
                disabled={!myTurn || aim.length < view.shotsDue}
                onClick={() => game.act({ type: 'fire', player, at: aim })}
              >
                {myTurn ? `Fire ${aim.length} of ${view.shotsDue}` : 'Fire'}
              </Button>
            )}
          </div>
        </>
      )}
      {oddsError && <Notice tone="error">{oddsError}</Notice>}
    </div>
  );
}
