import type { Stored } from '@games/client/protocol';
import { GameError } from '@games/core';
import type { BotPool } from '../bots/pool.js';
import { limits } from '../limits.js';
import { checkAllowance, join, takeStep, type Decision } from '../match/decisions.js';
import type { GameEvent, Sender } from '../match/events.js';
import type { Match } from '../match/match.js';
import { snapshotOf } from '../match/snapshot.js';
import { rematchOf } from '../match/start.js';
import { conflict, Refused } from '../refusal.js';
import type { Store } from '../store/store.js';
import type { Audience } from './audience.js';
import { Umpire } from './umpire.js';

/**
 * A match in memory, kept in step with the store. A change is decided, stored, and only then
 * taken in and pushed. If another process has stored something first, the room catches up and
 * decides again, so the store's key is the only lock.
 */
export class Room {
  readonly match: Match;
  readonly audience: Audience;
  readonly umpire: Umpire;
  usedAt = Date.now();
  private readonly store: Store;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(match: Match, audience: Audience, store: Store, bots: BotPool) {
    this.match = match;
    this.audience = audience;
    this.store = store;
    this.umpire = new Umpire(match, bots, (step, version) =>
      this.change(() => (match.version === version ? takeStep(match, step) : undefined)),
    );
  }

  /** The JSON that a seat or a spectator gets. */
  readonly textFor = (seat: number | null): string =>
    JSON.stringify(snapshotOf(this.match, seat, this.umpire.deadline()));

  /** Takes in what other processes have stored, unless the event `seq` is known by then. */
  refresh(seq = Infinity): Promise<void> {
    return this.inTurn(() => (seq < this.match.length ? Promise.resolve() : this.catchUp()));
  }

  /** Gives the next free seat to the hash of a token, unless it has one. */
  async join(name: string, token: string): Promise<number> {
    const { match } = this;
    await this.change(() => (match.tokens.includes(token) ? undefined : join(match, name, token)));
    return match.tokens.indexOf(token);
  }

  /** Carries out a request once, however often it is sent, and gives each copy the same answer. */
  async request(by: Sender, decide: () => Decision): Promise<Stored> {
    const account = this.match.accountOf(by.seat);
    await this.change(() => {
      if (account.answers.has(by.key)) return undefined;
      checkAllowance(this.match, by.seat);
      try {
        const { event, state } = decide();
        return { event: { ...event, by }, state };
      } catch (error) {
        if (!(error instanceof GameError || error instanceof Refused)) throw error;
        const { code, message } = error as Refused;
        if (account.refusals >= limits.refusalsPerSeat) throw conflict(code, message);
        return { event: { type: 'refusal', code, message, by } };
      }
    });
    const answer = account.answers.get(by.key)!;
    if ('code' in answer) throw conflict(answer.code, answer.message);
    return answer;
  }

  /** Stores what `decide` gives, if anything. */
  private change(decide: () => Decision<GameEvent> | undefined): Promise<void> {
    const { match, store } = this;
    return this.inTurn(async () => {
      for (let decision; (decision = await this.decideOnLatest(decide));) {
        const { event, state } = decision;
        const at = Date.now();
        if (event.type === 'rematch' && event.id) {
          await store.append(event.id, { seq: 0, at, event: rematchOf(match) });
        }
        const { length: seq, version } = match;
        if (await store.append(match.id, { seq, at, event })) {
          match.add({ seq, at, event }, state);
          if (match.version > version) this.publish(false);
          return;
        }
        await this.catchUp();
      }
    });
  }

  /** A refusal that is thrown never meets the store's key, so it must not rest on an old match. */
  private async decideOnLatest<Result>(decide: () => Result): Promise<Result> {
    try {
      return decide();
    } catch (error) {
      const { length } = this.match;
      await this.catchUp();
      if (this.match.length === length) throw error;
      return this.decideOnLatest(decide);
    }
  }

  private async catchUp(): Promise<void> {
    const { match } = this;
    for (const entry of await this.store.read(match.id, match.length)) {
      const { version } = match;
      match.add(entry);
      if (match.version > version) this.publish(true);
    }
  }

  private publish(elsewhere: boolean): void {
    this.usedAt = Date.now();
    this.audience.push(this.textFor);
    this.umpire.plan(elsewhere);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
