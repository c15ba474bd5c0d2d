// When two spellings are one name, and which names are nobody's.
import { BowlingError } from '../errors.js';
import type { Unbowled } from './entry.js';

/** A name without its case, its width, its full stops, curly apostrophes and invisible characters. */
export const nameKey = (name: string): string =>
  name
    .replace(/[‘’`´ʼ]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cf}\p{Cc}]|\.(?!\d)/gu, '')
    .trim();

const PLACEHOLDER =
  /^(?:(absent|absentee|blind|penalty)|vacant|vacancy|bye)(?: bowler| score)?[ #\d]*$/i;

/** What a name such as `Absent` or `Vacant 2` stands for, if it is nobody's. */
export function placeholderOf(name: string): Unbowled | undefined {
  const found = PLACEHOLDER.exec(name);
  return found ? (found[1] ? 'blind' : 'vacant') : undefined;
}

/** Whether a team's name says that there is no team. */
export const isBye = (team: string): boolean => /^\W*bye(?: team| week)?\W*$/i.test(team);

/** What two bowlers of one name are each called. */
export const namesake = (name: string, mark: string): string => `${name} (${mark})`;

let collator: Intl.Collator | undefined;

/** Alphabetical order, in which `Team 2` comes before `Team 10`. */
export const byName = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

/** Numbers the names of bowlers or teams from 1, in order of first appearance. 0 is no name. */
export class Register {
  /** Each as it was first spelled. */
  readonly names = [''];
  readonly #byKey = new Map<string, number>();
  /** A short cut, by the names as they are written. */
  readonly #asWritten = new Map<string, number>();
  #lastName: string | undefined;
  #lastNumber = 0;
  readonly #kind: string;
  readonly #limit: number;

  constructor(kind: string, limit: number) {
    this.#kind = kind;
    this.#limit = limit;
  }

  get isFull(): boolean {
    return this.#byKey.size === this.#limit;
  }

  enter(name: string): number {
    // A row's games come one after another, and so do a team's rows.
    if (name !== this.#lastName) this.#lastNumber = this.#numberOf(name);
    this.#lastName = name;
    return this.#lastNumber;
  }

  #numberOf(name: string): number {
    const known = this.#asWritten.get(name);
    if (known) return known;
    // A copy, since a slice of a file's text would keep the whole of that text in memory.
    const own = structuredClone(name);
    const key = nameKey(own);
    let number = this.#byKey.get(key);
    if (!number) {
      if (this.isFull) {
        const message = `A league has at most ${this.#limit} ${this.#kind}.`;
        throw new BowlingError('limit-exceeded', message);
      }
      this.#byKey.set(key, (number = this.names.push(own) - 1));
    }
    this.#asWritten.set(own, number);
    return number;
  }
}
