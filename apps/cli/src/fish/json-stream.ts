import { limits } from '@games/fish';
import { JSONParser } from '@streamparser/json';
import { InputError } from '../shell/errors.js';

const LONGEST_QUOTE = 20;

/**
 * The JSON values in a stream of text, each as soon as it is whole, however they are framed.
 * `source` names the stream in errors.
 */
export async function* jsonValues(
  chunks: AsyncIterable<string>,
  source: string,
): AsyncGenerator<unknown, void> {
  const parser = new JSONParser({ separator: '', paths: ['$'] });
  const ready: unknown[] = [];
  parser.onValue = ({ value }) => ready.push(value);
  let count = 0;
  let pending = 0;
  let lineNumber = 1;
  const fault = (problem: string) => new InputError(`Value ${count + 1} of ${source} ${problem}.`);

  /** Writes line by line, since the parser does not say where most faults are. */
  function write(chunk: string): string | undefined {
    // Blank lines go with the line before them, so that a flood of them is one write.
    for (const line of chunk.match(/[^\n]*[ \t\r\n]*/g)!) {
      try {
        parser.write(line);
      } catch (error) {
        return `is not JSON: ${unexpectedIn(line, error)} on line ${lineNumber}`;
      }
      lineNumber += line.split('\n').length - 1;
    }
    return undefined;
  }

  function end(): string | undefined {
    try {
      parser.end();
      return undefined;
    } catch {
      return 'is cut short';
    }
  }

  /** Gives the values that the parser has completed, also those before a fault. */
  function* after(failure: string | undefined): Generator {
    count += ready.length;
    if (ready.length > 0) pending = 0;
    yield* ready.splice(0);
    if (failure) throw fault(failure);
  }

  for await (const chunk of chunks) {
    pending += chunk.length;
    if (pending > limits.textLength) {
      throw fault(`is longer than the limit of ${limits.textLength} characters`);
    }
    yield* after(write(chunk));
  }
  yield* after(end());
}

/** The parser's messages give a lone byte or a token, and states that mean nothing to a user. */
function unexpectedIn(line: string, error: unknown): string {
  const [, byte, token] =
    /chunk position "(\d+)"|Unexpected \w+ \((.*)\)/s.exec(String(error)) ?? [];
  if (byte === undefined) return `unexpected ${token?.slice(0, LONGEST_QUOTE) ?? 'text'}`;
  const rest = Buffer.from(line).toString('utf8', Number(byte));
  return `unexpected ${JSON.stringify(rest.split(/(?<=.)\s/s, 1)[0]!.slice(0, LONGEST_QUOTE))}`;
}
