import { unexpected } from '../arguments.js';
import { BowlingError } from '../errors.js';

/** A name without its case, its width, curly apostrophes, invisible characters and a last full stop. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/\p{Cf}|\.$/gu, '');

/** A league's bowlers, teams or nights by name, in order of first appearance. */
export class Register<Member> {
  readonly #members = new Map<string, Member>();
  /** A short cut, by the names as they are written. */
  readonly #asWritten = new Map<string, Member>();
  readonly #kind: string;
  readonly #limit: number;
  readonly #create: (name: string, index: number) => Member;
  readonly #keyOf: (name: string) => string;

  constructor(
    kind: string,
    limit: number,
    create: (name: string, index: number) => Member,
    keyOf = nameKey,
  ) {
    this.#keyOf = keyOf;
    this.#kind = kind;
    this.#limit = limit;
    this.#create = create;
  }

  find(name: string): Member | undefined {
    if (typeof name !== 'string') throw unexpected(`text as the ${this.#kind}`, name);
    const known = this.#asWritten.get(name);
    if (known) return known;
    const member = this.#members.get(this.#keyOf(name));
    if (member && this.#asWritten.size < this.#limit)
      this.#asWritten.set(structuredClone(name), member);
    return member;
  }

  enter(name: string): Member {
    const known = this.find(name);
    if (known) return known;
    if (this.#members.size === this.#limit) {
      throw new BowlingError(
        'limit-exceeded',
        `A league has at most ${this.#limit} ${this.#kind}s.`,
      );
    }
    // A copy, since a slice of a file's text would keep the whole of that text in memory.
    const own = structuredClone(name);
    const member = this.#create(own, this.#members.size);
    this.#members.set(this.#keyOf(own), member);
    this.#asWritten.set(own, member);
    return member;
  }

  all(): Member[] {
    return [...this.#members.values()];
  }
}
