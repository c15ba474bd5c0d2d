import type { Bowler } from '@games/bowling/league';
import { Pencil, Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import {
  announce,
  Button,
  counted,
  IconButton,
  LinkButton,
  NumberField,
  TextField,
} from '../../../shell/index.js';
import { seasonAddress } from '../addresses.js';
import { ImportRoster } from '../files/ImportRoster.js';
import { Form } from '../Form.js';
import type { OpenSeason } from '../open-season.js';
import { BowlerDialog, TeamDialog } from './dialogs.js';
import { averageField, nameField } from './fields.js';

export function Roster({ league }: { league: OpenSeason }) {
  const { state, season, apply } = league;
  const { teams, bowlers, weeks } = state;
  const [newTeam, setNewTeam] = useState('');
  const [added, setAdded] = useState<string>();
  const [editing, setEditing] = useState<{ team?: string; bowler?: Bowler }>({});
  const close = () => setEditing({});

  const card = (team: string | undefined) => (
    <section key={team ?? ''} className="card stack league-team" aria-label={team ?? 'Substitutes'}>
      <div className="row">
        <h3>{team ?? 'Substitutes'}</h3>
        {team !== undefined && (
          <IconButton icon={Pencil} label={`Edit ${team}`} onClick={() => setEditing({ team })} />
        )}
      </div>
      <ul>
        {bowlers
          .filter((bowler) => bowler.team === team)
          .map((bowler) => (
            <li key={bowler.name}>
              <Button variant="quiet" onClick={() => setEditing({ bowler })}>
                <span>{bowler.name}</span> <span className="muted">{bowler.entering?.average}</span>
              </Button>
            </li>
          ))}
      </ul>
      <NewBowler league={league} team={team} takesFocus={team !== undefined && team === added} />
    </section>
  );

  return (
    <>
      <div className="row league-heading">
        <h2>
          {counted(teams.length, 'team')}, {counted(bowlers.length, 'bowler')}
        </h2>
        <ImportRoster league={league} />
        {teams.length > 1 && weeks.length === 0 && (
          <LinkButton variant="primary" href={seasonAddress('schedule', season.id)}>
            Make the schedule
          </LinkButton>
        )}
      </div>
      <div className="league-cards">
        {teams.map(({ name }) => card(name))}
        <Form
          className="card stack league-new-team"
          onSubmit={() => {
            if (!apply({ type: 'add-team', name: newTeam.trim() })) return;
            setAdded(newTeam.trim());
            setNewTeam('');
          }}
          buttons={
            <Button type="submit" icon={Plus}>
              Add the team
            </Button>
          }
        >
          <TextField label="New team" {...nameField} value={newTeam} onChange={setNewTeam} />
        </Form>
        {card(undefined)}
      </div>
      <p className="hint">
        An entering average sets a bowler’s first handicaps. Without one, the first night does.
      </p>
      {editing.team !== undefined && (
        <TeamDialog league={league} team={editing.team} onClose={close} />
      )}
      {editing.bowler && <BowlerDialog league={league} bowler={editing.bowler} onClose={close} />}
    </>
  );
}

/** Enter adds the bowler, and leaves the cursor ready for the next name. */
function NewBowler(props: { league: OpenSeason; team: string | undefined; takesFocus: boolean }) {
  const { league, team, takesFocus } = props;
  const [name, setName] = useState('');
  const [average, setAverage] = useState<number>();
  const input = useRef<HTMLInputElement>(null);
  const whose = team === undefined ? 'substitute' : `bowler of ${team}`;

  function add() {
    const entering = average === undefined ? undefined : { average };
    if (!league.apply({ type: 'add-bowler', name: name.trim(), team, entering })) return;
    announce(`${name} is added.`);
    setName('');
    setAverage(undefined);
    input.current?.focus();
  }

  return (
    <Form className="league-new-bowler" onSubmit={add}>
      <TextField
        ref={input}
        label={`New ${whose}`}
        hideLabel
        placeholder="Name"
        autoFocus={takesFocus}
        {...nameField}
        value={name}
        onChange={setName}
      />
      <NumberField
        label={`Entering average of the new ${whose}`}
        hideLabel
        placeholder="Average"
        {...averageField(league.state.rules)}
        value={average}
        onChange={setAverage}
      />
      <IconButton type="submit" variant="plain" icon={Plus} label={`Add the ${whose}`} />
    </Form>
  );
}
