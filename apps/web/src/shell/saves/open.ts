// Saves that come from outside: a file, a link or a backup.
import * as v from 'valibot';
import { findGame, loadGame, nounOf, type Catalog } from '../catalog.js';
import { go } from '../route.js';
import { notify } from '../ui/messages.js';
import type { Format, Save } from './format.js';
import { addressOf, receive, type Receipt } from './store.js';

const labelled = v.pipe(v.string(), v.parseJson(), v.object({ format: v.string() }));

/**
 * Reads a save of any game. Text that does not say what it is goes to the parser of `expected`,
 * which explains what is wrong with it.
 */
export async function parseAny(
  catalog: Catalog,
  text: string,
  expected?: string,
): Promise<[Format, Save]> {
  const label = v.safeParse(labelled, text);
  const name = label.success ? label.output.format : '';
  if (name === 'games/backup') {
    throw new Error('This is a backup. Restore it from the Saved games page.');
  }
  const game =
    catalog.find((game) => name.startsWith(`games/${game.name}`)) ?? findGame(catalog, expected);
  if (!game) {
    const titles = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      catalog.map(({ title }) => title),
    );
    throw new Error(`This is not a whole saved game of ${titles}.`);
  }

  const { formats, lazyFormats = {} } = await loadGame(game);
  const format = Object.hasOwn(lazyFormats, name)
    ? await lazyFormats[name]!()
    : (formats.find((format) => format.name === name) ?? formats[0]!);
  return [format, format.parse(text)];
}

const explanations = (noun: string): Partial<Record<Receipt['outcome'], string>> => ({
  updated: `The ${noun} on this device has been brought up to date.`,
  behind: `This ${noun} has gone further on this device, so here is the later version.`,
  copied: `A different version of this ${noun} is on this device. Both have been kept.`,
});

/** Stores a save and shows it. With `replace`, Back skips the present screen. */
export async function openText(
  catalog: Catalog,
  text: string,
  { game, replace }: { game?: string; replace?: boolean },
): Promise<void> {
  const [format, save] = await parseAny(catalog, text, game);
  const { outcome, id } = receive(format, save);
  const explanation = explanations(nounOf(catalog, format))[outcome];
  if (explanation) notify(explanation);
  go(addressOf(format, id), { replace });
}
