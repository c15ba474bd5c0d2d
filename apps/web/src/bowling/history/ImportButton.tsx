import { presets, type Variant } from '@games/bowling';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  Dialog,
  FileButton,
  Notice,
  notify,
  Select,
  storeSave,
} from '../../shell/index.js';
import { variants } from '../format.js';
import { useVariant } from '../start/VariantChoice.js';
import { countGames } from '../wording.js';
import { newGames, readLeague, type PastGame, type Reading } from './games.js';
import { createImport, importFormat } from './imports.js';

/** Some 20,000 games, which as notation take a third of a browser's storage. */
const maxBytes = 2_000_000;
const faultsShown = 50;
const options = variants.map((value) => ({ value, label: presets[value].name }));

interface Preview extends Reading {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly rules: Variant;
}

/** Reads a league file, shows what it holds, and adds its games to those `known`. */
export function ImportButton({ known }: { known: readonly PastGame[] }) {
  const [usualRules] = useVariant();
  const [preview, setPreview] = useState<Preview>();
  const show = (name: string, bytes: Uint8Array, rules: Variant) =>
    setPreview({ name, bytes, rules, ...readLeague(bytes, rules) });

  async function read(file: File) {
    if (file.size > maxBytes) {
      throw new Error(`The limit here is ${maxBytes / 1e6} MB; “games bowling stats” has none.`);
    }
    show(file.name, new Uint8Array(await file.arrayBuffer()), usualRules);
  }

  return (
    <>
      <FileButton icon={Upload} accept=".csv,.tsv,.txt,text/csv" onFile={read}>
        Import CSV
      </FileButton>
      {preview && (
        <ImportDialog
          {...preview}
          fresh={newGames(preview.games, known)}
          onRules={(rules) => show(preview.name, preview.bytes, rules)}
          onClose={() => setPreview(undefined)}
        />
      )}
    </>
  );
}

interface DialogProps extends Preview {
  fresh: readonly PastGame[];
  onRules: (rules: Variant) => void;
  onClose: () => void;
}

function ImportDialog(props: DialogProps) {
  const { name, rules, games, faults, doubts, fresh, onRules, onClose } = props;
  const repeats = games.length - fresh.length;
  function take(taken: readonly PastGame[]) {
    onClose();
    storeSave(importFormat, createImport(name, taken));
    notify(`${countGames(taken.length)} imported.`);
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <p>
        {games.length > 0
          ? `${countGames(games.length)} can be counted.`
          : 'This file has no game that can be counted.'}{' '}
        {repeats > 0 && `${countGames(repeats)} ${repeats > 1 ? 'are' : 'is'} here already.`}
      </p>
      <Select
        label="Kind of bowling"
        hint="For rows that do not name one."
        options={options}
        value={rules}
        onChange={onRules}
      />
      {doubts.length > 0 && <Notice>{doubts.join(' ')}</Notice>}
      {faults.length > 0 && (
        <Notice tone="error">
          <strong>{countGames(faults.length)} left out</strong>
          <ul className="bowl-faults" tabIndex={0} aria-label="Rows left out">
            {faults.slice(0, faultsShown).map((fault, index) => (
              <li key={index}>{fault}</li>
            ))}
            {faults.length > faultsShown && <li>And {faults.length - faultsShown} more.</li>}
          </ul>
        </Notice>
      )}
      <div className="row">
        <Button variant="primary" disabled={fresh.length === 0} onClick={() => take(fresh)}>
          Import {countGames(fresh.length)}
        </Button>
        {repeats > 0 && <Button onClick={() => take(games)}>Import repeats too</Button>}
      </div>
    </Dialog>
  );
}
