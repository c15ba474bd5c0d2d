import { joinGame, newToken, type Snapshot } from '@games/client';
import { useEffect, type SubmitEvent } from 'react';
import { sameNames } from '../../shell/play/names.js';
import { go, href } from '../../shell/route.js';
import { read, remove, write } from '../../shell/storage.js';
import { Poster } from '../../shell/ui/art.js';
import { Button, LinkButton } from '../../shell/ui/Button.js';
import { Notice } from '../../shell/ui/messages.js';
import { Loading, Page } from '../../shell/ui/Page.js';
import { Connected } from '../Connected.js';
import { site } from '../site.js';
import { readTicket, takeSeat } from '../tickets.js';
import { useGame } from '../useGame.js';
import { formatDuration, isWaiting, titleOf } from '../wording.js';
import { NameField, useName } from './NameField.js';
import { useRequest } from './useRequest.js';

/** Where a link leads: to watching, to the seat that this device has, or to taking one. */
export function Arrival({ id, invite }: { id: string; invite?: string }) {
  return (
    <Connected id={id}>
      {(_, { snapshot }) => {
        const { game } = snapshot;
        if (invite === undefined) return <Redirect to={href(game, 'watch', id)} />;
        if (readTicket(game, id)) return <Redirect to={href(game, 'online', id)} />;
        return <Join id={id} invite={invite} snapshot={snapshot} />;
      }}
    </Connected>
  );
}

function Redirect({ to }: { to: string }) {
  useEffect(() => go(to, { replace: true }), [to]);
  return <Loading />;
}

function Join({ id, invite, snapshot }: { id: string; invite: string; snapshot: Snapshot }) {
  const { game, shared, seats, clock } = snapshot;
  const listing = useGame(game);
  const [name] = useName();
  const { busy, error, send } = useRequest();

  // The token is stored first, so a join whose answer is lost can be made again for the same seat.
  const tokenKey = `joining/${id}`;
  const hasTried = read(tokenKey) !== undefined;
  const canJoin = shared || hasTried || isWaiting(snapshot);
  const taken = seats.filter(({ free }) => !free).map((seat) => seat.name);
  const clash =
    shared || hasTried ? undefined : taken.map((other) => sameNames([other, name])).find(Boolean);

  function join(event: SubmitEvent) {
    event.preventDefault();
    if (clash) return;
    send(async () => {
      const offered = read(tokenKey) ?? newToken();
      write(tokenKey, offered);
      const { token } = await joinGame(
        { site: site(), id, invite },
        shared ? 'Scorer' : name.trim(),
        offered,
      );
      takeSeat(game, id, { token, invite }, titleOf(snapshot));
      remove(tokenKey);
      go(href(game, 'online', id), { replace: true });
    });
  }

  return (
    <Page title={`${listing.title} online`} className="online-form">
      <form className="card stack" data-game={game} onSubmit={join}>
        <Poster game={listing} />
        <h2>
          {canJoin
            ? `${shared ? 'Keep score for' : 'Play with'} ${titleOf(snapshot)}`
            : 'Every seat is taken'}
        </h2>
        {canJoin && clock && (
          <p className="muted">You have {formatDuration(clock.moveSeconds)} for each move.</p>
        )}
        {canJoin && !shared && <NameField error={clash} />}
        {error && <Notice tone="error">{error}</Notice>}
        {canJoin && (
          <Button type="submit" variant="primary" className="large" disabled={busy}>
            Join
          </Button>
        )}
        <LinkButton href={href(game, 'watch', id)}>Just watch</LinkButton>
      </form>
    </Page>
  );
}
