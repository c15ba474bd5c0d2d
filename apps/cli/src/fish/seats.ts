/** Who sits at a game of `play`: people, and any player that a match takes. */
import { colors, limits } from '@games/fish';
import { levels, type Level } from '@games/fish/ai';
import type { Seat } from '@games/fish/save';
import { distance } from 'fastest-levenshtein';
import { parseEntrant, readEntrant } from '../arena/entrant.js';
import { guestName } from '../arena/guest.js';
import { InputError } from '../shell/errors.js';
import { checkNamesDiffer } from '../shell/names.js';
import { builtIns, levelOf } from './built-ins.js';

/** A seat as it is saved, and the command that plays it if a program does. */
export interface Sitter {
  readonly seat: Seat;
  readonly command?: string;
}

/** A save has no field for the course's strategy, so its seat is named as in `Ada (course:2)`. */
export function strategyOf({ name }: Seat): string | undefined {
  const kind = / \((course(?::\d+)?)\)$/.exec(name)?.[1];
  return kind === undefined ? undefined : builtIns.read(kind);
}

function sitterOf(word: string): Sitter {
  const isPlayer = /(^|=)(run|course):/i.test(word);
  const entrant = isPlayer ? parseEntrant(word, builtIns) : readEntrant(word, builtIns);
  if (!entrant) {
    if (word.length <= limits.nameLength) return { seat: { name: word } };
    throw new InputError(`A name can have at most ${limits.nameLength} characters.`);
  }
  const { name, builtIn, command } = entrant;
  if (command !== undefined) return { seat: { name: guestName(name) }, command };
  const bot = levelOf(builtIn);
  if (bot) return { seat: { name: name === builtIn ? '' : name, bot } };
  const ending = ` (${builtIn})`;
  const stem = name === builtIn ? 'Computer' : name.slice(0, limits.nameLength - ending.length);
  return { seat: { name: stem + ending } };
}

/** `count` is how many players the starting position has, if there is one. */
export function sittersOf(words: readonly string[], count: number | undefined): Sitter[] {
  if (count !== undefined && words.length !== count) {
    throw new InputError(`The position has ${count} players, but ${words.length} seats are named.`);
  }
  if (words.length < 2 || words.length > colors.length) {
    throw new InputError(`Fish is for 2 to 4 players, not ${words.length}: for example, Ada hard.`);
  }
  const sitters = words.map(sitterOf);
  const people = sitters.filter(({ seat, command }) => !(command ?? seat.bot ?? strategyOf(seat)));
  // A seat without a name goes by its colour, and a slip for a level is asked about later.
  checkNamesDiffer(people.flatMap(({ seat }) => (seat.name && !botMeant(seat) ? seat.name : [])));
  return sitters;
}

const lettersOf = (word: string) => word.split('').sort().join();

/** The bot's seat that was probably meant, where a person's name is one slip away from a level. */
export function botMeant({ name, bot }: Seat): (Seat & { readonly bot: Level }) | undefined {
  const at = name.indexOf('=');
  const typed = name.slice(at + 1).toLowerCase();
  const level = levels.find(
    (word) => distance(word, typed) <= 1 || lettersOf(word) === lettersOf(typed),
  );
  return bot || !level ? undefined : { name: name.slice(0, Math.max(0, at)), bot: level };
}
