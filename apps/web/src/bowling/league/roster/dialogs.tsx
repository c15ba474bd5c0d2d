import type { Bowler } from '@games/bowling/league';
import { useState } from 'react';
import { Button, NumberField, Select, TextField } from '../../../shell/index.js';
import { FormDialog } from '../Form.js';
import type { OpenSeason } from '../open-season.js';
import { averageField, nameField } from './fields.js';

interface Props {
  league: OpenSeason;
  onClose: () => void;
}

const remove = (
  <Button type="submit" value="remove" variant="danger" formNoValidate>
    Remove
  </Button>
);

export function TeamDialog({ league: { apply }, team, onClose }: Props & { team: string }) {
  const [name, setName] = useState(team);
  function submit(button: string) {
    if (button === 'remove') apply({ type: 'remove-team', team });
    else if (name.trim() !== team) apply({ type: 'rename-team', team, name: name.trim() });
  }
  return (
    <FormDialog title={team} buttons={remove} onSubmit={submit} onClose={onClose}>
      <TextField label="Name" {...nameField} value={name} onChange={setName} />
      <p className="hint">
        A team can be removed until it has scores. Its opponents get byes, and its bowlers become
        substitutes.
      </p>
    </FormDialog>
  );
}

export function BowlerDialog({ league, bowler, onClose }: Props & { bowler: Bowler }) {
  const { state, apply } = league;
  const before = {
    name: bowler.name,
    team: bowler.team ?? '',
    id: bowler.id ?? '',
    average: bowler.entering?.average,
    into: '',
  };
  const [fields, setFields] = useState(before);
  const field = <Key extends keyof typeof before>(key: Key) => ({
    value: fields[key],
    onChange: (value: (typeof before)[Key]) => setFields({ ...fields, [key]: value }),
  });
  const options = (none: string, members: readonly { name: string }[]) => [
    { value: '', label: none },
    ...members.map(({ name }) => ({ value: name, label: name })),
  ];

  function submit(button: string) {
    const { name, team, id, average, into } = fields;
    if (button === 'remove') apply({ type: 'remove-bowler', bowler: bowler.name });
    else if (into) apply({ type: 'merge-bowlers', bowler: bowler.name, into });
    else if (JSON.stringify(fields) !== JSON.stringify(before)) {
      apply({
        type: 'edit-bowler',
        bowler: bowler.name,
        name: name.trim(),
        team: team || null,
        id: id.trim() || null,
        entering: average === undefined ? null : { ...bowler.entering, average },
      });
    }
  }

  const others = state.bowlers.filter(({ name }) => name !== bowler.name);
  const disabled = fields.into !== '';
  return (
    <FormDialog
      title={bowler.name}
      submit={disabled ? 'Merge' : 'Save'}
      buttons={remove}
      onSubmit={submit}
      onClose={onClose}
    >
      <fieldset className="league-fields" disabled={disabled}>
        <TextField label="Name" {...nameField} {...field('name')} />
        <Select label="Team" options={options('Substitute', state.teams)} {...field('team')} />
        <NumberField
          label="Entering average"
          {...averageField(state.rules)}
          {...field('average')}
        />
        <TextField label="Membership number" maxLength={200} {...field('id')} />
      </fieldset>
      <Select
        label="The same person as"
        hint="Their games go together, under that name."
        options={options('Nobody else', others)}
        {...field('into')}
      />
    </FormDialog>
  );
}
