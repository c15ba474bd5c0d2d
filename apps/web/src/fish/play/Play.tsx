import { describeState, isOver, presetOf, whoseTurn } from '@games/fish';
import { FastForward, RotateCcw } from 'lucide-react';
import { useEffect } from 'react';
import { announce, Button, href, Notice, Page, UndoRedo } from '../../shell/index.js';
import { Artwork } from '../board/Artwork.js';
import { Ice } from '../board/Ice.js';
import { Menu } from './Menu.js';
import { MoveList } from './MoveList.js';
import { seatsOf, useRecord, type FishTable } from './record.js';
import { ForecastBar, Scores } from './Scores.js';
import { Status, statusOf } from './Status.js';
import { Tools, useOverlays } from './Tools.js';
import { useOutlook } from './useOutlook.js';
import { useTurn } from './useTurn.js';

interface Props {
  table: FishTable;
  /** What only a game on this device offers. It has hints too. */
  local?: {
    /** Starts another game with so many of this one's actions. */
    readonly branch: (count: number) => void;
    /** Plays out a decided game. */
    readonly finish: () => void;
    readonly isFinishing: boolean;
    readonly error: string | undefined;
  };
}

const TITLES = { boxed: 'Fish · Boxed', course: 'Fish · Course', other: 'Fish · House rules' };

/** Undo must not take back a move that is not on the screen. */
const noHistory = { undo: undefined, redo: undefined };

/** A game of Fish for its players or a spectator, wherever it is kept. */
export function Play({ table, local }: Props) {
  const seats = seatsOf(table);
  const { names } = seats;
  const record = useRecord(table, names);
  const { state, isLive, news, effects } = record;
  const overlays = useOverlays();
  const outlook = useOutlook(state);

  const spoken = [news, ...effects, describeState(state, { names })].filter(Boolean).join('. ');
  useEffect(() => announce(`${spoken}.`), [spoken]);

  const player = isLive && !local?.isFinishing ? whoseTurn(state) : undefined;
  const isMyTurn = player !== undefined && seats.mine.includes(player);
  const turn = useTurn(state, isMyTurn, table.dispatch);
  const isDecided = state.phase === 'moving' && outlook?.isDecided === true;
  const error = local?.error ?? turn.hint.error;
  const status = isLive
    ? statusOf({ state, seats, turn, isDecided })
    : { headline: 'Looking back', advice: `${news ?? 'The game starts'}.` };

  function offer() {
    if (!isLive) {
      return local && <Button onClick={() => local.branch(record.step)}>Play from here</Button>;
    }
    if (isOver(state) && table.rematch) {
      return (
        <Button variant="primary" icon={RotateCcw} onClick={table.rematch}>
          Rematch
        </Button>
      );
    }
    if (!isDecided || !local) return undefined;
    return (
      <Button
        variant="primary"
        icon={FastForward}
        disabled={local.isFinishing}
        onClick={local.finish}
      >
        Finish
      </Button>
    );
  }

  const actions = (
    <>
      {table.history && <UndoRedo history={isLive ? table.history : noHistory} />}
      <Menu state={state} names={names} />
    </>
  );
  return (
    <Page
      title={TITLES[presetOf(state.rules) ?? 'other']}
      back={href('fish')}
      className="fish-play"
      actions={actions}
    >
      <Artwork />
      <div className="fish-standings">
        <Scores state={state} seats={seats} />
        {isOver(state)
          ? effects.length > 0 && <p className="hint">{effects.join('. ')}.</p>
          : overlays.forecast && (
              <ForecastBar state={state} names={names} forecast={outlook?.forecast} />
            )}
        {error && <Notice tone="error">{error}</Notice>}
      </div>
      <Ice
        dealt={record.dealt}
        state={state}
        targets={turn.targets}
        movers={turn.movers}
        picked={turn.picked}
        last={record.last}
        hint={turn.hint.value}
        territory={overlays.territory ? outlook?.territory : undefined}
        onTap={turn.tap}
      />
      <Status {...status}>{offer()}</Status>
      {table.save && <MoveList actions={record.actions} step={record.step} onStep={record.goTo} />}
      <Tools overlays={overlays} hint={local && { ask: turn.askForHint, isOffered: isMyTurn }} />
    </Page>
  );
}
