import { InputError } from './errors.js';

/** A name as it is compared: letter case and spacing make no other person. */
export const nameKey = (name: string): string =>
  name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** Refuses two people of one name, whom no prompt, result or average could tell apart. */
export function checkNamesDiffer(names: readonly string[]): void {
  const keys = names.map(nameKey);
  const second = keys.findIndex((key, i) => keys.indexOf(key) < i);
  if (second < 0) return;
  const name = names[keys.indexOf(keys[second]!)]!;
  throw new InputError(`Two players are called ${name}. Add an initial to tell them apart.`);
}
