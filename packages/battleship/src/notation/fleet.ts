/*
 * The fleet of a rule set as people type it.
 *
 *   4,3,2               lengths
 *   4x1,3x2             four ships of 1 cell and three of 2
 *   frigate:4,boat:2x1  with names; several ships of one name are "boat 1" and "boat 2"
 */
import { checkText, quote } from '@games/core';
import { BattleshipError } from '../errors.js';
import { checkFleetSize, checkShipClasses, type ShipClass } from '../game/rules.js';
import { limits } from '../limits.js';

const GROUP = /^(?:([^:]+):\s*)?(?:([1-9]\d{0,8})\s*[x×*]\s*)?(\d{1,9})$/i;

/** Reads a rule set's fleet, such as `4x1,3x2` (count × length) or `frigate:4,sloop:2`. */
export function parseFleet(text: string): ShipClass[] {
  const fleet: ShipClass[] = [];
  for (const group of checkText(BattleshipError, 'fleet', text, limits.textLength).split(',')) {
    const [, typedName, typedCount = 1, length] = GROUP.exec(group.trim()) ?? [];
    if (length === undefined) {
      const message = `${quote(group)} is not a ship: give lengths such as 4,3,2, counts too such as 4x1,3x2, or names too such as frigate:4,sloop:2.`;
      throw new BattleshipError('invalid-rules', message);
    }
    const count = Number(typedCount);
    const name = typedName?.trim();
    checkFleetSize(fleet.length + count);
    for (let number = 1; number <= count; number++) {
      const numbered = name === undefined ? `ship ${fleet.length + 1}` : `${name} ${number}`;
      fleet.push({ name: (count === 1 ? name : undefined) ?? numbered, length: Number(length) });
    }
  }
  checkShipClasses(fleet);
  return fleet;
}

/** Writes a rule set's fleet as `parseFleet` reads it. Throws for a name that would not read back. */
export function formatFleet(fleet: readonly ShipClass[]): string {
  checkShipClasses(fleet);
  const groups: string[] = [];
  for (let first = 0; first < fleet.length;) {
    const { name, length } = fleet[first]!;
    if (/[,:]/.test(name) || name !== name.trim()) {
      const message = `${quote(name)} cannot be written in a fleet: it has a comma, a colon or a space at one end.`;
      throw new BattleshipError('invalid-argument', message, { ship: first });
    }
    const isUnnamed = name === `ship ${first + 1}`;
    const stem = isUnnamed ? 'ship' : /^(.*\S) 1$/.exec(name)?.[1];
    const isNext = (ship: ShipClass | undefined, count: number) =>
      ship?.length === length && ship.name === `${stem!} ${(isUnnamed ? first : 0) + count + 1}`;
    let count = 1;
    while (stem !== undefined && isNext(fleet[first + count], count)) count++;
    const label = isUnnamed ? '' : `${count > 1 ? stem! : name}:`;
    groups.push(`${label}${count > 1 ? `${count}x` : ''}${length}`);
    first += count;
  }
  return groups.join(',');
}
