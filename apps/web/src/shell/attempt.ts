import { messageOf } from './ui/messages.js';

type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** What a task returns, or the sentence that it throws. */
export function attempt<T>(task: () => T): Attempt<T> {
  try {
    return { value: task() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
