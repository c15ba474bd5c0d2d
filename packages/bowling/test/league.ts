// What the league's tests build their seasons and files with.
import { strToU8, zipSync } from 'fflate';
import {
  changeSeason,
  createLeague,
  createSeason,
  importScores,
  readScores,
} from '../src/league/index.js';

/** Files as sources. A file is its text, or `{ text, ...source }`. */
export const sourcesOf = (files) =>
  files.map((file) => {
    const { text, ...source } = typeof file === 'string' ? { text: file } : file;
    return { ...source, entries: readScores(text).entries };
  });

export function leagueOf(files, options) {
  const league = createLeague(options);
  for (const { entries, ...source } of sourcesOf(files)) {
    league.begin(source);
    for (const entry of entries) league.add(entry);
  }
  return league;
}

/** A season after one import of some files. */
export function imported(files, season = createSeason(), options = undefined) {
  const { action } = importScores(season, sourcesOf(files), options);
  return action ? changeSeason(season, action) : season;
}

/** A `scores` action from lines such as `['Ann', 150, 160, 'blind']`. */
export const scores = (week, team, ...lines) => ({
  type: 'scores',
  week,
  team,
  lines: lines.map((line) =>
    Array.isArray(line) ? { bowler: line[0], games: line.slice(1) } : line,
  ),
});

export const after = (season, ...actions) => actions.reduce(changeSeason, season);

function cellOf(value, address) {
  if (value === null) return `<c r="${address}"/>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === 'object') return `<c r="${address}" ${value.as}><v>${value.v}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export const rowsXml = (rows) =>
  rows
    .map(
      (cells, i) =>
        `<row r="${i + 1}">${cells.map((cell, j) => cellOf(cell, String.fromCharCode(65 + j) + (i + 1))).join('')}</row>`,
    )
    .join('');

/** An .xlsx file. A sheet is its rows, or their XML; style 1 is a date. */
export function workbookOf(sheets, more = {}) {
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
