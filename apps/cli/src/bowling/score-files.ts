import { createGame, limits, type Variant } from '@games/bowling';
import { formatGames, type Entry, type GameRow, type GoodEntry } from '@games/bowling/league';
import { InputError } from '../shell/errors.js';
import { plain, plainJson } from '../shell/plain.js';
import type { Style, Terminal } from '../shell/terminal.js';
import { cardFields } from './card-json.js';
import { drawCards } from './cards.js';
import { gamesIn, reportRow } from './files.js';
import { labelOf } from './sheet.js';

/** The rules to score by, and the form of the result. */
export interface ScoringOptions {
  readonly variant?: Variant;
  readonly forward?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly svg?: boolean;
  readonly title?: string;
}

/** CSV has only the columns that some game fills, so all of its games are held at once. */
const MOST_EXPORTED = 100_000;

/** Text is written in pieces of about this length, before it burdens the garbage collector. */
const BATCH_LENGTH = 30_000;

/** `Buffer.from` would go through the text twice, the first time for its length. */
function utf8(text: string): Buffer {
  const bytes = Buffer.allocUnsafe(3 * text.length);
  return bytes.subarray(0, bytes.write(text));
}

async function drawSvg(rows: readonly GameRow[], options: ScoringOptions): Promise<string> {
  const games = rows.flatMap(({ game }) => (game === undefined ? [] : [game]));
  if (games.length < rows.length)
    throw new InputError('A sheet needs the balls of every game, not only its total.');
  const [rules, other] = new Set(
    rows.map(({ variant }) => variant ?? options.variant ?? 'ten-pin'),
  );
  if (other) throw new InputError('A sheet shows games of one variant only.');

  // Only the games of one match add up to a team's total.
  const oneGameEach = new Set(rows.map(({ bowler }) => bowler)).size === rows.length;
  const seats = rows.map(({ bowler, team }, i) => ({
    name: bowler ?? `Game ${i + 1}`,
    team: oneGameEach ? team : undefined,
  }));
  const { renderSheet } = await import('@games/bowling/svg');
  return renderSheet(createGame({ rules, seats, games }), {
    title: options.title,
    forward: options.forward,
  });
}

/** Games as CSV or as an SVG sheet, whichever the options ask for. */
export async function exportGames(
  rows: readonly GameRow[],
  options: ScoringOptions,
): Promise<string> {
  return options.svg ? drawSvg(rows, options) : formatGames(rows, { rules: options.variant });
}

/** The card is most of an entry's size, and neither CSV nor SVG needs it. */
const withoutCard = (entry: GoodEntry): GoodEntry => ({ ...entry, card: undefined });

function jsonOf(entry: Entry): string {
  const { line, bowler, team, night, gameNumber, variant } = entry;
  const labels = { line, bowler, team, night, gameNumber, variant };
  if (entry.error) return plainJson({ ...labels, error: entry.error });
  const {
    total,
    card = { frames: [], total, settledTotal: total, maxPossible: total, complete: true },
  } = entry;
  // A file's entry has at least its line, so a comma can follow the labels.
  return `${plainJson(labels).slice(0, -1)},${cardFields(card)}}`;
}

function drawEntry(entry: GoodEntry, forward: boolean, style: Style): string {
  const { line, bowler = `Line ${line ?? ''}`, team, night, card } = entry;
  const name = bowler + (team ? ` · ${team}` : '') + (night ? ` · ${night}` : '');
  if (!card) return `${plain(name)}: ${entry.total}`;
  const label = labelOf(
    name,
    card.complete ? '' : ` · unfinished, max ${card.maxPossible}`,
    style.colors,
  );
  return drawCards([{ card, label }], forward, style).reduce((text, row) => `${text}${row}\n`, '');
}

/** `games bowling score --file`. A bad game is reported, and does not stop the others. */
export async function scoreFiles(
  files: readonly string[],
  options: ScoringOptions,
  terminal: Terminal,
): Promise<void> {
  const { out } = terminal;
  const exporting = options.csv ?? options.svg;
  const most = options.svg ? limits.bowlers : MOST_EXPORTED;
  const kept: GameRow[] = [];

  for (const file of files) {
    for await (const entries of gamesIn(file, options.variant, terminal)) {
      let text = '';
      for (const entry of entries) {
        if (entry.error) reportRow(file, entry, entry.error, terminal);
        if (options.json) text += `${jsonOf(entry)}\n`;
        else if (entry.error) continue;
        else if (exporting) kept.push(withoutCard(entry));
        else text += `${drawEntry(entry, options.forward ?? false, out)}\n`;
        if (text.length < BATCH_LENGTH) continue;
        out.stream.write(utf8(text));
        text = '';
      }
      if (kept.length > most)
        throw new InputError(`${options.svg ? '--svg' : '--csv'} takes at most ${most} games.`);
      out.write(text);
      await out.drained();
      await terminal.err.drained();
    }
  }
  if (kept.length > 0) out.document(await exportGames(kept, options));
}
