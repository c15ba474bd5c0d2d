import { HEARTBEAT_MS, type Created, type NewGame } from '@games/client/protocol';
import type { BotPool } from '../bots/pool.js';
import { logFailure } from '../log.js';
import type { Seat } from '../match/events.js';
import { Match } from '../match/match.js';
import { startOf } from '../match/start.js';
import { Refused, tooMany } from '../refusal.js';
import type { Listener, Notice } from '../store/backend.js';
import type { Store } from '../store/store.js';
import { hashOf, newSecret } from '../tokens.js';
import { Audience } from './audience.js';
import { Room } from './room.js';

/** A room that nobody has used for this long is dropped, and read again when it is wanted. */
const IDLE_MS = 60_000;
/** Each tick beats for this share of the rooms, so that the heartbeats never come all at once. */
const SLICES = 150;

const notFound = () => new Refused('not-found', 'There is no such game on this server.', 404);

/** The games that this process has in memory. */
export class Rooms implements Listener {
  private readonly store: Store;
  private readonly bots: BotPool;
  private readonly rooms = new Map<string, Room>();
  private readonly loading = new Map<string, Promise<Room>>();
  private readonly process = newSecret();
  private ticks = 0;
  private readonly ticker = setInterval(() => this.tick(), HEARTBEAT_MS / SLICES).unref();

  constructor(store: Store, bots: BotPool) {
    this.store = store;
    this.bots = bots;
  }

  async create(request: NewGame): Promise<Created> {
    const created = { id: newSecret(), token: newSecret(), invite: newSecret() };
    const event = startOf(request, hashOf(created.token), hashOf(created.invite));
    this.checkBotsFor(event.seats);
    const at = Date.now();
    const match = new Match(created.id, event, at);
    await this.store.append(created.id, { seq: 0, at, event });
    this.add(match);
    return created;
  }

  /** Throws if a new game with these seats would have to wait too long for its bots. */
  checkBotsFor(seats: readonly Seat[]): void {
    if (!this.bots.isFull || !seats.some(({ bot }) => bot)) return;
    throw tooMany("The server's bots are all busy. Try again in a minute.");
  }

  /** A game's room, which may be a moment behind what another process has stored. */
  async find(id: string): Promise<Room> {
    const room = this.rooms.get(id);
    if (room && !this.loading.has(id)) {
      room.usedAt = Date.now();
      return room;
    }
    if (!/^[0-9a-f]{32}$/.test(id)) throw notFound();
    const loaded = this.loading.get(id) ?? this.load(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loaded);
    return loaded;
  }

  hear({ id, seq, from, present, ask }: Notice): void {
    const room = this.rooms.get(id);
    if (seq !== undefined && room) this.refresh(room, seq);
    if (from && present && from !== this.process) room?.audience.hear(from, present, ask);
  }

  resume(): void {
    for (const room of this.rooms.values()) this.refresh(room);
  }

  close(): void {
    clearInterval(this.ticker);
    for (const { umpire } of this.rooms.values()) umpire.stop();
  }

  private refresh(room: Room, seq?: number): void {
    room.refresh(seq).catch((error: unknown) => logFailure('A game was not updated', error));
  }

  private async load(id: string): Promise<Room> {
    const [first, ...rest] = await this.store.read(id, 0);
    if (first?.event.type !== 'start') throw notFound();
    const match = new Match(id, first.event, first.at);
    for (const entry of rest) match.add(entry);
    const room = this.add(match);
    // Time may have run out while nobody was looking.
    await room.umpire.callTime();
    return room;
  }

  private add(match: Match): Room {
    const { id } = match;
    const audience = new Audience((notice) => {
      this.store.announce({ ...notice, id, from: this.process });
    });
    const room = new Room(match, audience, this.store, this.bots);
    this.rooms.set(id, room);
    room.umpire.plan();
    return room;
  }

  private tick(): void {
    let place = this.ticks++;
    for (const [id, { audience, umpire, usedAt }] of this.rooms) {
      if (place++ % SLICES !== 0) continue;
      if (!audience.isEmpty) audience.beat();
      else if (!umpire.thinking && usedAt + IDLE_MS < Date.now()) {
        umpire.stop();
        this.rooms.delete(id);
      }
    }
  }
}
