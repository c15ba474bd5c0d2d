// Text from a file, a link or the clipboard, on its way to being a JSON value.
import { unexpected } from './arguments.js';
import type { ErrorClass } from './errors.js';

/** Text within a limit, without its byte-order mark and surrounding space. */
export function checkText(
  EngineError: ErrorClass,
  subject: string,
  text: unknown,
  limit: number,
): string {
  if (typeof text !== 'string') throw unexpected(EngineError, subject, 'text', text);
  if (text.length <= limit) return text.trim();
  const message = `The ${subject} is longer than the limit of ${limit} characters.`;
  throw new EngineError('limit-exceeded', message);
}

/** The value that checked text holds. */
export function parseJson(EngineError: ErrorClass, subject: string, text: string): unknown {
  if (text === '') throw new EngineError('not-json', `The ${subject} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Runtimes quote the text in their messages, so only the place is kept.
    const place = /position \d+/.exec(String(error));
    const message = `The ${subject} is not JSON, or has been cut short${place ? ` (at ${place[0]})` : ''}.`;
    throw new EngineError('not-json', message);
  }
}
