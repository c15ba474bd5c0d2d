import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { useCatalog } from '../catalog.js';
import { usePersistence } from '../persistence.js';
import { downloadBackup, restoreBackup, type Restored } from '../saves/backup.js';
import { OpenButton } from '../saves/OpenButton.js';
import { useSaves, useUnfinished } from '../saves/store.js';
import { SaveList } from '../saves/SaveList.js';
import { Button, FileButton } from '../ui/Button.js';
import { Notice } from '../ui/messages.js';
import { Page } from '../ui/Page.js';

/** Every saved game, and the backup of them all. */
export function Library() {
  const saves = useSaves();
  const groups = Object.entries({
    Damaged: saves.filter(({ entry }) => !entry),
    'In progress': useUnfinished(),
    Finished: saves.filter(({ entry }) => entry?.finished),
  }).filter(([, items]) => items.length > 0);

  return (
    <Page title="Saved games" className="library">
      <Backup />
      {groups.map(([title, items]) => (
        <section key={title} className="stack" aria-label={title}>
          <h2>{title}</h2>
          <SaveList items={items} />
        </section>
      ))}
      {groups.length === 0 && (
        <p className="empty">No games yet. Each one you start is saved here after every move.</p>
      )}
    </Page>
  );
}

function Backup() {
  const catalog = useCatalog();
  const [restored, setRestored] = useState<Restored>();
  const persistent = usePersistence();
  const restore = async (file: File) =>
    setRestored(await restoreBackup(catalog, await file.text()));

  return (
    <section className="card stack" aria-labelledby="backup">
      <h2 id="backup">Kept on this device</h2>
      <p className="muted">
        {persistent
          ? 'The browser has agreed to keep your games until you clear its data.'
          : 'The browser may delete your games when space runs short, and Safari does after seven days without a visit.'}{' '}
        A backup holds everything in one file, and restoring it never replaces a newer game.
      </p>
      <div className="row">
        <Button variant="primary" icon={Download} onClick={downloadBackup}>
          Back up everything
        </Button>
        <FileButton icon={Upload} accept=".json,application/json" onFile={restore}>
          Restore a backup
        </FileButton>
        <OpenButton />
      </div>
      <div role="status" className="stack">
        {restored && <RestoreReport {...restored} />}
      </div>
    </section>
  );
}

function RestoreReport({ counts, unsaved, failures }: Restored) {
  const parts = [
    [counts.added, 'added'],
    [counts.updated, 'brought up to date'],
    [counts.known, 'already here'],
    [counts.behind, 'left alone (newer here)'],
    [counts.copied, 'kept beside a different version'],
  ] as const;
  const report = parts.filter(([count]) => count > 0).map(([count, what]) => `${count} ${what}`);
  return (
    <>
      <Notice>Games restored: {report.join('; ') || 'none'}.</Notice>
      {unsaved > 0 && (
        <Notice tone="error">
          {unsaved} could not be stored, and will be gone when this tab closes. Keep the backup.
        </Notice>
      )}
      {failures.length > 0 && (
        <Notice tone="error">
          {failures.length} could not be read. {failures.slice(0, 3).join(' ')}
        </Notice>
      )}
    </>
  );
}
