import { Download } from 'lucide-react';
import { useState } from 'react';
import { usePersistence } from '../persistence.js';
import { useStored, write } from '../storage.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Notice } from '../ui/messages.js';
import { downloadBackup } from './backup.js';
import { useSaves } from './store.js';

/** Not a setting, which a backup would carry to a browser whose user has not been told. */
const toldKey = 'told/storage';

/** Says, until it is answered, that the browser may delete the games, and how to keep them. */
export function StorageNotice() {
  const told = useStored(toldKey) !== undefined;
  const persistent = usePersistence();
  // Safari spares a site that was opened from the Home Screen.
  const installed = matchMedia('(display-mode: standalone)').matches;
  return told || persistent !== false || installed ? null : <Offer />;
}

function Offer() {
  const [open, setOpen] = useState(false);
  const dismiss = () => write(toldKey, 'true');
  if (useSaves().length === 0) return null;

  return (
    <>
      <Notice>
        <div className="offer">
          <p>This browser may delete your games. Safari does after seven days without a visit.</p>
          <Button onClick={() => setOpen(true)}>Keep them safe</Button>
          <Button variant="quiet" onClick={dismiss}>
            Got it
          </Button>
        </div>
      </Notice>
      {open && (
        <Dialog title="Keep your games safe" onClose={dismiss}>
          <p>A backup holds every game in one file. Restore it under Saved, on the home page.</p>
          <Button variant="primary" icon={Download} onClick={downloadBackup}>
            Download a backup
          </Button>
          <h3>Add this site to the Home Screen</h3>
          <p>
            Games played from there are kept. On an iPhone or iPad, choose Share and then Add to
            Home Screen. It starts empty, so restore your backup in it. In other browsers, choose
            Install in the menu.
          </p>
        </Dialog>
      )}
    </>
  );
}
