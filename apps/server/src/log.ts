import { escapeControls, messageOf } from '@games/core';

/** Writes a line to stderr. It must hold no token, no invitation, no game's id and no move. */
export function log(line: string): void {
  console.error(`${new Date().toISOString()} ${escapeControls(line)}`);
}

/** Logs a failure by its message alone, since a database's details quote the rows. */
export function logFailure(what: string, error: unknown): void {
  log(`${what}: ${messageOf(error)}`);
}
