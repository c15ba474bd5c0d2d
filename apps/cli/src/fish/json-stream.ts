import { limits } from '@games/fish';
import { JSONParser } from '@streamparser/json';
import { InputError } from '../shell/errors.js';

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
  const fault = (problem: string) => new InputError(`Value ${count + 1} of ${source} ${problem}.`);

  /** Gives the values that a step of the parser completes, also those before a fault. */
  function* after(step: () => void, problem: (error: unknown) => string): Generator {
    let failure: string | undefined;
    try {
      step();
    } catch (error) {
      failure = problem(error);
    }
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
    yield* after(() => parser.write(chunk), notJson);
  }
  yield* after(
    () => parser.end(),
    () => 'is cut short',
  );
}

/** The parser's messages also name its own states, which mean nothing to a user. */
function notJson(error: unknown): string {
  const found = /Unexpected (?:\w+ \()?(".{1,20}?"|[\w.-]{1,20}(?=\)))/s.exec(String(error));
  return found ? `is not JSON: unexpected ${found[1]!}` : 'is not JSON';
}
