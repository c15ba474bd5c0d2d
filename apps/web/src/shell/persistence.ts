// A browser may delete a site's storage unless it has agreed to keep it. Plain http pages and
// WebKitGTK have no way to ask.
import { useEffect, useState } from 'react';

const manager = () => (navigator as Partial<Navigator>).storage;

let asked = false;
/** The browser's last answer, with which a new page starts so that it does not jump. */
let lastAnswer: boolean | undefined;

/** Asks the browser, once, to keep this site's storage. Firefox puts the question to the user. */
export function askToPersist(): void {
  if (!asked)
    manager()
      ?.persist()
      .catch(() => undefined);
  asked = true;
}

/** Whether the browser has agreed to keep the storage: undefined until it has said. */
export function usePersistence(): boolean | undefined {
  const [granted, setGranted] = useState(lastAnswer);
  useEffect(() => {
    void Promise.resolve(manager()?.persisted() ?? false)
      .catch(() => false)
      .then((answer) => setGranted((lastAnswer = answer)));
  }, []);
  return granted;
}
