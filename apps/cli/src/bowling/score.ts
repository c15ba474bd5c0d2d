import { BowlingError, scorecard, type Scorecard } from '@games/bowling';
import { UsageError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { drawCards } from './cards.js';
import type { ScoringOptions } from './score-files.js';

export interface ScoreOptions extends ScoringOptions {
  readonly file?: readonly string[];
}

function isPossible(words: readonly string[], { variant }: ScoreOptions): boolean {
  try {
    scorecard(words.join(' '), { rules: variant });
    return true;
  } catch {
    return false;
  }
}

/** A first `--` is a frame of two misses, unless a quoted game or ten more frames follow it. */
function gameIn(words: readonly string[], options: ScoreOptions): string {
  const [first, ...rest] = words.map((word) => word.trim());
  if (first !== '--') return words.join(' ');
  const quoted = rest.length === 1 && rest[0]!.length > 3;
  const endsOptions = quoted || (!isPossible(words, options) && isPossible(rest, options));
  return (endsOptions ? rest : words).join(' ');
}

function cardOrJsonError(game: string, options: ScoreOptions, terminal: Terminal): Scorecard {
  try {
    return scorecard(game, { rules: options.variant });
  } catch (error) {
    if (options.json && error instanceof BowlingError) terminal.out.json({ error });
    throw error;
  }
}

/** `games bowling score`. One game on the terminal is the common case, and loads nothing more. */
export async function scoreCommand(
  words: readonly string[],
  options: ScoreOptions,
  terminal: Terminal,
): Promise<void> {
  if (words.length > 0 === (options.file !== undefined)) {
    throw new UsageError('Give either a game, such as X 7/ 9-, or --file.');
  }
  if (options.title !== undefined && !options.svg) throw new UsageError('--title goes with --svg.');
  if (options.file) {
    const { scoreFiles } = await import('./score-files.js');
    return scoreFiles(options.file, options, terminal);
  }

  const file = words.find((word) => /.\.(?:csv|tsv|txt|xlsx?)$/i.test(word));
  if (file !== undefined)
    throw new UsageError(`To score the games in ${file}, put --file before it.`);
  if (words.join().trim() === '-')
    terminal.err.line('This - is a miss. To read stdin, use --file -.');

  const { out } = terminal;
  const game = gameIn(words, options);
  const card = cardOrJsonError(game, options, terminal);
  if (options.csv || options.svg) {
    const { exportGames } = await import('./score-files.js');
    out.document(await exportGames([{ game }], options));
  } else if (options.json) {
    out.json(card);
  } else {
    out.line(drawCards([{ card }], options.forward ?? false, out).join('\n'));
    if (!card.complete)
      out.line(`Unfinished: ${card.total} so far, and at most ${card.maxPossible}.`);
  }
}
