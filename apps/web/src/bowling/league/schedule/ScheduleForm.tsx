import { makeSchedule } from '@games/bowling/league';
import { useState } from 'react';
import { Button, NumberField, Switch, TextField } from '../../../shell/index.js';
import { formatNight } from '../../night.js';
import { Form } from '../Form.js';
import type { OpenSeason } from '../open-season.js';
import { isIsoDate, lastBowled, parseWeeks } from '../weeks.js';
import { calendarOf, datesFrom, mostWeeks } from './calendar.js';

/** Makes a fair schedule for the teams. The weeks that have scores stay as they are. */
export function ScheduleForm({ league, onDone }: { league: OpenSeason; onDone: () => void }) {
  const { state, apply } = league;
  const teams = state.teams.map(({ name }) => name);
  const round = teams.length - 1 + (teams.length % 2);
  const kept = lastBowled(state);
  const calendar = calendarOf(state.weeks);
  const lanes = state.weeks[0]?.matches.flatMap(({ lane }) => lane ?? []) ?? [];

  const [weeks, setWeeks] = useState<number | undefined>(
    Math.max(state.weeks.length || 2 * round, kept + 1),
  );
  const [start, setStart] = useState(calendar.start);
  const [firstLane, setFirstLane] = useState<number | undefined>(
    lanes.length > 0 ? Math.min(...lanes) : 1,
  );
  const [rounds, setRounds] = useState(
    state.weeks.flatMap(({ positionRound }, i) => (positionRound ? i + 1 : [])).join(', '),
  );
  const [holidays, setHolidays] = useState(calendar.holidays);
  const dates = isIsoDate(start) ? datesFrom(start, weeks ?? 0, holidays) : [];

  function make() {
    const positionRounds = parseWeeks(rounds);
    const late = positionRounds.find((week) => week > weeks!);
    if (late) throw new Error(`Week ${late} cannot be a position round in ${weeks!} weeks.`);
    const skip = dates.filter((date) => holidays.includes(date));
    const plans = makeSchedule({
      teams,
      weeks,
      firstLane,
      positionRounds,
      ...(start && { start, skip }),
    });
    if (apply({ type: 'schedule', from: kept + 1, weeks: plans.slice(kept) })) onDone();
  }

  return (
    <Form
      onSubmit={make}
      buttons={
        <Button type="submit" variant="primary" className="large">
          Make the schedule
        </Button>
      }
    >
      <p className="muted">
        Everyone meets everyone once in {round} {round === 1 ? 'week' : 'weeks'}, and the lanes are
        shared out evenly. {kept > 0 && `The weeks up to week ${kept} stay as they are.`}
      </p>
      <div className="league-fields">
        <NumberField
          label="Weeks"
          required
          min={kept + 1}
          max={Math.max(mostWeeks, kept + 1)}
          value={weeks}
          onChange={setWeeks}
        />
        <NumberField
          label="First lane"
          required
          min={1}
          max={951}
          step={2}
          value={firstLane}
          onChange={setFirstLane}
        />
        <TextField
          label="First night"
          type="date"
          max="2999-12-31"
          value={start}
          onChange={setStart}
        />
      </div>
      <TextField
        label="Position rounds"
        hint="The weeks in which first meets second, and so on, such as 16, 32."
        value={rounds}
        onChange={setRounds}
      />
      {dates.length > 0 && (
        <details className="help">
          <summary>Leave out holidays</summary>
          <div className="league-fields league-wide">
            {dates.map((date) => (
              <Switch
                key={date}
                label={formatNight(date)}
                checked={!holidays.includes(date)}
                onChange={(bowls) =>
                  setHolidays(bowls ? holidays.filter((day) => day !== date) : [...holidays, date])
                }
              />
            ))}
          </div>
        </details>
      )}
    </Form>
  );
}
