import { quote } from '@games/core';
import { BowlingError } from '../../errors.js';
import { listed } from '../identity/source.js';
import { isBye, nameKey, placeholderOf } from '../names.js';
import type { Team } from './state.js';

export const refused = (message: string) => new BowlingError('invalid-action', message);

/** A season's teams or its bowlers, in order, to be found by any spelling of their names. */
export class Members<Member extends Team> {
  #all: Member[];
  readonly #byName = new Map<string, Member>();
  readonly #byKey = new Map<string, Member>();
  readonly #kind: 'team' | 'bowler';
  readonly #limit: number;

  constructor(kind: 'team' | 'bowler', limit: number, members: readonly Member[]) {
    this.#kind = kind;
    this.#limit = limit;
    this.#all = [...members];
    for (const member of members) this.#index(member);
  }

  get all(): readonly Member[] {
    return this.#all;
  }

  #index(member: Member): void {
    this.#byName.set(member.name, member);
    this.#byKey.set(nameKey(member.name), member);
  }

  #forget({ name }: Member): void {
    this.#byName.delete(name);
    this.#byKey.delete(nameKey(name));
  }

  find(name: string): Member | undefined {
    return this.#byName.get(name) ?? this.#byKey.get(nameKey(name));
  }

  get(name: string): Member {
    const member = this.find(name);
    if (member) return member;
    const teams =
      this.#all.length > 0 ? ` The teams are ${listed(this.#all.map(({ name }) => name))}.` : '';
    throw refused(
      this.#kind === 'team'
        ? `There is no team ${quote(name)}.${teams}`
        : `${quote(name)} is not on the roster.`,
    );
  }

  #checkName(name: string, owner?: Member): void {
    const other = this.find(name);
    if (other && other !== owner) {
      const advice =
        this.#kind === 'bowler' ? ' Merge the two, or give a namesake an initial.' : '';
      throw refused(`There is a ${this.#kind} called ${quote(other.name)} already.${advice}`);
    }
    if (this.#kind === 'team' ? isBye(name) : placeholderOf(name))
      throw refused(
        `${quote(name)} stands for an empty place, so no ${this.#kind} can have that name.`,
      );
  }

  add(member: Member): void {
    this.#checkName(member.name);
    if (this.#all.length === this.#limit)
      throw new BowlingError(
        'limit-exceeded',
        `A season has at most ${this.#limit} ${this.#kind}s.`,
      );
    this.#all.push(member);
    this.#index(member);
  }

  /** Puts `member` in the place of `old`. Under a new name, it remembers the old one. */
  replace(old: Member, member: Member): void {
    this.#checkName(member.name, old);
    const next = nameKey(member.name) === nameKey(old.name) ? member : withFormerNames(member, old);
    this.#forget(old);
    this.#all[this.#all.indexOf(old)] = next;
    this.#index(next);
  }

  remove(member: Member): void {
    this.#forget(member);
    this.#all = this.#all.filter((other) => other !== member);
  }
}

export function withFormerNames<Member extends Team>(member: Member, old: Team): Member {
  const names = [...(member.formerNames ?? []), ...(old.formerNames ?? []), old.name];
  const formerNames = [...new Set(names)].filter((name) => nameKey(name) !== nameKey(member.name));
  return { ...member, formerNames };
}
