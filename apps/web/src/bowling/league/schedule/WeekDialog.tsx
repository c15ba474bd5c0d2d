import type { Match } from '@games/bowling/league';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button, NumberField, Select, Switch, TextField } from '../../../shell/index.js';
import { FormDialog } from '../Form.js';
import type { OpenSeason } from '../open-season.js';
import { isIsoDate } from '../weeks.js';

/** A match as it is edited. An empty name is nobody. */
interface Pair extends Omit<Match, 'teams'> {
  readonly teams: readonly string[];
}

/** Changes a week's date, name and matches. Its scores stay. */
export function WeekDialog(props: { league: OpenSeason; week: number; onClose: () => void }) {
  const { league, week, onClose } = props;
  const { teams, weeks } = league.state;
  const plan = weeks[week - 1]!;
  const [date, setDate] = useState(plan.date ?? '');
  const [label, setLabel] = useState(plan.label ?? '');
  const [positionRound, setPositionRound] = useState(plan.positionRound ?? false);
  const [pairs, setPairs] = useState<readonly Pair[]>(plan.matches);
  const isByStandings = positionRound && plan.lineups.length === 0;
  const options = [
    { value: '', label: 'Nobody' },
    ...teams.map(({ name }) => ({ value: name, label: name })),
  ];

  function save() {
    const matches = (isByStandings ? [] : pairs).flatMap((pair) => {
      const named = pair.teams.filter(Boolean);
      return named.length === 0 ? [] : { ...pair, teams: named as [string] };
    });
    league.apply({
      type: 'edit-week',
      week,
      date: date.trim() || null,
      label: label.trim() || null,
      positionRound,
      ...(JSON.stringify(matches) !== JSON.stringify(plan.matches) && { matches }),
    });
  }

  function addPair() {
    const busy = pairs.flatMap((pair) => pair.teams);
    const free = teams.map(({ name }) => name).filter((name) => !busy.includes(name));
    setPairs([...pairs, { teams: free.slice(0, 2), lane: (pairs.at(-1)?.lane ?? -1) + 2 }]);
  }

  return (
    <FormDialog title={`Week ${week}`} onSubmit={save} onClose={onClose}>
      <div className="league-fields">
        <TextField
          label="Date"
          type={plan.date === undefined || isIsoDate(plan.date) ? 'date' : 'text'}
          max="2999-12-31"
          value={date}
          onChange={setDate}
        />
        <TextField
          label="Name"
          placeholder="Such as Finals"
          maxLength={200}
          value={label}
          onChange={setLabel}
        />
      </div>
      <Switch label="Position round" checked={positionRound} onChange={setPositionRound} />
      {isByStandings ? (
        <p className="hint">The standings pair it. Its first scores fix those pairs.</p>
      ) : (
        <>
          {pairs.map((pair, index) => {
            const edit = (fields: Partial<Pair>) =>
              setPairs(pairs.with(index, { ...pair, ...fields }));
            const both = [pair.teams[0] ?? '', pair.teams[1] ?? ''];
            return (
              <div key={index} className="league-pair">
                <NumberField
                  label={`Lane of match ${index + 1}`}
                  hideLabel
                  placeholder="Lane"
                  min={1}
                  max={998}
                  value={pair.lane}
                  onChange={(lane) => edit({ lane })}
                />
                {both.map((team, side) => (
                  <Select
                    key={side}
                    label={`${side === 0 ? 'First' : 'Second'} team of match ${index + 1}`}
                    hideLabel
                    options={options}
                    value={team}
                    onChange={(name) => edit({ teams: both.with(side, name) })}
                  />
                ))}
              </div>
            );
          })}
          <Button icon={Plus} onClick={addPair}>
            Add a match
          </Button>
        </>
      )}
    </FormDialog>
  );
}
