// What the expert remembers of a person: their finished games, and the notes that `solve` kept.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Rules, View } from '@games/battleship';
import { recallHabits, type Habits, type Level } from '@games/battleship/ai';
import {
  createNotes,
  formatNotes,
  parseNotes,
  parseSave,
  type Notes,
  type SavedGame,
} from '@games/battleship/save';
import { isInputError } from '../shell/errors.js';
import { readText } from '../shell/input.js';
import { shorten } from '../shell/layout.js';
import { nameKey } from '../shell/names.js';
import { writeText } from '../shell/output.js';
import { plain } from '../shell/plain.js';
import { dataFolder, latestFiles, makeFolder, MAX_SAVE_LENGTH } from '../shell/saves.js';
import type { Terminal } from '../shell/terminal.js';

const NOTES_FOLDER = 'battleship-notes';
/** How many of a folder's latest files are looked through. */
const MOST_FILES = 500;

/** What is expected of an opponent. */
export interface Memory {
  readonly habits: Habits;
  /** What the habits were learnt from, such as "Ann's last 3 finished games". */
  readonly basis: string;
}

/** The lower levels do not go by the odds, so habits mean nothing to them. */
export const usesHabits = (level: Level | undefined) => level === 'expert' || level === 'likeliest';

/** A seat that nobody named may be anyone's. */
export const isAnonymous = (name: string) => /^player( \d)?$/.test(nameKey(name));

/** Whether a file names the person. That is far quicker to tell than to load it. */
function mentions(name: string, text: string): boolean {
  try {
    const { setup, opponent } = JSON.parse(text) as Partial<SavedGame> & Pick<Notes, 'opponent'>;
    const names = setup ? setup.seats.map((seat) => seat.name) : [opponent ?? ''];
    return names.map(nameKey).includes(nameKey(name));
  } catch {
    return false;
  }
}

/** A folder's latest files that name a person. Which of them count is for `recallHabits` to say. */
async function stored<Kept>(
  name: string,
  folder: string,
  parse: (text: string) => Kept,
  terminal: Terminal,
): Promise<Kept[]> {
  const found: Kept[] = [];
  for (const path of latestFiles(dataFolder(folder, terminal)).slice(0, MOST_FILES)) {
    try {
      const text = await readText(path, MAX_SAVE_LENGTH, terminal);
      if (mentions(name, text)) found.push(parse(text));
    } catch (error) {
      // A file that will not load teaches nothing. The menu and --resume report it.
      if (!isInputError(error)) throw error;
    }
  }
  return found;
}

function memoryOf(rules: Rules, name: string, games: readonly (SavedGame | Notes)[]): Memory {
  const habits = recallHabits(rules, name, games);
  const { fleets } = habits;
  if (fleets === 0) return { habits, basis: 'what people do in general' };
  const which = fleets === 1 ? 'finished game' : `${fleets} finished games`;
  return { habits, basis: `${shorten(plain(name), 24)}'s last ${which}` };
}

/**
 * Under any rules, the habits of the person with this name, or else of people in general. `inHand`
 * is the id of the game being played, of which a finished copy would give the fleet away.
 */
export async function recollections(
  name: string | undefined,
  terminal: Terminal,
  inHand?: string,
): Promise<(rules: Rules) => Memory> {
  const games =
    name === undefined || isAnonymous(name)
      ? []
      : [
          ...(await stored(name, 'battleship', parseSave, terminal)),
          ...(await stored(name, NOTES_FOLDER, parseNotes, terminal)),
        ].filter(({ id }) => id !== inHand);
  const known = new Map<string, Memory>();
  return (rules) => {
    const key = JSON.stringify(rules);
    if (!known.has(key)) known.set(key, memoryOf(rules, name ?? '', games));
    return known.get(key)!;
  };
}

/** What is expected of the person with this name, under these rules. */
export type Recall = (name: string, rules: Rules) => Promise<Memory>;

/** Recalls each person once, from the games that are finished when they are first asked for. */
export function recaller(terminal: Terminal, inHand?: string): Recall {
  const people = new Map<string, ReturnType<typeof recollections>>();
  return async (name, rules) => {
    if (!people.has(name)) people.set(name, recollections(name, terminal, inHand));
    return (await people.get(name)!)(rules);
  };
}

/**
 * Keeps the shots that sank a person's fleet, once however often they are given. Gives a sentence
 * that says where, and whether later advice will go by them.
 */
export function remember({ rules, shots }: View, opponent: string, terminal: Terminal): string {
  const key = createHash('sha256').update(JSON.stringify([nameKey(opponent), rules, shots]));
  const path = join(dataFolder(NOTES_FOLDER, terminal), `${key.digest('hex').slice(0, 16)}.json`);
  const notes = { ...createNotes(rules, { opponent }), actions: shots };
  makeFolder(path);
  writeText(path, formatNotes(notes));
  const game = `This game against ${opponent}`;
  const unused = (why: string) => `${game} teaches nothing, since ${why}. It is kept in ${path}`;
  if (isAnonymous(opponent)) return unused('a player of that name may be anyone');
  return recallHabits(rules, opponent, [notes]).fleets > 0
    ? `${game} is remembered in ${path}`
    : unused('its answers leave in doubt which ship lay where');
}
