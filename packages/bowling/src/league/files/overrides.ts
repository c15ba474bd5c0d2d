// The user's word on what a column is for. It takes the place of the column's title.
import { isRecord, nearest, quote } from '@games/core';
import { unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { listed } from '../identity/source.js';
import { nameKey } from '../names.js';
import { LONGEST_TITLE, wordsOf } from './columns.js';
import { boxOf, frameOf, gameOf, isKnown, isNamed, keyOf, NAMES, type Role } from './titles.js';

/**
 * What columns are for, by their titles, or by their numbers as in `#3`. A role is one of
 * {@link columnRoles}, or `game 2`, `frame 3` or `frame 3 ball 1`. `null` ignores the column.
 */
export type ColumnRoles = Readonly<Record<string, string | null>>;

const ROLES = /* @__PURE__ */ Object.keys(NAMES) as Role[];

/** What a column can be for, besides one game, frame or ball. */
export const columnRoles: readonly string[] = /* @__PURE__ */ Object.freeze([
  ...new Set(ROLES.map(wordsOf)),
]);

/** `Bowler ID` can stand in for a name, and `Total` for a series, but these are what they say first. */
const ROLES_BY_CLAIM: readonly Role[] = ['bowlerId', 'score', ...ROLES];

/** Whether two titles would claim the same role. */
function areRivals(a: string, b: string): boolean {
  const same = (read: (title: string) => unknown) => read(a) !== undefined && read(a) === read(b);
  return (
    [boxOf, frameOf, gameOf].some(same) ||
    same((title) => ROLES_BY_CLAIM.find((role) => isNamed(title, NAMES[role])))
  );
}

function roleOf(title: string, role: unknown): string {
  const path = `options.columns[${quote(title)}]`;
  if (role === null) return '';
  if (typeof role !== 'string' || role.length > LONGEST_TITLE)
    throw unexpected(path, 'a role such as "bowler", or null', role);
  if (isKnown(role)) return role;
  const meant = nearest(role, [...columnRoles, 'game 1']);
  const message = `A column cannot be for ${quote(role)}; did you mean "${meant}"?`;
  throw new BowlingError('invalid-argument', message, { path });
}

export class Overrides {
  readonly #roles: [title: string, role: string][];

  constructor(roles: ColumnRoles = {}) {
    if (!isRecord(roles)) throw unexpected('options.columns', 'an object', roles);
    this.#roles = Object.entries(roles).map(([title, role]) => [title, roleOf(title, role)]);
  }

  #columnsCalled(wanted: string, titles: readonly string[]): number[] {
    const tests = [
      (title: string) => nameKey(title) === nameKey(wanted),
      (_: string, column: number) => wanted === `#${column + 1}`,
      (title: string) => keyOf(wanted) !== '' && keyOf(title) === keyOf(wanted),
    ];
    const short = titles.map((title) => title.slice(0, LONGEST_TITLE));
    const found = tests.map((test) => short.flatMap((title, i) => (test(title, i) ? [i] : [])));
    return found.find((columns) => columns.length > 0) ?? [];
  }

  /** A row's titles as the user means them. A column loses a role that is given to another. */
  apply(titles: readonly string[]): readonly string[] {
    const given = new Map(
      this.#roles.flatMap(([title, role]) =>
        this.#columnsCalled(title, titles).map((column) => [column, role] as const),
      ),
    );
    if (given.size === 0) return titles;
    const roles = [...new Set(given.values())];
    const isTaken = (title: string) =>
      title.length <= LONGEST_TITLE && roles.some((role) => areRivals(role, title));
    return titles.map((title, column) => given.get(column) ?? (isTaken(title) ? '' : title));
  }

  /** Throws unless the header has every column that is spoken of. */
  check(titles: readonly string[], line: number): void {
    const missing = this.#roles.find(([title]) => this.#columnsCalled(title, titles).length === 0);
    if (!missing) return;
    const message = `Line ${line} has no column ${quote(missing[0])}. Its columns are ${listed(titles)}.`;
    throw new BowlingError('invalid-header', message, { line });
  }
}
