import type { Connection, Live } from '@games/client';
import { Flag, QrCode } from 'lucide-react';
import { useState } from 'react';
import { MenuContext, type MenuItem } from '../../shell/play/GameMenu.js';
import type { Table } from '../../shell/play/table.js';
import { href } from '../../shell/route.js';
import { Confirm } from '../../shell/ui/Confirm.js';
import { Dialog } from '../../shell/ui/Dialog.js';
import { BannerContext, Page, TabNoteContext } from '../../shell/ui/Page.js';
import { Connected } from '../Connected.js';
import { readTicket, type Ticket } from '../tickets.js';
import { useGame } from '../useGame.js';
import { isWaiting, turnOf } from '../wording.js';
import { Invitation } from './Invitation.js';
import { Presence, Seats } from './Presence.js';
import { report } from './report.js';
import { useKeeping } from './useKeeping.js';
import { useTable } from './useTable.js';

/** A game on the server, from this device's seat or, without one, as a spectator. */
export function OnlineGame({
  game,
  id,
  watches = false,
}: {
  game: string;
  id: string;
  watches?: boolean;
}) {
  const [ticket] = useState(() => (watches ? undefined : readTicket(game, id)));
  return (
    <Connected id={id} token={ticket?.token}>
      {(connection, live) => <Room id={id} ticket={ticket} connection={connection} live={live} />}
    </Connected>
  );
}

interface Props {
  id: string;
  ticket: Ticket | undefined;
  connection: Connection;
  live: Live<unknown, unknown>;
}

function Room({ id, ticket, connection, live }: Props) {
  const { snapshot, present } = live;
  const { game, seat, shared, over, remaining } = snapshot;
  const { title, play, formats, online: offer } = useGame(game);
  const { table, unsent } = useTable(id, connection, snapshot, offer);
  useKeeping(id, ticket, connection, snapshot, formats[0]!);
  const [open, setOpen] = useState<'invitation' | 'resignation' | undefined>(
    shared && ticket?.isNew ? 'invitation' : undefined,
  );
  const close = () => setOpen(undefined);

  const waiting = isWaiting(snapshot);
  const invitation = <Invitation id={id} invite={waiting || shared ? ticket?.invite : undefined} />;
  const canResign = !shared && !over && seat !== null && remaining.includes(seat);
  const items: MenuItem[] = [
    {
      label: shared && ticket ? 'Invite someone' : 'Invite someone to watch',
      icon: QrCode,
      onSelect: () => setOpen('invitation'),
    },
    ...(canResign ? [{ label: 'Resign', icon: Flag, onSelect: () => setOpen('resignation') }] : []),
  ];

  if (waiting) {
    return (
      <TabNoteContext value={turnOf(snapshot)}>
        <Page title={`${title} online`} back={href(game)} className="online-form">
          <section className="card stack">
            <h2>{live.connected ? 'Waiting for players' : 'Reconnecting…'}</h2>
            <Seats snapshot={{ ...snapshot, toAct: [] }} present={present} />
            {invitation}
          </section>
        </Page>
      </TabNoteContext>
    );
  }

  return (
    <TabNoteContext value={turnOf(snapshot)}>
      <BannerContext value={<Presence live={live} unsent={unsent} />}>
        <MenuContext value={{ game, items }}>
          {play(table as Table<never, unknown, never>)}
        </MenuContext>
      </BannerContext>
      {open === 'invitation' && (
        <Dialog title="Invite someone" onClose={close}>
          {invitation}
        </Dialog>
      )}
      {open === 'resignation' && canResign && (
        <Confirm
          title="Resign this game?"
          no="Play on"
          yes="Resign"
          icon={Flag}
          onYes={() => void report(connection.resign())}
          onClose={close}
        >
          You will be out of it for good.
        </Confirm>
      )}
    </TabNoteContext>
  );
}
