import { scoreboard, type Action, type Seat } from '@games/bowling';
import { createSave, type SavedGame } from '@games/bowling/save';
import { CalendarDays, Users } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button, Dialog, startGame, TextField, type OpenGame } from '../../shell/index.js';
import { stateOf } from '../format.js';
import { nightAfter, nightOf } from '../night.js';
import { Lineup, tidySeats } from '../start/Lineup.js';
import { Play } from './Play.js';
import type { SheetTable } from './useEntry.js';

/** The fields that give a save these seats. A bowler who came late is named in an action. */
function reseated({ setup, actions }: SavedGame, seats: readonly Seat[]): Partial<SavedGame> {
  const reseat = (action: Action): Action =>
    action.type === 'add' ? { ...action, seat: seats[action.player]! } : action;
  return {
    setup: { ...setup, seats: seats.slice(0, setup.seats.length) },
    actions: actions.map(reseat),
  };
}

interface Props {
  game: OpenGame<SavedGame>;
  /** What is offered at the end, in place of another game. */
  next?: { label: string; onSelect: () => void } | undefined;
  match?: SheetTable['match'];
}

/** A sheet that is kept on this device, whose names and date can be changed and balls undone. */
export function SavedSheet({ game, next, match }: Props) {
  const { format, save, dispatch, history } = game;
  const state = useMemo(() => ({ ...stateOf(save), night: nightOf(save) }), [save]);
  const [lineup, setLineup] = useState<readonly Seat[]>();
  const [night, setNight] = useState<string>();

  function rematch() {
    const { bowlers } = scoreboard(state);
    const stayed = state.seats.filter((_, player) => !bowlers[player]!.forfeit);
    const setup = { seats: stayed.length > 0 ? stayed : state.seats, night: nightAfter(save) };
    startGame(format, createSave({ rules: state.rules, setup }));
  }

  const table: SheetTable = {
    view: state,
    names: state.seats.map(({ name }) => name),
    seats: [...state.seats.keys()],
    dispatch,
    save,
    history,
    rematch: next?.onSelect ?? rematch,
    rematchLabel: next?.label,
    match,
  };
  const items = [
    { label: 'Edit bowlers', icon: Users, onSelect: () => setLineup(state.seats) },
    { label: 'Change the date', icon: CalendarDays, onSelect: () => setNight(state.night) },
  ];

  return (
    <>
      <Play table={table} items={items} />
      {lineup?.length === state.seats.length && (
        <Editor
          title="Edit bowlers"
          onSave={() => game.change(reseated(save, tidySeats(lineup)))}
          onClose={() => setLineup(undefined)}
        >
          <Lineup seats={lineup} onChange={setLineup} fixed />
        </Editor>
      )}
      {night !== undefined && (
        <Editor
          title="Change the date"
          onSave={() => game.change({ setup: { ...save.setup, night } })}
          onClose={() => setNight(undefined)}
        >
          <TextField
            label="Bowled on"
            type="date"
            required
            max="9999-12-31"
            value={night}
            onChange={setNight}
          />
        </Editor>
      )}
    </>
  );
}

interface EditorProps {
  title: string;
  onSave: () => void;
  onClose: () => void;
  children: ReactNode;
}

function Editor({ title, onSave, onClose, children }: EditorProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          onSave();
        }}
      >
        {children}
        <Button type="submit" variant="primary" className="large">
          Save
        </Button>
      </form>
    </Dialog>
  );
}
