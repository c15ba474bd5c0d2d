import type { ColumnReading, DateOrder } from '@games/bowling/league';
import type { ReactNode } from 'react';
import { Button, Dialog, Notice, Select } from '../../../shell/index.js';
import { Columns } from './Columns.js';
import './import.css';
import type { Upload } from './ImportButton.js';
import { Lines } from './Lines.js';
import type { Preview } from './preview.js';

const dateOrders = [
  { value: '', label: 'Choose…', disabled: true },
  { value: 'day-first', label: 'Day first: 3/4 is 3 April' },
  { value: 'month-first', label: 'Month first: 3/4 is March 4' },
] as const;

interface Props {
  upload: Upload;
  readings: readonly ColumnReading[] | undefined;
  /** What a column can be for, if not scores. */
  roles?: readonly string[];
  preview: Preview | undefined;
  /** Why there is no preview. */
  error: string | undefined;
  /** How the file writes dates. It is asked only where the dates leave it open. */
  dates?: readonly [DateOrder | undefined, (order: DateOrder) => void];
  /** Missing while nothing would change. */
  onImport: (() => void) | undefined;
  otherButton?: ReactNode;
  /** More fields. */
  children?: ReactNode;
}

/** Shows how a file is read and what it would add and change, before it does. */
export function ImportDialog(props: Props) {
  const { upload, readings, roles, preview, error, dates, onImport, otherButton, children } = props;
  const { sheets, sheet } = upload;
  const questions = preview?.questions ?? [];
  const asksDates = dates?.[0] ?? questions.some(({ code }) => code === 'ambiguous-dates');

  return (
    <Dialog title={upload.name} onClose={upload.close}>
      <div className="league-fields league-import">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            options={sheets.map(({ name }, value) => ({ value, label: name }))}
            value={sheets.indexOf(sheet)}
            onChange={(index) => upload.change({ sheet: sheets[index]!, columns: {} })}
          />
        )}
        {children}
        {dates && asksDates && (
          <Select
            label="Dates"
            options={dateOrders}
            value={dates[0] ?? ''}
            onChange={(order) => order && dates[1](order)}
          />
        )}
      </div>
      <Columns upload={upload} readings={readings} roles={roles} />
      {!preview ? (
        <Notice tone="error">{error}</Notice>
      ) : questions.length > 0 ? (
        <Notice tone="error">{questions.map(({ message }) => message).join(' ')}</Notice>
      ) : (
        <Outcome {...preview} />
      )}
      <div className="row">
        <Button variant="primary" disabled={!onImport || questions.length > 0} onClick={onImport}>
          Import
        </Button>
        {otherButton}
      </div>
    </Dialog>
  );
}

function Outcome({ summary, changes, faults, doubts }: Preview) {
  return (
    <>
      <p role="status">
        <strong>{summary}</strong>
      </p>
      {Object.entries(changes).map(([title, lines]) => (
        <Lines key={title} title={title} lines={lines} />
      ))}
      {doubts.length > 0 && <Notice>{doubts.join(' ')}</Notice>}
      {faults.length > 0 && (
        <Notice tone="error">
          <Lines title="Left out" lines={faults} />
        </Notice>
      )}
    </>
  );
}
