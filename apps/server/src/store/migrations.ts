import { Migrator, type Kysely, type Migration } from 'kysely';

/** The tables as the last migration leaves them. */
export interface Tables {
  events: {
    game_id: string;
    seq: number;
    /** An ISO 8601 time. */
    stored_at: string;
    /** A `GameEvent` as JSON. */
    event: string;
  };
}

/** In the order of their names. One that has been released never changes. */
const migrations: Record<string, Migration> = {
  '001-events': {
    up: (db) =>
      db.schema
        .createTable('events')
        .ifNotExists()
        .addColumn('game_id', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('stored_at', 'text', (column) => column.notNull())
        .addColumn('event', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('events_key', ['game_id', 'seq'])
        .execute(),
  },
};

/** Brings a database up to date. One that a later version has migrated is refused untouched. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
}
