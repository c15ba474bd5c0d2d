import { GameError } from '@games/core';
import { readChunks } from './input.js';
import { jsonValues } from './json-stream.js';
import type { Terminal } from './terminal.js';

/** Prints one line of JSON for each JSON value on stdin. A bad value does not stop the others. */
export async function answerEach(
  answer: (input: unknown) => unknown,
  terminal: Terminal,
): Promise<void> {
  let number = 0;
  for await (const input of jsonValues(readChunks('-', terminal), 'stdin')) {
    number++;
    try {
      terminal.out.json(answer(input));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      terminal.out.json({ error });
      terminal.fail(`Value ${number} of stdin: ${error.message}`);
    }
    await terminal.out.drained();
  }
}
