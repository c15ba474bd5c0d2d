import { createReadStream } from 'node:fs';
import type { Refusal, Variant } from '@games/bowling';
import { streamGames, type Entry } from '@games/bowling/league';
import { fileError, InputError, isInputError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import type { Terminal } from '../shell/terminal.js';

function report(message: string, terminal: Terminal): void {
  terminal.err.clearLine();
  terminal.fail(message);
}

/** The games of a file, in batches as it is read; `-` is stdin. */
export async function* gamesIn(
  file: string,
  variant: Variant | undefined,
  terminal: Terminal,
): AsyncGenerator<Entry[]> {
  const name = inputName(file);
  const bytes: AsyncIterable<Uint8Array> = file === '-' ? terminal.stdin : createReadStream(file);
  let games = 0;
  try {
    for await (const entries of streamGames(bytes, { rules: variant })) {
      games += entries.length;
      yield entries;
    }
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`${name}: ${error.message}`)
      : fileError('read', name, error);
  }
  if (games === 0) report(`${name} has no games.`, terminal);
}

/** Reports a bad row as `season.csv:12: Ann: Frame 3, ball 2: …`. */
export function reportRow(
  file: string,
  { line, bowler }: Entry,
  { message }: Refusal,
  terminal: Terminal,
): void {
  const who = bowler === undefined ? '' : `${bowler.slice(0, 60)}: `;
  report(`${inputName(file)}:${line ?? ''}: ${who}${message}`, terminal);
}
