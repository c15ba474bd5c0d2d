import { limits, type Seat } from '@games/bowling';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  IconButton,
  Notice,
  NumberField,
  sameNames,
  Switch,
  TextField,
} from '../../shell/index.js';

interface Props {
  /** As typed: names may be blank. */
  seats: readonly Seat[];
  onChange: (seats: readonly Seat[]) => void;
  /** Whether bowlers can only be edited. Once a game has begun, coming and going are actions. */
  fixed?: boolean;
}

const standIn = (index: number) => `Bowler ${index + 1}`;

/** The seats that a typed line-up means. */
export function tidySeats(seats: readonly Seat[]): Seat[] {
  return seats.map(({ name, team = '', handicap = 0 }, index) => ({
    name: name.trim() || standIn(index),
    ...(team.trim() && { team: team.trim() }),
    ...(handicap > 0 && { handicap }),
  }));
}

/** The fields for who bowls, with their handicaps and teams. */
export function Lineup({ seats, onChange, fixed = false }: Props) {
  const [teams, setTeams] = useState(seats.some(({ team }) => team !== undefined));
  const [added, setAdded] = useState<number>();
  const clash = sameNames(tidySeats(seats).map(({ name }) => name));
  const edit = (index: number, fields: Partial<Seat>) =>
    onChange(seats.with(index, { ...seats[index]!, ...fields }));

  return (
    <div className={`bowl-lineup ${fixed || seats.length === 1 ? 'fixed' : ''}`}>
      <div className="label" aria-hidden>
        <span>Bowlers</span>
        <span>Handicap</span>
      </div>
      {seats.map((seat, index) => (
        <div key={index} data-meaning={seats.length}>
          <TextField
            label={`Name of bowler ${index + 1}`}
            hideLabel
            placeholder={standIn(index)}
            maxLength={limits.nameLength}
            autoFocus={index === added}
            value={seat.name}
            onChange={(name) => edit(index, { name })}
          />
          <NumberField
            label={`Handicap of bowler ${index + 1}`}
            hideLabel
            placeholder="0"
            min={0}
            max={limits.handicap}
            value={seat.handicap}
            onChange={(handicap) => edit(index, { handicap })}
          />
          {!fixed && seats.length > 1 && (
            <IconButton
              icon={X}
              label={`Remove bowler ${index + 1}`}
              onClick={() => onChange(seats.toSpliced(index, 1))}
            />
          )}
          {teams && (
            <TextField
              label={`Team of bowler ${index + 1}`}
              hideLabel
              placeholder="Team"
              maxLength={limits.nameLength}
              value={seat.team ?? ''}
              onChange={(team) => edit(index, { team })}
            />
          )}
        </div>
      ))}
      <section aria-live="polite">{clash && <Notice>{clash}</Notice>}</section>
      <p className="row">
        {!fixed && (
          <Button
            icon={Plus}
            disabled={seats.length >= limits.bowlers}
            onClick={() => {
              setAdded(seats.length);
              onChange([...seats, { name: '' }]);
            }}
          >
            Add a bowler
          </Button>
        )}
        <Switch
          label="Teams"
          checked={teams}
          onChange={(on) => {
            setTeams(on);
            if (!on) onChange(seats.map(({ name, handicap }) => ({ name, handicap })));
          }}
        />
      </p>
    </div>
  );
}
