import type { Seat } from '@games/bowling';
import { createSave, replay, type SavedGame } from '@games/bowling/save';
import { Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, Dialog, startGame, type OpenGame } from '../../shell/index.js';
import { Lineup, tidySeats } from '../start/Lineup.js';
import { Play } from './Play.js';
import type { SheetTable } from './useEntry.js';

/** A sheet that is kept on this device, whose names can be changed and balls taken back. */
export function SavedSheet({ game }: { game: OpenGame<SavedGame> }) {
  const { format, save, dispatch, history } = game;
  const state = useMemo(() => replay(save), [save]);
  const [draft, setDraft] = useState<readonly Seat[]>();
  const close = () => setDraft(undefined);

  const { rules, seats } = state;
  const table: SheetTable = {
    view: state,
    names: seats.map(({ name }) => name),
    seats: [...seats.keys()],
    dispatch,
    save,
    history,
    rematch: () => startGame(format, createSave({ rules, setup: { seats } })),
  };

  return (
    <>
      <Play
        table={table}
        items={[{ label: 'Edit bowlers', icon: Users, onSelect: () => setDraft(seats) }]}
      />
      {draft && (
        <Dialog title="Edit bowlers" onClose={close}>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              close();
              game.change({ setup: { ...save.setup, seats: tidySeats(draft) } });
            }}
          >
            <Lineup seats={draft} onChange={setDraft} fixed />
            <Button type="submit" variant="primary" className="large">
              Save
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
