// Which rows are one bowler's. A name is a bowler, unless IDs show that two people share it.
import { limits } from '../../limits.js';
import { nameKey, namesake, Register } from '../names.js';
import type { Scorebook } from './scorebook.js';
import type { Rename } from './source.js';

export interface Bowlers {
  /** By number, from 1. */
  readonly names: readonly string[];
  readonly bowlerOf: (row: number) => number;
}

/** What a name has become after some renames, made in order. */
export function renamer(renames: readonly Rename[]): (name: string) => string {
  // From the last to the first, so that each rename finds what its new name became later.
  const final = new Map<string, string>();
  for (const { from, to } of renames.toReversed()) {
    const name = final.get(nameKey(to)) ?? to;
    final.set(nameKey(from), name).set(nameKey(to), name);
  }
  return (name) => (final.size === 0 ? name : (final.get(nameKey(name)) ?? name));
}

/**
 * The names that have two IDs in one source. A column called ID may also number the rows: then no
 * ID comes back on another night, while a name changes its ID within a team or between nights.
 */
function sharedNames(book: Scorebook, nightOf: (row: number) => number): Set<number> {
  const shared = new Set<number>();
  for (let row = 0; row < book.size && book.ids.names.length > 1 && !book.ids.isFull;) {
    const source = book.source(row);
    const [rowOfId, rowOfName] = [new Map<number, number>(), new Map<number, number>()];
    const names = new Set<number>();
    let [comesBack, changes] = [false, false];
    for (; row < book.size && book.source(row) === source; row++) {
      const [id, name] = [book.id.get(row), book.name.get(row)];
      if (id === 0) continue;
      const [sameId, sameName] = [rowOfId.get(id) ?? row, rowOfName.get(name) ?? row];
      rowOfId.set(id, sameId);
      rowOfName.set(name, sameName);
      comesBack ||= nightOf(sameId) !== nightOf(row);
      if (book.id.get(sameName) === id) continue;
      names.add(name);
      const sameGame =
        book.number.get(row) > 0 && book.number.get(row) === book.number.get(sameName);
      changes ||=
        nightOf(sameName) !== nightOf(row) ||
        (book.team.get(sameName) === book.team.get(row) && !sameGame);
    }
    if (comesBack || !changes) for (const name of names) shared.add(name);
  }
  return shared;
}

export function bowlersIn(
  book: Scorebook,
  renames: readonly Rename[],
  nightOf: (row: number) => number,
): Bowlers {
  const renamed = renamer(renames);
  const register = new Register('bowlers', 2 * limits.leagueBowlers);
  const { names } = register;
  const byName = book.names.names.map((name, i) => (i === 0 ? 0 : register.enter(renamed(name))));
  const shared = sharedNames(book, nightOf);
  if (shared.size === 0) return { names, bowlerOf: (row) => byName[book.name.get(row)]! };

  const place = (row: number) => `${book.name.get(row)} ${book.team.get(row)}`;
  const byRow = new Map<number, number>();
  /** The namesake who bowls for a team; 0 if two of them do. */
  const byTeam = new Map<string, number>();
  for (let row = 0; row < book.size; row++) {
    const [id, name] = [book.id.get(row), book.name.get(row)];
    if (id === 0 || !shared.has(name)) continue;
    const bowler = register.enter(renamed(namesake(book.names.names[name]!, book.ids.names[id]!)));
    byRow.set(row, bowler);
    byTeam.set(place(row), (byTeam.get(place(row)) ?? bowler) === bowler ? bowler : 0);
  }
  return {
    names,
    bowlerOf(row) {
      const name = book.name.get(row);
      const bowler = shared.has(name) ? (byRow.get(row) ?? byTeam.get(place(row)) ?? 0) : 0;
      return bowler > 0 ? bowler : byName[name]!;
    },
  };
}
