import type { Snapshot } from '@games/client';
import { listed } from '../shell/words.js';

export const isWaiting = ({ seats, over }: Snapshot) => !over && seats.some(({ free }) => free);

/** "Ada and Ben": those who have their seats so far. */
export function titleOf({ seats }: Snapshot): string {
  return listed(seats.filter(({ free }) => !free).map(({ name }) => name));
}

export function namesOf({ seats }: Snapshot, numbers: readonly number[]): string {
  return listed(numbers.map((seat) => seats[seat]?.name ?? `Player ${seat + 1}`));
}

/** Whose turn it is, for the tab's title. */
export function turnOf(snapshot: Snapshot): string {
  const { over, toAct, seat, shared } = snapshot;
  if (over) return 'Game over';
  if (isWaiting(snapshot)) return 'Waiting for players';
  if (!shared && seat !== null && toAct.includes(seat)) return 'Your turn';
  return `${namesOf(snapshot, toAct)}’s turn`;
}

/** "30 seconds", "5 minutes", "1 day". */
export function formatDuration(seconds: number): string {
  const units = [
    ['day', 86_400],
    ['hour', 3_600],
    ['minute', 60],
    ['second', 1],
  ] as const;
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? units[3];
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(
    seconds / size,
  );
}

/** "0:07", "4:59", "23:59:00". */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3_600), Math.floor(seconds / 60) % 60];
  const pad = (count: number) => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
