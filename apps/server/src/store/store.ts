import { Kysely, sql } from 'kysely';
import { logFailure } from '../log.js';
import type { Entry, GameEvent } from '../match/events.js';
import type { Backend, Listener, Notice } from './backend.js';
import { migrate, type Tables } from './migrations.js';

interface Append {
  readonly row: Tables['events'];
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

const ROWS_PER_COMMIT = 64;

/** The events of every game. Appends that arrive together share one commit, and one wait for the disk. */
export class Store {
  private readonly backend: Backend;
  private readonly db: Kysely<Tables>;
  private readonly waiting: Append[] = [];
  private writing: Promise<void> | undefined;

  constructor(backend: Backend) {
    this.backend = backend;
    this.db = new Kysely({ dialect: backend.dialect });
  }

  async open(listener: Listener): Promise<void> {
    await migrate(this.db);
    await this.backend.notices?.listen(listener);
  }

  /** A game's events from a number on. */
  async read(id: string, from: number): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('events')
      .select(['seq', 'stored_at', 'event'])
      .where('game_id', '=', id)
      .where('seq', '>=', from)
      .orderBy('seq')
      .execute();
    return rows.map(({ seq, stored_at, event }) => ({
      seq,
      at: Date.parse(stored_at),
      event: JSON.parse(event) as GameEvent,
    }));
  }

  /** Resolves once an entry is durable, or to `false` if another has taken its number. */
  append(id: string, { seq, at, event }: Entry): Promise<boolean> {
    const stored_at = new Date(at).toISOString();
    const row = { game_id: id, seq, stored_at, event: JSON.stringify(event) };
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      this.writing ??= this.writeAll();
    });
  }

  /** Tells the other processes, if there can be any. */
  announce(notice: Notice): void {
    this.backend.notices?.send(notice).catch((error: unknown) => {
      logFailure('The other servers were not told who is present', error);
    });
  }

  /** Rejects if the database does not answer. */
  async ping(): Promise<void> {
    await sql`select 1`.execute(this.db);
  }

  async close(): Promise<void> {
    await this.writing;
    await this.backend.notices?.close();
    await this.db.destroy();
  }

  private async writeAll(): Promise<void> {
    do {
      // The requests that have already come in get to join this commit.
      await new Promise(setImmediate);
      const batch = this.waiting.splice(0, ROWS_PER_COMMIT);
      try {
        const stored = await this.insert(batch.map(({ row }) => row));
        for (const { row, resolve } of batch) resolve(stored.delete(`${row.game_id} ${row.seq}`));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.waiting.length > 0);
    this.writing = undefined;
  }

  private async insert(rows: Tables['events'][]): Promise<Set<string>> {
    const { notices } = this.backend;
    // Two processes that insert in one order cannot deadlock.
    rows.sort((a, b) => Number(a.game_id > b.game_id) - Number(a.game_id < b.game_id));
    const stored = await this.db
      .insertInto('events')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning(['game_id', 'seq', ...(notices ? [notices.onInsert.as('announced')] : [])])
      .execute();
    return new Set(stored.map(({ game_id, seq }) => `${game_id} ${seq}`));
  }
}
