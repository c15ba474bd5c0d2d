/** Text from a file, a link or the clipboard, on its way to being a JSON value. */
import { unexpected } from '../check.js';
import { FishError } from '../errors.js';
import { limits } from '../limits.js';

/** Text within the size limit, without its byte-order mark and surrounding space. */
export function checkText(
  text: unknown,
  subject: string,
  limit: number = limits.textLength,
): string {
  if (typeof text !== 'string') throw unexpected(subject, 'text', text);
  if (text.length <= limit) return text.trim();
  throw new FishError(
    'limit-exceeded',
    `The ${subject} is longer than the limit of ${limit} characters.`,
  );
}

/** The value that checked text holds. */
export function parseJson(text: string, subject: string): unknown {
  if (text === '') throw new FishError('not-json', `The ${subject} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Runtimes quote the text in their messages, so only the place is kept.
    const place = /position \d+/.exec(String(error));
    throw new FishError(
      'not-json',
      `The ${subject} is not JSON, or has been cut short${place ? ` (at ${place[0]})` : ''}.`,
    );
  }
}
