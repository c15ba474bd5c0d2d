import { formatGames, type Reconciliation } from '@games/bowling/league';
import { Download } from 'lucide-react';
import { useMemo } from 'react';
import {
  attempt,
  Button,
  download,
  href,
  Notice,
  Page,
  readable,
  Saved,
  SaveList,
  useSaves,
  type Format,
  type StoredSave,
} from '../../shell/index.js';
import { format } from '../format.js';
import { Lines } from '../league/files/Lines.js';
import { describeCorrections } from '../league/files/preview.js';
import { recordsOf, settle } from './games.js';
import { ImportFile } from './ImportFile.js';
import { importFormat, type Import } from './imports.js';
import { RenameList, useRenames } from './Renames.js';
import { Standings } from './Standings.js';

const opened = new WeakMap<StoredSave, unknown>();

/** The documents in some entries, oldest first. Each is parsed once, and a damaged one is missing. */
function documentsIn<S extends Import | ReturnType<typeof format.parse>>(
  kind: Format<S>,
  items: readonly StoredSave[],
): S[] {
  return items.toReversed().flatMap((item) => {
    if (!opened.has(item)) opened.set(item, readable(kind, item.stored));
    return (opened.get(item) as S | undefined) ?? [];
  });
}

/** Every finished game on this device. */
export function History() {
  const files = useSaves('bowling', importFormat.route);
  const sheets = useSaves('bowling', format.route).filter(({ entry }) => entry?.finished ?? true);
  const [renames] = useRenames();
  const [imports, saves] = [documentsIn(importFormat, files), documentsIn(format, sheets)];
  const records = recordsOf(imports, saves, renames);
  // If the files cannot be put together, the list below must still be there to delete one from.
  const { value: settled, error } = attempt(() => settle(records));
  const games = settled?.games ?? [];
  const exportAll = () => download('bowling.csv', formatGames(games), 'text/csv');

  return (
    <Page title="Bowling history" back={href('bowling')} className="bowl-history">
      {imports.length + saves.length < files.length + sheets.length && (
        <Notice tone="error">
          Something saved cannot be read, and is in none of these figures. It has been left
          untouched in the list below.
        </Notice>
      )}
      <div className="row bowl-files">
        <ImportFile records={records} />
        <Button icon={Download} disabled={games.length === 0} onClick={exportAll}>
          Export CSV
        </Button>
      </div>
      {settled ? <Figures settled={settled} /> : <Notice tone="error">{error}</Notice>}
      <RenameList />
      {sheets.length + files.length > 0 && (
        <section className="stack" aria-labelledby="sheets">
          <h2 id="sheets">Sheets and files</h2>
          <SaveList items={[...files, ...sheets]} />
        </section>
      )}
    </Page>
  );
}

function Figures({ settled: { games, faults, verdicts } }: { settled: Reconciliation }) {
  const leftOut = faults.map(({ source, bowler, error }) =>
    [source, bowler, error.message].filter(Boolean).join(': '),
  );
  return (
    <>
      {leftOut.length > 0 && (
        <Notice tone="error">
          <Lines title="Left out" lines={leftOut} />
        </Notice>
      )}
      {games.some(({ unbowled }) => !unbowled) ? (
        <Standings games={games} latest={verdicts.flat().at(-1)?.entry.variant} />
      ) : (
        <div className="empty stack">
          <h2>No finished games yet</h2>
          <p>Bowl a game, or import your league’s spreadsheet, to see averages and charts here.</p>
        </div>
      )}
      <Lines title="Corrected scores" lines={describeCorrections(verdicts.flat())} />
    </>
  );
}

/** The figures of one imported file alone. */
export function ImportedFile({ id }: { id: string }) {
  return (
    <Saved format={importFormat} id={id}>
      {({ save }) => <OneFile file={save} />}
    </Saved>
  );
}

function OneFile({ file }: { file: Import }) {
  const [renames] = useRenames();
  const settled = useMemo(() => settle(recordsOf([file], [], renames)), [file, renames]);
  return (
    <Page title={file.fileName} back={href('bowling', 'history')} className="bowl-history">
      <Figures settled={settled} />
    </Page>
  );
}
