import { messageOf } from '../../shell/index.js';

/** What a task returns, or the sentence that it throws. */
export function attempt<T>(task: () => T): { value?: T; error?: string } {
  try {
    return { value: task() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
