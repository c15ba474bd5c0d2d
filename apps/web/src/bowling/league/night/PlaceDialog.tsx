import type { SeasonChange, SeasonState } from '@games/bowling/league';
import { useState } from 'react';
import { Button, Choice, NumberField, Select, TextField } from '../../../shell/index.js';
import { FormDialog } from '../Form.js';
import { averageField, nameField } from '../roster/fields.js';
import { absent, replaced } from './rows.js';
import type { Entry } from './useEntry.js';

/** Choices that are no bowler. No name holds a line break. */
const [nobody, newcomer] = ['', '\n'];

interface Props {
  state: SeasonState;
  entry: Entry;
  team: string;
  index: number;
  onClose: () => void;
}

/** Who has a place in a line-up, from which game on: a member, a substitute, or nobody. */
export function PlaceDialog({ state, entry, team, index, onClose }: Props) {
  const rows = entry.rowsFor(team);
  const row = rows[index]!;
  const [chosen, setChosen] = useState(row.bowler ?? nobody);
  const [from, setFrom] = useState(0);
  const [handicap, setHandicap] = useState(row.handicap);
  const [name, setName] = useState('');
  const [average, setAverage] = useState<number>();

  const rank = (own: string | undefined) => (own === team ? 0 : own === undefined ? 1 : 2);
  const bowlers = state.bowlers
    .toSorted((a, b) => rank(a.team) - rank(b.team))
    .map(({ name, team: own = 'substitute' }) => {
      const isElsewhere =
        from === 0 && rows.some((other) => other !== row && other.bowler === name);
      const remark = isElsewhere ? 'change places' : own === team ? '' : own;
      return { value: name, label: remark ? `${name} (${remark})` : name };
    });
  const options = [
    { value: newcomer, label: 'A new substitute…' },
    { value: nobody, label: 'Nobody: the place is vacant' },
    ...bowlers,
  ];

  function submit(button: string) {
    const own = rows.with(index, { ...row, handicap });
    const bowler = chosen === newcomer ? name.trim() : chosen || undefined;
    const entering = average === undefined ? undefined : { average };
    const joins: SeasonChange[] =
      chosen === newcomer ? [{ type: 'add-bowler', name: name.trim(), entering }] : [];
    if (button === 'absent') entry.set(team, absent(own, index, from));
    else if (bowler === row.bowler && joins.length === 0) entry.set(team, own);
    else entry.set(team, replaced(rows, index, from, bowler), joins);
  }

  return (
    <FormDialog
      title={row.bowler ?? `A place in ${team}`}
      onSubmit={submit}
      onClose={onClose}
      buttons={
        chosen === row.bowler && (
          <Button type="submit" value="absent">
            Absent: use the blind score
          </Button>
        )
      }
    >
      <Select label="Who bowls here" options={options} value={chosen} onChange={setChosen} />
      {chosen === newcomer && (
        <div className="league-fields">
          <TextField label="Name" {...nameField} value={name} onChange={setName} />
          <NumberField
            label="Entering average"
            {...averageField(state.rules)}
            value={average}
            onChange={setAverage}
          />
        </div>
      )}
      {row.cells.length > 1 && (
        <Choice
          label="From game"
          options={row.cells.map((_, value) => ({ value, label: String(value + 1) }))}
          value={from}
          onChange={setFrom}
        />
      )}
      {state.rules.handicap && chosen === row.bowler && (
        <NumberField
          label="Handicap this week"
          placeholder="From the average"
          min={-450}
          max={450}
          value={handicap}
          onChange={setHandicap}
        />
      )}
    </FormDialog>
  );
}
