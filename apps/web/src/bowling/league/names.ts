import type { Team } from '@games/bowling/league';
import { isSameName } from '../../shell/index.js';

/**
 * What a team or bowler is called now, for a name that is kept outside the season and so follows no
 * renaming or merging. A stranger's name stays as it is.
 */
export function presentName(members: readonly Team[], name: string): string {
  const member =
    members.find((member) => member.name === name) ??
    members.find((member) => isSameName(member.name, name)) ??
    members.find(({ formerNames }) => formerNames?.some((former) => isSameName(former, name)));
  return member?.name ?? name;
}
