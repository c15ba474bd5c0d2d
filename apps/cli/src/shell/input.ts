import { createReadStream } from 'node:fs';
import { fileError, InputError } from './errors.js';
import type { Terminal } from './terminal.js';

/** What messages call a file argument. */
export function inputName(file: string): string {
  return file === '-' ? 'stdin' : file;
}

/** The text of a UTF-8 file, piece by piece as it arrives; `-` is stdin. */
export async function* readChunks(file: string, terminal: Terminal): AsyncGenerator<string> {
  const bytes: AsyncIterable<Uint8Array> = file === '-' ? terminal.stdin : createReadStream(file);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    decoder.decode();
  } catch (error) {
    throw fileError('read', inputName(file), error);
  }
}

/** A whole file's text. Reading stops as soon as it passes `limit` characters. */
export async function readText(file: string, limit: number, terminal: Terminal): Promise<string> {
  let text = '';
  for await (const chunk of readChunks(file, terminal)) {
    text += chunk;
    if (text.length > limit) {
      throw new InputError(`${inputName(file)} is longer than the limit of ${limit} characters.`);
    }
  }
  return text;
}

/**
 * A file's lines as they arrive. Reading stops as soon as one passes `limit` characters.
 * `onLine` is told, before each, whether the next one has arrived too.
 */
export async function* readLines(
  file: string,
  limit: number,
  terminal: Terminal,
  onLine?: (isFollowed: boolean) => void,
): AsyncGenerator<string> {
  let number = 1;
  const checked = (line: string): string => {
    if (line.length <= limit) return line;
    const place = `Line ${number} of ${inputName(file)}`;
    throw new InputError(`${place} is longer than the limit of ${limit} characters.`);
  };

  let rest = '';
  for await (const chunk of readChunks(file, terminal)) {
    const lines = (rest + chunk).split(/\r?\n/);
    rest = lines.pop()!;
    for (const [i, line] of lines.entries()) {
      onLine?.(i + 1 < lines.length);
      yield checked(line);
      number++;
    }
    checked(rest);
  }
  if (rest) yield rest;
}
