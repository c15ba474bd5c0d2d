import { formatSchedule, type Match } from '@games/bowling/league';
import { CalendarDays, Download, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  counted,
  Dialog,
  download,
  IconButton,
  LinkButton,
  Notice,
} from '../../../shell/index.js';
import { seasonAddress } from '../addresses.js';
import type { OpenSeason } from '../open-season.js';
import { describeWeek, fileNameOf } from '../weeks.js';
import { ScheduleForm } from './ScheduleForm.js';
import { WeekDialog } from './WeekDialog.js';

export function Schedule({ league }: { league: OpenSeason }) {
  const { season, state, change } = league;
  const { weeks, teams } = state;
  const [editing, setEditing] = useState<number | 'all'>();
  const close = () => setEditing(undefined);

  if (weeks.length === 0) {
    return teams.length < 2 ? (
      <div className="empty stack">
        <h2>No schedule yet</h2>
        <p>A schedule needs two teams or more.</p>
        <div className="row">
          <LinkButton variant="primary" href={seasonAddress('roster', season.id)}>
            Go to the roster
          </LinkButton>
        </div>
      </div>
    ) : (
      <section className="card stack league-rules" aria-labelledby="schedule">
        <h2 id="schedule">A schedule for {teams.length} teams</h2>
        <ScheduleForm league={league} onDone={close} />
      </section>
    );
  }

  const paired = new Set(weeks.flatMap(({ matches }) => matches.flatMap(({ teams }) => teams)));
  const unpaired = teams.flatMap(({ name }) => (paired.has(name) ? [] : name));
  const exportAll = () =>
    download(fileNameOf(state, 'schedule.csv'), formatSchedule(season), 'text/csv');
  return (
    <>
      <div className="row league-heading">
        <h2>{counted(weeks.length, 'week')}</h2>
        <Button icon={CalendarDays} onClick={() => setEditing('all')}>
          New schedule
        </Button>
        <Button icon={Download} onClick={exportAll}>
          Export CSV
        </Button>
      </div>
      {unpaired.length > 0 && (
        <Notice>In no match: {unpaired.join(', ')}. A new schedule takes in every team.</Notice>
      )}
      <ol className="league-cards">
        {weeks.map((week, i) => (
          <li key={i} className="card league-plan">
            <div className="row">
              <h3>
                <a href={seasonAddress('scores', season.id, i + 1)}>Week {i + 1}</a>
              </h3>
              <IconButton
                icon={Pencil}
                label={`Edit week ${i + 1}`}
                onClick={() => setEditing(i + 1)}
              />
            </div>
            <p className="hint">{describeWeek(week)}</p>
            <ul>
              {week.matches.map((match, index) => (
                <Pairing key={index} {...match} />
              ))}
            </ul>
            {week.matches.length === 0 && (
              <p>{week.positionRound ? 'First meets second, and so on.' : 'No matches yet.'}</p>
            )}
          </li>
        ))}
      </ol>
      <div className="row">
        <Button
          icon={Plus}
          onClick={() => change({ type: 'add-week', matches: [] }) && setEditing(weeks.length + 1)}
        >
          Add a week
        </Button>
      </div>
      {editing === 'all' && (
        <Dialog title="New schedule" onClose={close}>
          <ScheduleForm league={league} onDone={close} />
        </Dialog>
      )}
      {typeof editing === 'number' && editing <= weeks.length && (
        <WeekDialog league={league} week={editing} onClose={close} />
      )}
    </>
  );
}

function Pairing({ teams: [home, away], lane, games }: Match) {
  return (
    <li>
      <span className="muted">{lane && away ? `${lane}–${lane + 1}` : lane}</span>
      <span>
        {home} <span className="muted">{away === undefined ? 'has a bye' : 'v'}</span> {away}
        {games && <span className="muted"> (game {games.join(', ')})</span>}
      </span>
    </li>
  );
}
