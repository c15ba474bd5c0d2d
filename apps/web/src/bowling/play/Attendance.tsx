import { limits, type Action, type Scoreboard, type Seat } from '@games/bowling';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  Confirm,
  Dialog,
  Notice,
  NumberField,
  sameNames,
  TextField,
} from '../../shell/index.js';
import { tidySeats } from '../start/Lineup.js';

interface Props {
  board: Scoreboard;
  /** Called with the action chosen and its news. */
  onAction: (action: Action, news: string) => void;
  onClose: () => void;
}

/** Bowlers who step away, leave or come late. */
export function Attendance({ board, onAction, onClose }: Props) {
  const [leaver, setLeaver] = useState<number>();

  function act(action: Action, news: string) {
    onClose();
    onAction(action, news);
  }

  if (leaver !== undefined) {
    const { name } = board.bowlers[leaver]!;
    const remove = () =>
      act({ type: 'forfeit', player: leaver, reason: 'resigned' }, `${name} has left.`);
    return (
      <Confirm
        title={`Remove ${name}?`}
        no="Keep them"
        yes="Remove"
        onYes={remove}
        onClose={() => setLeaver(undefined)}
      >
        Their balls stay on the sheet. An unfinished game cannot win, and counts in no average.
      </Confirm>
    );
  }

  return (
    <Dialog title="Who is bowling" onClose={onClose}>
      <ul className="bowl-attendance">
        {board.bowlers.map(({ name, skipped, forfeit, card }, player) => (
          <li key={player}>
            <strong>{name}</strong>
            {forfeit || card.complete ? (
              <span className="muted">{forfeit ? 'Has left' : 'Finished'}</span>
            ) : (
              <>
                <Button
                  aria-label={`${skipped ? 'Resume' : 'Skip'} ${name}`}
                  onClick={() =>
                    skipped
                      ? act({ type: 'resume', player }, `${name} is back.`)
                      : act({ type: 'skip', player }, `${name} is skipped.`)
                  }
                >
                  {skipped ? 'Resume' : 'Skip'}
                </Button>
                <Button aria-label={`Remove ${name}`} onClick={() => setLeaver(player)}>
                  Remove
                </Button>
              </>
            )}
          </li>
        ))}
      </ul>
      <p className="hint">
        A bowler who resumes, or comes late, catches up before the others go on.
      </p>
      {board.bowlers.length < limits.bowlers && (
        <Newcomer
          board={board}
          onAdd={(seat) =>
            act({ type: 'add', player: board.bowlers.length, seat }, `${seat.name} has joined.`)
          }
        />
      )}
    </Dialog>
  );
}

function Newcomer({ board, onAdd }: { board: Scoreboard; onAdd: (seat: Seat) => void }) {
  const [typed, setTyped] = useState<Seat>({ name: '' });
  const seats = tidySeats([...board.bowlers, typed]);
  const clash = sameNames(seats.map(({ name }) => name));
  return (
    <form
      className="bowl-newcomer"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(seats.at(-1)!);
      }}
    >
      <TextField
        label="New bowler"
        placeholder={seats.at(-1)!.name}
        maxLength={limits.nameLength}
        value={typed.name}
        onChange={(name) => setTyped({ ...typed, name })}
      />
      <NumberField
        label="Handicap"
        placeholder="0"
        min={0}
        max={limits.handicap}
        value={typed.handicap}
        onChange={(handicap) => setTyped({ ...typed, handicap })}
      />
      {board.teams.length > 0 && (
        <TextField
          label="Team"
          maxLength={limits.nameLength}
          value={typed.team ?? ''}
          onChange={(team) => setTyped({ ...typed, team })}
        />
      )}
      {clash && <Notice>{clash}</Notice>}
      <Button type="submit" icon={Plus}>
        Add to this game
      </Button>
    </form>
  );
}
