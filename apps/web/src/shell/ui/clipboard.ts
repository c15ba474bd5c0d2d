import { notify } from './messages.js';

/** Copies `text` and says "<what> copied", or that the browser would not. */
export function copyText(text: string, what: string): void {
  const copy = async () => navigator.clipboard.writeText(text);
  copy().then(
    () => notify(`${what} copied.`),
    () => notify('The browser did not allow copying. Select the text and copy it.', 'error'),
  );
}
