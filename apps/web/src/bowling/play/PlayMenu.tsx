import type { Seat, State } from '@games/bowling';
import type { SavedGame } from '@games/bowling/save';
import { renderSheet } from '@games/bowling/svg';
import { Image, Printer, Users } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, download, GameMenu, type OpenGame } from '../../shell/index.js';
import { Lineup, tidySeats } from '../start/Lineup.js';

interface Props {
  game: OpenGame<SavedGame>;
  state: State;
  forward: boolean;
}

export function PlayMenu({ game, state, forward }: Props) {
  const [draft, setDraft] = useState<readonly Seat[]>();
  const close = () => setDraft(undefined);
  const saveSheet = () =>
    download('bowling-sheet.svg', renderSheet(state, { forward }), 'image/svg+xml');

  const items = [
    { label: 'Edit bowlers', icon: Users, onSelect: () => setDraft(state.seats) },
    // Printing blocks the page, so the menu closes first.
    { label: 'Print the sheet', icon: Printer, onSelect: () => void setTimeout(() => print()) },
    { label: 'Save the sheet as a picture', icon: Image, onSelect: saveSheet },
  ];

  return (
    <>
      <GameMenu game={game} items={items} />
      {draft && (
        <Dialog title="Edit bowlers" onClose={close}>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              close();
              game.change({ setup: { ...game.save.setup, seats: tidySeats(draft) } });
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
