import type { Live, Snapshot } from '@games/client';
import { Bot, Eye, Timer, WifiOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { formatClock, namesOf } from '../wording.js';

interface Props {
  live: Live<unknown, unknown>;
  /** How many of this device's entries the server does not have yet. */
  unsent: number;
}

/** What matters more just now than who is there. */
function newsOf({ live: { snapshot, connected }, unsent }: Props): string | undefined {
  const { rematch, seat, shared, seats } = snapshot;
  if (!connected) return unsent > 0 ? `Reconnecting… ${unsent} to send` : 'Reconnecting…';
  if (shared) return seat === null ? 'Live' : 'Shared sheet';
  if (rematch.wanted.length === 0) return undefined;
  if (seat !== null && rematch.wanted.includes(seat)) {
    const others = [...seats.keys()].filter(
      (other) => !seats[other]!.bot && !rematch.wanted.includes(other),
    );
    return `Rematch: waiting for ${namesOf(snapshot, others) || 'the server'}`;
  }
  return `${namesOf(snapshot, rematch.wanted)} would like a rematch`;
}

/** The line under the header: who is there, whose turn it is, and the time that is left. */
export function Presence(props: Props) {
  const { snapshot, present, connected } = props.live;
  const news = newsOf(props);
  return (
    <section className="online-presence" aria-label="Connection" data-connected={connected}>
      {!connected && <WifiOff />}
      {connected && snapshot.seat === null && <Eye role="img" aria-label="Watching" />}
      <p role="status">{news}</p>
      {!news && <Seats snapshot={snapshot} present={present} />}
      {snapshot.clock?.msLeft !== undefined && <Clock clock={snapshot.clock} />}
    </section>
  );
}

export function Seats({ snapshot, present }: { snapshot: Snapshot; present: readonly number[] }) {
  const { seats, toAct, remaining, seat: mine } = snapshot;
  return (
    <ul className="online-seats" aria-label="Players">
      {seats.map(({ name, bot, free }, seat) => {
        const isHere = seat === mine || present.includes(seat);
        const note = !remaining.includes(seat) ? 'out' : !free && !bot && !isHere && 'away';
        return (
          <li key={seat} aria-current={toAct.includes(seat)}>
            {bot ? <Bot /> : <i data-here={isHere} />}
            <span>{free ? 'Free seat' : name}</span>
            {note && <small>{note}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** Counts down from the server's last word, so the two clocks need not agree. */
function Clock({ clock }: { clock: NonNullable<Snapshot['clock']> }) {
  const [ticked, setTicked] = useState({ clock, ms: 0 });
  useEffect(() => {
    const start = Date.now();
    const timer = setInterval(() => setTicked({ clock, ms: Date.now() - start }), 250);
    return () => clearInterval(timer);
  }, [clock]);
  const left = clock.msLeft! - (ticked.clock === clock ? ticked.ms : 0);
  return (
    <p
      className="online-clock"
      role="timer"
      aria-label="Time left for this move"
      data-short={left < 10_000}
    >
      <Timer />
      {formatClock(left)}
    </p>
  );
}
