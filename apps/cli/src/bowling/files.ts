import { createReadStream } from 'node:fs';
import type { Refusal, Variant } from '@games/bowling';
import { streamGames, type Entry } from '@games/bowling/league';
import { fileError, InputError, isInputError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import type { Terminal } from '../shell/terminal.js';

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
  try {
    yield* streamGames(bytesOf(file, terminal, onBytes), { rules: variant });
  } catch (error) {
    if (isInputError(error)) throw new InputError(`${inputName(file)}: ${error.message}`);
    throw fileError('read', inputName(file), error);
  }
}

/** A bad row as `season.csv:12: Ann: Frame 3, ball 2: …`. */
export function badRow(file: string, { line, bowler }: Entry, { message }: Refusal): string {
  const who = bowler === undefined ? '' : `${bowler.slice(0, 60)}: `;
  return `${inputName(file)}:${line ?? ''}: ${who}${message}`;
}
