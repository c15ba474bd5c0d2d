import { columnRoles, readColumns, type ColumnReading } from '@games/bowling/league';
import { useMemo } from 'react';
import { attempt, Select } from '../../../shell/index.js';
import { contentOf, type Upload } from './ImportButton.js';

const columnsShown = 100;
const numbered = (word: string, count: number) =>
  Array.from({ length: count }, (_, i) => `${word} ${i + 1}`);
const scoreRoles = [...columnRoles, ...numbered('game', 8), ...numbered('frame', 10)];

interface Props {
  upload: Upload;
  /** What the reader took each column for, unless it refused the file. */
  readings: readonly ColumnReading[] | undefined;
  roles?: readonly string[] | undefined;
}

/** Says which column was taken for what, and lets the user overrule that. */
export function Columns({ upload, readings, roles = scoreRoles }: Props) {
  const columns = useMemo(() => {
    const found =
      readings ?? attempt(() => readColumns(contentOf(upload), { columns: upload.columns })).value;
    return found?.slice(0, columnsShown) ?? [];
  }, [upload, readings]);
  if (columns.length === 0) return null;

  const taken = columns.filter(({ role }) => role !== null);
  const ignored = columns.filter(({ role, title }) => role === null && title !== '');
  return (
    <div className="league-columns">
      {taken.length > 0 && (
        <p className="hint">
          Taken: {taken.map(({ title, role }) => describe(title, role!)).join(', ')}.
          {ignored.length > 0 && ` Ignored: ${ignored.map(({ title }) => title).join(', ')}.`}
        </p>
      )}
      {/* It opens for a file that cannot be read, and stays open while that is put right. */}
      <details className="help" open={!readings || Object.keys(upload.columns).length > 0}>
        <summary>Change the columns</summary>
        <div className="league-fields">
          {columns.map(({ title, role: read }, index) => {
            const isUnique = title && columns.filter((other) => other.title === title).length === 1;
            const key = isUnique ? title : `#${index + 1}`;
            const role = (Object.hasOwn(upload.columns, key) ? upload.columns[key] : read) ?? '';
            const options = [...new Set(['', ...roles, role])];
            return (
              <Select
                key={index}
                label={isUnique ? title : `${title} (column ${index + 1})`}
                options={options.map((value) => ({ value, label: value || 'ignored' }))}
                value={role}
                onChange={(chosen) => {
                  // A role has one column, so the latest word on it stands.
                  const others = Object.entries(upload.columns).filter(([, own]) => own !== chosen);
                  upload.change({
                    columns: { ...Object.fromEntries(others), [key]: chosen || null },
                  });
                }}
              />
            );
          })}
        </div>
      </details>
    </div>
  );
}

function describe(title: string, role: string): string {
  const bare = (text: string) => text.toLowerCase().replaceAll(' ', '');
  return bare(title) === bare(role) ? title : `${title || 'an untitled column'} as ${role}`;
}
