// Which team or bowler has a name, or once had it.
import { unexpected } from '../../checks.js';
import { nameKey } from '../names.js';
import type { Team } from './state.js';

type NamesOf<Member> = (member: Member) => readonly string[];

function byKeys<Member>(members: readonly Member[], namesOf: NamesOf<Member>) {
  const found = new Map<string, Member[]>();
  for (const member of members) {
    for (const key of new Set(namesOf(member).map(nameKey)))
      if (!found.get(key)?.push(member)) found.set(key, [member]);
  }
  return found;
}

/** Members by the keys of their names. One in use outranks the same as somebody's former name. */
export function byAnyName<Member extends Team>(
  members: readonly Member[],
  inUse: NamesOf<Member> = ({ name }) => [name],
): Map<string, Member[]> {
  return new Map([
    ...byKeys(members, ({ formerNames = [] }) => formerNames),
    ...byKeys(members, inUse),
  ]);
}

const isText = (value: unknown) => typeof value === 'string';

function isMember(value: unknown): boolean {
  const { name, formerNames = [] } = Object(value) as Record<string, unknown>;
  return isText(name) && Array.isArray(formerNames) && Array.from(formerNames).every(isText);
}

const areMembers = (value: unknown) => Array.isArray(value) && Array.from(value).every(isMember);

/**
 * What one of a season's `teams` or `bowlers` is called now, for a name that was kept outside the
 * season. It follows renames and merges, and ignores case, spacing and full stops, as an import
 * does. A stranger's name is given back as it is.
 *
 * @example
 * presentName(replaySeason(season).bowlers, 'A.J.'); // 'AJ'
 */
export function presentName(members: readonly Team[], name: string): string {
  if (!areMembers(members)) throw unexpected('members', "a season's teams or bowlers", members);
  if (!isText(name)) throw unexpected('name', 'a string', name);
  if (members.some((member) => member.name === name)) return name;
  return byAnyName(members).get(nameKey(name))?.[0]!.name ?? name;
}
