import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { InputError } from './errors.js';

/** The most characters in one value, with the white space before it. */
const MAX_LENGTH = 1_000_000;
/** The deepest nesting of arrays and objects. A call of the Fish protocol needs seven. */
const MAX_DEPTH = 100;
const LONGEST_QUOTE = 20;

const FIRST_TOKEN = /^(?:"(?:\\.|[^"\\])*"|-?\d[-+.\deE]*|true|false|null|.)/;

/** Turns text into values as it arrives, and says in a user's words what is wrong with it. */
class JsonReader {
  /** The values that are whole, and not yet taken. */
  readonly ready: unknown[] = [];
  readonly #tokenizer = new Tokenizer();
  readonly #parser = new TokenParser({ separator: '', paths: ['$'] });
  #depth = 0;
  #lineNumber = 1;
  #bytesRead = 0;
  /** Where the latest token starts, in bytes, and whether it was in its place. */
  #tokenAt = -1;
  #wasTokenTaken = true;

  constructor() {
    this.#parser.onValue = ({ value }) => this.ready.push(value);
    this.#tokenizer.onToken = (parsed) => {
      const { token } = parsed;
      if (token === TokenType.LEFT_BRACKET || token === TokenType.LEFT_BRACE) this.#depth++;
      if (token === TokenType.RIGHT_BRACKET || token === TokenType.RIGHT_BRACE) this.#depth--;
      if (this.#depth > MAX_DEPTH) throw new RangeError('Too deep.');
      this.#tokenAt = parsed.offset;
      this.#wasTokenTaken = false;
      this.#parser.write(parsed);
      this.#wasTokenTaken = true;
    };
  }

  /** Reads more text, and gives the fault in it if there is one. */
  write(chunk: string): string | undefined {
    const bytes = Buffer.from(chunk);
    try {
      this.#tokenizer.write(bytes);
    } catch {
      if (this.#depth > MAX_DEPTH) return `is nested deeper than the limit of ${MAX_DEPTH} levels`;
      return `is not JSON: ${this.#describeFault(bytes)}`;
    }
    this.#bytesRead += bytes.length;
    this.#lineNumber += chunk.split('\n').length - 1;
    return undefined;
  }

  /** Gives the fault if the text stops inside a value. */
  end(): string | undefined {
    try {
      this.#tokenizer.end();
      this.#parser.end();
      return undefined;
    } catch {
      return 'is cut short';
    }
  }

  /** The fault is the latest token if that was out of place, and otherwise the text after it. */
  #describeFault(bytes: Buffer): string {
    const start = this.#tokenAt - this.#bytesRead;
    const fromToken = bytes.toString('utf8', Math.max(0, start));
    const token = start < 0 ? '' : FIRST_TOKEN.exec(fromToken)![0];
    const rest = this.#wasTokenTaken ? fromToken.slice(token.length).trimStart() : fromToken;
    const word = this.#wasTokenTaken || token === '' ? rest.split(/\s/, 1)[0]! : token;
    const text = bytes.toString();
    const line = this.#lineNumber + text.slice(0, text.length - rest.length).split('\n').length - 1;
    const quote = word === '' ? 'text' : JSON.stringify(word.slice(0, LONGEST_QUOTE));
    return `unexpected ${quote} on line ${line}`;
  }
}

/**
 * The JSON values in a stream of text, each as soon as it is whole, however they are framed.
 * Nothing is read ahead of the caller, so a flood costs no memory. `source` names the stream in
 * errors.
 */
export async function* jsonValues(
  chunks: AsyncIterable<string>,
  source: string,
  maxLength = MAX_LENGTH,
): AsyncGenerator<unknown, void> {
  const reader = new JsonReader();
  let count = 0;
  let pending = 0;
  const refusal = (fault: string) => new InputError(`Value ${count + 1} of ${source} ${fault}.`);

  /** Gives the values that are whole, also those before a fault. */
  function* after(fault: string | undefined): Generator {
    count += reader.ready.length;
    if (reader.ready.length > 0) pending = 0;
    yield* reader.ready.splice(0);
    if (fault) throw refusal(fault);
  }

  for await (const chunk of chunks) {
    pending += chunk.length;
    if (pending > maxLength) throw refusal(`is longer than the limit of ${maxLength} characters`);
    yield* after(reader.write(chunk));
  }
  yield* after(reader.end());
}
