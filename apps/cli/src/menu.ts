import { isCancel, select, type Option } from '@clack/prompts';
import { games } from './games.js';
import { InputError, Interrupted } from './shell/errors.js';
import { shorten } from './shell/layout.js';
import { plain } from './shell/plain.js';
import { unfinishedGames } from './shell/saves.js';
import type { Terminal } from './shell/terminal.js';

type Entry = Option<string[]>;

const RESUMES_PER_GAME = 3;

const ENTRIES: readonly Entry[] = [
  { label: 'Bowling', hint: 'keep the score', value: ['bowling', 'play'] },
  { label: 'Fish', hint: 'penguins on melting ice', value: ['fish', 'play'] },
  { label: 'Battleship', hint: 'sink the fleet', value: ['battleship', 'play'] },
  {
    label: 'Battleship assistant',
    hint: 'advice for a game played elsewhere',
    value: ['battleship', 'solve'],
  },
  { label: 'All commands', value: ['--help'] },
];

async function resumeEntries(game: (typeof games)[number], terminal: Terminal): Promise<Entry[]> {
  const kind = await game.load();
  const entries: Entry[] = [];
  for await (const found of unfinishedGames(kind, terminal)) {
    if (found instanceof InputError) {
      terminal.err.line(`Passing over ${plain(found.message)}`);
      continue;
    }
    const label = `Resume ${game.title}: ${plain(kind.summary(found.save))}`;
    entries.push({
      label: shorten(label, terminal.err.columns - 8),
      value: [kind.name, 'play', '--resume', found.path],
    });
    if (entries.length === RESUMES_PER_GAME) break;
  }
  return entries;
}

/** Asks what to do, and gives the answer as a command line. */
export async function menu(terminal: Terminal): Promise<string[]> {
  const resumes = await Promise.all(games.map((game) => resumeEntries(game, terminal)));
  const choice = await select({
    message: 'What would you like to play?',
    options: [...resumes.flat(), ...ENTRIES],
    input: terminal.stdin,
    output: terminal.err.stream,
  });
  if (isCancel(choice)) throw new Interrupted('quit');
  return choice;
}
