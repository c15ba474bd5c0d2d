// The line above an online game: who you are, who is missing, and how long a move may still take.
import type { Connection, Live } from '@games/client';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import { quantity } from '../shell/quantity.js';
import type { Screen } from '../shell/screen.js';

const NAME_WIDTH = 16;

/** The names in some seats, as a phrase. */
export function namesOf({ seats }: Live<unknown, unknown>['snapshot'], which: readonly number[]) {
  const names = which.map((seat) => shorten(plain(seats[seat]?.name ?? '?'), NAME_WIDTH));
  return new Intl.ListFormat('en-GB').format(names);
}

function describeStatus({ snapshot, present, connected }: Live<unknown, unknown>): string {
  if (!connected) return 'The connection is lost. Trying again…';
  const { seat, seats, shared, remaining } = snapshot;
  const you = shared
    ? 'You keep score on a shared sheet'
    : `You are ${namesOf(snapshot, [seat ?? 0])}`;
  const parts = [seat === null ? 'You are watching' : you];
  if (shared) return parts.join();
  const free = seats.filter((each) => each.free).length;
  if (free > 0) parts.push(`${quantity(free, 'seat')} still free`);
  // A seat is always present to itself, so an empty list has not come from the server yet.
  const isKnown = seat === null || present.length > 0;
  const away = remaining.filter(
    (other) => isKnown && !seats[other]?.free && !seats[other]?.bot && !present.includes(other),
  );
  if (away.length > 0) parts.push(`away: ${namesOf(snapshot, away)}`);
  return parts.join(' · ');
}

function describeTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds >= 7200) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Keeps the screen's banner up to date, until the function that it returns is called. */
export function showStatus(connection: Connection, screen: Screen): () => void {
  let seen = { snapshot: connection.current().snapshot, at: performance.now() };
  const update = () => {
    const live = connection.current();
    if (live.snapshot !== seen.snapshot) seen = { snapshot: live.snapshot, at: performance.now() };
    const { clock } = live.snapshot;
    const parts = [describeStatus(live)];
    if (clock?.msLeft !== undefined && screen.lines !== undefined) {
      parts.unshift(`${describeTime(clock.msLeft - (performance.now() - seen.at))} left`);
    } else if (clock) {
      parts.push(`${describeTime(1000 * clock.moveSeconds)} a move`);
    }
    screen.announce(parts.join(' · '));
  };
  const unsubscribe = connection.subscribe(update);
  const ticking = setInterval(update, 1000);
  update();
  return () => {
    unsubscribe();
    clearInterval(ticking);
  };
}
