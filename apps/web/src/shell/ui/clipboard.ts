import { notify } from './messages.js';

/** A page on plain http has no `navigator.clipboard`, and only the older command can copy there. */
function copyByCommand(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  document.addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works on plain http
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (!copied) throw new Error('The browser refused.');
}

/** Copies `text` and says "<what> copied", or that the browser would not. */
export function copyText(text: string, what: string): void {
  const copy = async () =>
    isSecureContext ? navigator.clipboard.writeText(text) : copyByCommand(text);
  copy().then(
    () => notify(`${what} copied.`),
    () => notify('The browser did not allow copying. Select the text and copy it.', 'error'),
  );
}
