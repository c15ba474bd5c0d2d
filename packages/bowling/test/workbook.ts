import { strToU8, zipSync } from 'fflate';

/** An object is a cell with its own attributes, such as `t="e"`. */
type Cell = string | number | null | { as: string; v: string | number };
type Rows = readonly (readonly Cell[])[];

function cellOf(value: Cell, address: string) {
  if (value === null) return `<c r="${address}"/>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === 'object') return `<c r="${address}" ${value.as}><v>${value.v}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

const rowsXml = (rows: Rows) =>
  rows
    .map(
      (cells, i) =>
        `<row r="${i + 1}">${cells.map((cell, j) => cellOf(cell, String.fromCharCode(65 + j) + (i + 1))).join('')}</row>`,
    )
    .join('');

/** An .xlsx file. A sheet is its rows, or their XML; style 1 is a date. */
export function workbookOf(
  sheets: Record<string, Rows | string>,
  more: Record<string, Uint8Array> = {},
) {
  const all = Object.entries(sheets);
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${types}"><sheets>${all.map(([name], i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${all.map((_, i) => `<Relationship Id="s${i}" Type="${types}/worksheet" Target="worksheets/${i}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      all.map(([, rows], i) => [
        `xl/worksheets/${i}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    {
      ...Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
      ...more,
    },
    { level: 1 },
  );
}
