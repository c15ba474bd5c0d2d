import { presets, type Variant } from '@games/bowling';
import { readScores, type DateOrder } from '@games/bowling/league';
import { useMemo, useState } from 'react';
import { attempt, Button, notify, Select, storeSave, TextField } from '../../shell/index.js';
import { variants } from '../format.js';
import { contentOf, ImportButton, type Upload } from '../league/files/ImportButton.js';
import { ImportDialog } from '../league/files/ImportDialog.js';
import { hasUndated } from '../league/files/preview.js';
import { planFile, suggestNight, withVariant } from './file-plan.js';
import type { Records } from './games.js';
import { createImport, importFormat } from './imports.js';

const options = variants.map((value) => ({ value, label: presets[value].name }));

/** Reads a file of scores, shows what it holds beside the `records`, and adds it to them. */
export function ImportFile({ records }: { records: Records }) {
  return (
    <ImportButton label="Import a file" holding="scores">
      {(upload) => <FileDialog upload={upload} records={records} />}
    </ImportButton>
  );
}

function FileDialog({ upload, records }: { upload: Upload; records: Records }) {
  const [rules, setRules] = useState<Variant>('ten-pin');
  const [typedNight, setNight] = useState<string>();
  const [dates, setDates] = useState<DateOrder>();

  const { value: file, error } = useMemo(
    () =>
      attempt(() => {
        const { entries, columns } = readScores(contentOf(upload), {
          rules,
          columns: upload.columns,
        });
        const source = { name: upload.name, entries: withVariant(entries, rules) };
        const night = hasUndated(entries) ? suggestNight(records, source) : undefined;
        return { columns, source: { ...source, night } };
      }),
    [upload, records, rules],
  );
  const suggested = file?.source.night;
  const night = suggested && typedNight?.trim() ? typedNight.trim() : suggested;
  const { value: plan, error: refusal = error } = useMemo(
    () => attempt(() => file && planFile(records, { ...file.source, night, dates })),
    [file, records, night, dates],
  );
  const { games = [], added = 0, corrected = 0 } = plan ?? {};
  const isNews = added + corrected > 0;

  function keep() {
    upload.close();
    storeSave(importFormat, createImport({ name: upload.name, night, dates }, games));
    notify(`${upload.name} is imported.`);
  }

  return (
    <ImportDialog
      upload={upload}
      readings={file?.columns}
      preview={plan}
      error={refusal}
      dates={[dates, setDates]}
      onImport={isNews ? keep : undefined}
      otherButton={
        !isNews && games.length > 0 && <Button onClick={keep}>Keep this copy too</Button>
      }
    >
      <Select
        label="Kind of bowling"
        hint="For rows that do not name one."
        options={options}
        value={rules}
        onChange={setRules}
      />
      {suggested !== undefined && (
        <TextField
          label="Night"
          hint="A date, a week or any name, for rows that have none."
          maxLength={200}
          value={typedNight ?? suggested}
          onChange={setNight}
        />
      )}
    </ImportDialog>
  );
}
