import {
  likelySheets,
  openSheets,
  type ColumnRoles,
  type Sheet,
  type SheetChoice,
} from '@games/bowling/league';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FileButton } from '../../../shell/index.js';

/** Some 20,000 games, which as notation take a third of a browser's storage. */
const maxBytes = 2_000_000;

/** A file on its way in, and the user's word on how to read it. */
export interface Upload {
  readonly name: string;
  readonly sheets: readonly Sheet[];
  readonly sheet: Sheet;
  readonly columns: ColumnRoles;
  readonly change: (choices: Partial<Pick<Upload, 'sheet' | 'columns'>>) => void;
  readonly close: () => void;
}

/** The text of the chosen sheet. It throws if that is too much for a browser's storage. */
export function contentOf({ sheet: { content } }: Upload): Sheet['content'] {
  if (content.length <= maxBytes) return content;
  throw new Error(`The limit here is ${maxBytes / 1e6} MB; “games bowling stats” reads more.`);
}

interface Props {
  label: string;
  holding: NonNullable<SheetChoice['holding']>;
  /** The dialog for a file. */
  children: (upload: Upload) => ReactNode;
}

/** Asks for a CSV file or a workbook, and opens it at its likeliest sheet. */
export function ImportButton({ label, holding, children }: Props) {
  const [file, setFile] = useState<Omit<Upload, 'change' | 'close'>>();

  async function open(chosen: File) {
    const sheets = await openSheets(new Uint8Array(await chosen.arrayBuffer()));
    const sheet = (sheets.length > 1 ? likelySheets(sheets, { holding })[0] : null) ?? sheets[0];
    if (!sheet) throw new Error('The workbook has no sheets.');
    setFile({ name: chosen.name, sheets, sheet, columns: {} });
  }

  return (
    <>
      <FileButton icon={Upload} accept=".csv,.tsv,.txt,.xlsx,text/csv" onFile={open}>
        {label}
      </FileButton>
      {file &&
        children({
          ...file,
          change: (choices) => setFile({ ...file, ...choices }),
          close: () => setFile(undefined),
        })}
    </>
  );
}
