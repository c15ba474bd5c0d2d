import { HEARTBEAT_MS, type Presence } from '@games/client/protocol';
import { limits } from '../limits.js';
import { tooMany } from '../refusal.js';
import type { Notice } from '../store/backend.js';

/** One open socket. */
export interface Watcher {
  /** `null` for a spectator. */
  readonly seat: number | null;
  readonly wantsPresence: boolean;
  send(text: string): void;
}

/** A process that has said nothing for this long has gone, and its players with it. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** Those who follow one game on this process, and which seats do so on any. */
export class Audience {
  private readonly watchers = new Set<Watcher>();
  private readonly elsewhere = new Map<string, { seats: readonly number[]; until: number }>();
  private readonly announce: (notice: Pick<Notice, 'present' | 'ask'>) => void;

  constructor(announce: Audience['announce']) {
    this.announce = announce;
  }

  get isEmpty(): boolean {
    return this.watchers.size === 0;
  }

  /** Spectators cannot crowd out a player, since each seat has a limit of its own. */
  checkRoomFor(seat: number | null): void {
    const most = seat === null ? limits.spectators : limits.socketsPerSeat;
    if ([...this.watchers].filter((watcher) => watcher.seat === seat).length < most) return;
    throw tooMany(`This game already has ${most} such connections.`);
  }

  add(watcher: Watcher): void {
    const ask = this.isEmpty;
    const before = String(this.seatsHere());
    this.watchers.add(watcher);
    const changed = String(this.seatsHere()) !== before;
    if (ask || changed) this.announce({ present: this.seatsHere(), ask });
    this.tellPresence(changed ? this.watchers : [watcher]);
  }

  remove(watcher: Watcher): void {
    const before = String(this.seatsHere());
    this.watchers.delete(watcher);
    if (String(this.seatsHere()) === before) return;
    this.announce({ present: this.seatsHere() });
    this.tellPresence();
  }

  /** Sends everyone the text for their seat, which is made once for each. */
  push(textFor: (seat: number | null) => string): void {
    const texts = new Map<number | null, string>();
    for (const watcher of this.watchers) {
      const text = texts.get(watcher.seat) ?? textFor(watcher.seat);
      texts.set(watcher.seat, text);
      watcher.send(text);
    }
  }

  /** Takes in who is connected to another process. */
  hear(from: string, seats: readonly number[], ask = false): void {
    const changed = String(this.elsewhere.get(from)?.seats ?? []) !== String(seats);
    this.elsewhere.set(from, { seats, until: Date.now() + SILENCE_MS });
    if (ask) this.announceIfAny();
    if (changed) this.tellPresence();
  }

  /** Shows the sockets and the other processes that this one is still there. */
  beat(): void {
    for (const [from, { until }] of this.elsewhere) {
      if (until < Date.now()) this.elsewhere.delete(from);
    }
    this.announceIfAny();
    this.tellPresence();
  }

  private announceIfAny(): void {
    const present = this.seatsHere();
    if (present.length > 0) this.announce({ present });
  }

  private seatsHere(): number[] {
    return [...new Set(Array.from(this.watchers, ({ seat }) => seat))].filter((s) => s !== null);
  }

  private tellPresence(watchers: Iterable<Watcher> = this.watchers): void {
    const all = [this.seatsHere(), ...Array.from(this.elsewhere.values(), ({ seats }) => seats)];
    const message: Presence = { present: [...new Set(all.flat())].sort((a, b) => a - b) };
    const text = JSON.stringify(message);
    for (const watcher of watchers) if (watcher.wantsPresence) watcher.send(text);
  }
}
