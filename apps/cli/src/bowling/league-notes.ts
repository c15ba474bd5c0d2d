// What the league commands say about their files, on stderr.
import type { ColumnReading, Findings } from '@games/bowling/league';
import { readColumns } from '@games/bowling/league';
import { at, InputError } from '../shell/errors.js';
import { plain } from '../shell/plain.js';
import { quantity } from '../shell/quantity.js';
import type { Terminal } from '../shell/terminal.js';
import { drawTable } from './columns.js';
import { inputsOf, type ScoreTable } from './league-files.js';
import type { FileOptions } from './league-options.js';

/** A table of scores, and what its columns were taken for. */
export interface TableRead {
  readonly name: string;
  readonly columns: readonly ColumnReading[];
}

/** Points out what may be a slip. It is no error, and leaves the exit status alone. */
export function note(text: string, { err }: Terminal): void {
  err.clearLine();
  err.line(`${err.colors.yellow('note:')} ${plain(text)}`);
}

export function fail(text: string, terminal: Terminal): void {
  terminal.err.clearLine();
  terminal.fail(text);
}

export const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const isNumbered = (role: string) => /\d/.test(role);

/** Names the columns that were ignored, or whose titles are not the very words for their roles. */
export function noteColumns(tables: readonly TableRead[], terminal: Terminal): void {
  const said = new Set<string>();
  for (const { name, columns } of tables) {
    const titled = columns.filter(({ title }) => title !== '');
    const taken = titled.flatMap(({ title, role }) =>
      role === null || isNumbered(role) || letters(title) === letters(role)
        ? []
        : `"${title}" as the ${role}`,
    );
    const ignored = titled.flatMap(({ title, role }) =>
      role === null ? `"${title.slice(0, 40)}"` : [],
    );
    const text = [
      taken.length > 0 && `took ${taken.join(', ')}`,
      ignored.length > 0 &&
        `ignored ${ignored.slice(0, 12).join(', ')}${ignored.length > 12 ? ', …' : ''}`,
    ]
      .filter(Boolean)
      .join('; ');
    if (text !== '' && !said.has(text))
      note(`${name}: ${text}. --column TITLE=ROLE overrules that.`, terminal);
    said.add(text);
  }
}

/** Stops at a question, since no figure can be trusted until it is answered. */
export function checkAnswered({ questions: [question] }: Findings): void {
  if (!question) return;
  const advice =
    question.code === 'ambiguous-dates' ? ' Give --dates month-first or --dates day-first.' : '';
  throw new InputError(question.message + advice);
}

/** The option that does what a doubt's last words advise. */
const ANSWERS = [
  ['give the team size.', '--team-size N'],
  ['rename one of them.', '--rename OLD=NEW'],
] as const;

/** Reports each bad row as `season.csv:12: Ann: Frame 3, ball 2: …`, and then what may be a slip. */
export async function reportFindings(
  findings: Omit<Findings, 'leftOut' | 'questions'>,
  { json }: FileOptions,
  terminal: Terminal,
): Promise<void> {
  const { faults, known, corrected, doubts } = findings;
  for (const { source = '', line, bowler, error } of faults) {
    const who = bowler === undefined ? '' : `${bowler.slice(0, 60)}: `;
    fail(`${source}${line === undefined ? '' : `:${line}`}: ${who}${error.message}`, terminal);
    await terminal.err.drained();
  }
  const again = [
    known > 0 && `${quantity(known, 'game')} came again and counted once`,
    corrected > 0 && `${quantity(corrected, 'game')} took a correction from a later file`,
  ].filter(Boolean);
  if (again.length > 0 && !json) note(`${again.join('; ')}.`, terminal);
  for (const doubt of doubts) {
    const option = ANSWERS.find(([ending]) => doubt.endsWith(ending))?.[1];
    note(option ? `${doubt.slice(0, -1)} with ${option}.` : doubt, terminal);
  }
}

/** A header is within a file's first lines, and no line is longer than a tenth of this. */
const START_BYTES = 1_000_000;

async function startOf({ chunks }: ScoreTable): Promise<Buffer> {
  let start = Buffer.alloc(0);
  for await (const chunk of chunks) {
    start = Buffer.concat([start, typeof chunk === 'string' ? Buffer.from(chunk) : chunk]);
    if (start.length > START_BYTES) break;
  }
  return start;
}

export function printColumns(
  { name, columns }: TableRead,
  { json }: FileOptions,
  { out }: Terminal,
): void {
  const rows = columns.map((column, i) => ({ ...column, number: `#${i + 1}` }));
  if (json) out.json({ name, columns });
  else if (columns.length === 0) out.line(`${plain(name)} has no header.`);
  else {
    const table = drawTable(
      rows,
      [
        { title: 'Column', cell: ({ number }) => number },
        { title: 'Title', kind: 'name', cell: ({ title }) => title },
        { title: 'Role', kind: 'text', cell: ({ role }) => role ?? '(ignored)' },
      ],
      out,
    );
    out.line([out.colors.bold(plain(name)), ...table].join('\n'));
  }
}

/** `--show-columns`: each table's columns and their roles, without reading its rows. */
export async function showColumns(
  files: readonly string[],
  options: FileOptions,
  terminal: Terminal,
): Promise<void> {
  for await (const input of inputsOf(files, options, terminal)) {
    if (input.kind !== 'table') continue;
    const start = await startOf(input);
    const columns = at(input.name, () => readColumns(start, { columns: options.column }));
    printColumns({ name: input.name, columns }, options, terminal);
  }
}
