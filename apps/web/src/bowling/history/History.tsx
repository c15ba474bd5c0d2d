import { formatGames } from '@games/bowling/league';
import { Download } from 'lucide-react';
import {
  Button,
  download,
  href,
  Notice,
  Page,
  readable,
  SaveList,
  useSaves,
} from '../../shell/index.js';
import { format } from '../format.js';
import { gamesOn } from './games.js';
import { ImportButton } from './ImportButton.js';
import { gamesIn, importFormat, type Import } from './imports.js';
import { Standings } from './Standings.js';

/** Every finished game on this device. */
export function History() {
  const files = useSaves('bowling', importFormat.route);
  const sheets = useSaves('bowling', format.route).filter(({ entry }) => entry?.finished ?? true);
  const imports = files.map(({ stored }) => readable(importFormat, stored));
  const saves = sheets.map(({ stored }) => readable(format, stored));

  // Oldest first. A file's dates are only labels, so its games count as before those bowled here.
  const games = [
    ...imports.toReversed().flatMap((file) => (file ? gamesIn(file) : [])),
    ...saves.toReversed().flatMap((save) => (save ? gamesOn(save) : [])),
  ];
  const exportAll = () => download('bowling.csv', formatGames(games), 'text/csv');

  return (
    <Page title="Bowling history" back={href('bowling')} className="bowl-history">
      {[...imports, ...saves].includes(undefined) && (
        <Notice tone="error">
          Something saved cannot be read, and is in none of these figures. It has been left
          untouched in the list below.
        </Notice>
      )}
      <div className="row bowl-files">
        <ImportButton known={games} />
        <Button icon={Download} disabled={games.length === 0} onClick={exportAll}>
          Export CSV
        </Button>
      </div>
      {games.length > 0 ? (
        <Standings games={games} />
      ) : (
        <div className="empty stack">
          <h2>No finished games yet</h2>
          <p>Bowl a game, or import your league’s spreadsheet, to see averages and charts here.</p>
        </div>
      )}
      {sheets.length + files.length > 0 && (
        <section className="stack" aria-labelledby="sheets">
          <h2 id="sheets">Sheets and files</h2>
          <SaveList items={[...files, ...sheets]} />
        </section>
      )}
    </Page>
  );
}

/** The standings of one imported file alone. */
export function ImportedFile({ file }: { file: Import }) {
  const games = gamesIn(file);
  return (
    <Page title={file.fileName} back={href('bowling', 'history')} className="bowl-history">
      {games.length > 0 ? <Standings games={games} /> : <p className="empty">It has no games.</p>}
    </Page>
  );
}
