import { createReadStream } from 'node:fs';
import type { Refusal, Variant } from '@games/bowling';
import { streamGames, type Entry } from '@games/bowling/league';
import { fileError, InputError, isInputError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import type { Terminal } from '../shell/terminal.js';

const HEADER_ADVICE =
  'No line is a game. A table needs a header in its first 20 lines, such as Bowler,Date,Score; "games bowling stats --help" lists the columns.';

function report(message: string, terminal: Terminal): void {
  terminal.err.clearLine();
  terminal.fail(message);
}

async function* bytesOf(file: string, terminal: Terminal, onBytes?: (count: number) => void) {
  const stream: AsyncIterable<Uint8Array> = file === '-' ? terminal.stdin : createReadStream(file);
  for await (const chunk of stream) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}

/** The games of a file, in batches as it is read; `-` is stdin. */
export async function* gamesIn(
  file: string,
  variant: Variant | undefined,
  terminal: Terminal,
  onBytes?: (count: number) => void,
): AsyncGenerator<Entry[]> {
  const name = inputName(file);
  let games = 0;
  let unreadable = 0;
  try {
    for await (const entries of streamGames(bytesOf(file, terminal, onBytes), { rules: variant })) {
      games += entries.length;
      for (const { error, bowler } of entries)
        if (error?.code === 'invalid-mark' && !bowler) unreadable++;
      yield entries;
    }
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`${name}: ${error.message}`)
      : fileError('read', name, error);
  }
  if (games === 0) report(`${name} has no games.`, terminal);
  else if (unreadable === games && games > 1) report(`${name}: ${HEADER_ADVICE}`, terminal);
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
