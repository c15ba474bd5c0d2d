import { scoreboard } from '@games/bowling';
import { Redo2, UserPlus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { href, IconButton, Page, Switch, useFlag, type MenuItem } from '../../shell/index.js';
import { formatNight } from '../night.js';
import { Attendance } from './Attendance.js';
import { drawSheet } from './drawing.js';
import { PlayMenu } from './PlayMenu.js';
import { PrintedSheet } from './PrintedSheet.js';
import { Scorer } from './Scorer.js';
import { Sheet } from './Sheet.js';
import { Teams } from './Teams.js';
import { useEntry, type SheetTable } from './useEntry.js';
import { Verdict } from './Verdict.js';

interface Props {
  table: SheetTable;
  /** Entries for the top of the menu. */
  items?: readonly MenuItem[];
}

/** A score sheet, with the pad for those who may enter balls. */
export function Play({ table, items = [] }: Props) {
  const { view: state, match } = table;
  const board = useMemo(() => scoreboard(state), [state]);
  const entry = useEntry(table);
  const [bothCounts, setBothCounts] = useFlag('bowling/both-counts');
  const draw = () => drawSheet(state, match, bothCounts);
  const isScorer = table.seats.length > 0;
  const [showsAttendance, setShowsAttendance] = useState(false);
  const attendance = {
    label: 'Skip, remove or add a bowler',
    icon: UserPlus,
    onSelect: () => setShowsAttendance(true),
  };

  const actions = (
    <>
      {entry.redo && <IconButton icon={Redo2} label="Redo" onClick={entry.redo} />}
      <PlayMenu
        state={state}
        draw={draw}
        items={isScorer && !board.over ? [attendance, ...items] : items}
      />
    </>
  );

  return (
    <Page
      title={state.rules.name}
      back={href('bowling')}
      className={isScorer ? 'bowl-play' : 'bowl-play watched'}
      actions={actions}
    >
      <div className="bowl-board">
        {!isScorer && board.over && <Verdict table={table} />}
        <Sheet
          rules={state.rules}
          board={board}
          place={entry.place}
          bothCounts={bothCounts}
          onPick={isScorer ? entry.pick : undefined}
        />
        <Teams {...(match ?? { teams: board.teams })} />
        <div className="bowl-under">
          <Switch label="Count both ways" checked={bothCounts} onChange={setBothCounts} />
          <p className="hint">
            {bothCounts
              ? 'Above: bonuses go back to their frames. Below: a ball counts up to three times as it is thrown.'
              : isScorer && 'Tap a box to correct it.'}
          </p>
          {state.night && (
            <time className="hint" dateTime={state.night}>
              {formatNight(state.night)}
            </time>
          )}
        </div>
      </div>
      {isScorer && <Scorer table={table} board={board} entry={entry} />}
      {showsAttendance && !board.over && (
        <Attendance board={board} onAction={entry.act} onClose={() => setShowsAttendance(false)} />
      )}
      <PrintedSheet draw={draw} board={board} match={match} />
    </Page>
  );
}
