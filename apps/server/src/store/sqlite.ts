import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Backend } from './backend.js';

/** A SQLite file in a folder that only its owner can read, since it holds hidden fleets. */
export function sqlite(folder: string): Backend {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, 'games.sqlite');
  const connection = new Database(file);
  // With FULL, a commit has reached the disk by the time that it is acknowledged.
  connection.exec(
    'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL',
  );
  // Kysely prepares a statement for each query. There are few different ones, so they are kept.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare(sql) {
      if (!statements.has(sql)) statements.set(sql, connection.prepare(sql));
      return statements.get(sql)!;
    },
    close() {
      connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      connection.close();
    },
  };
  return { description: file, dialect: new SqliteDialect({ database }) };
}
