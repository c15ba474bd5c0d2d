/*
 * Ships and shots as people type them.
 *
 *   a1/3/e                                a ship: origin, length, direction
 *   E5 miss, A1 hit, B1 sunk destroyer    shots: cell, result and perhaps the ship's name
 */
import { checkKeys, checkText, quote, within } from '@games/core';
import { BattleshipError, mustBe } from '../errors.js';
import { shipCells, type Direction, type Ship } from '../fleet/ship.js';
import { formatCell, LARGEST, parseCell } from '../game/cell.js';
import { rulesOf, type PresetName, type Rules, type Size } from '../game/rules.js';
import { checkShots, readView, type Answer, type Shot } from '../game/shot.js';
import { limits } from '../limits.js';

const DIRECTIONS = { north: 'n', south: 's', east: 'e', west: 'w' } as const;
const RESULTS = ['miss', 'hit', 'sunk'] as const;
const SEPARATORS = /[\s,;:=/"]+/;

function wordsOf(text: string, code: 'invalid-ship' | 'invalid-shot'): string[] {
  if (typeof text !== 'string')
    throw new BattleshipError(code, `Expected text, but got ${quote(text)}.`);
  const checked = checkText(BattleshipError, 'text', text, limits.textLength);
  return checked.toLowerCase().split(SEPARATORS).filter(Boolean);
}

/** Reads `n`, `s`, `e` or `w`, or the whole word, in either case. */
export function parseDirection(text: string): Direction {
  const word = wordsOf(text, 'invalid-ship').join(' ');
  const found = Object.entries(DIRECTIONS).find((spellings) => spellings.includes(word));
  if (found) return found[1];
  const message = `${quote(text)} is not a direction: give n, s, e or w.`;
  throw new BattleshipError('invalid-ship', message);
}

/**
 * Reads a ship such as `a1/3/e` or `A1 3 east`, and checks that it is on the board. Given a
 * `length`, the text may leave it out, and a ship of one cell needs no direction.
 */
export function parseShip(
  text: string,
  size: Size | PresetName,
  options: { readonly length?: number } = {},
): Ship {
  checkKeys(BattleshipError, 'options', options, ['length']);
  const [origin = '', ...rest] = wordsOf(text, 'invalid-ship');
  const at = formatCell(parseCell(origin, size));
  const typed = /^\d+$/.test(rest[0] ?? '') ? Number(rest.shift()) : undefined;
  const length = typed ?? options.length;
  if (length === undefined || rest.length > 1 || (rest.length === 0 && length !== 1)) {
    const form =
      length === undefined || typed
        ? `a length and a direction, like ${at} 3 e`
        : `a direction, like ${at} e`;
    const message = `${quote(text)} is not a ship: give a cell, then ${form}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  const ship = { at, length, direction: parseDirection(rest[0] ?? 'e') };
  shipCells(ship, size);
  return ship;
}

/** Writes a ship as `A1/3/e`. */
export function formatShip(ship: Ship): string {
  const [at] = shipCells(ship, LARGEST);
  return `${at!}/${ship.length}/${ship.direction}`;
}

function resultOf(word: string | undefined): Answer['result'] | undefined {
  return RESULTS.find((result) => word === result || word === result[0]);
}

/**
 * Reads shots such as `E5 miss, A1 hit, B1 sunk destroyer` or `e5=m a1=h b1=s:des`. A result may
 * be its first letter, and a name any beginning that only one ship has.
 */
export function parseShots(text: string, chosen: Rules | PresetName): Shot[] {
  const rules = rulesOf(chosen);
  const words = wordsOf(text, 'invalid-shot');
  const names = rules.fleet.map(({ name }) => wordsOf(name, 'invalid-shot'));
  const shots: Shot[] = [];
  let next = 0;

  /** Whether the words from here on are a cell with a gap in it, such as B 7. */
  const isGapped = (at: number) => /^[a-z] \d+$/.test(words.slice(at, at + 2).join(' '));
  const startsShot = (at: number) =>
    /^[a-z]-?\d/.test(words[at]!) || (isGapped(at) && resultOf(words[at + 2]) !== undefined);

  function readName(): string | undefined {
    let end = next;
    // A whole name comes first, since it may itself look like a cell: U9.
    for (const name of names) {
      const spelt = name.every((word, i) => words[next + i] === word);
      if (spelt && !resultOf(words[next + name.length])) end = Math.max(end, next + name.length);
    }
    if (end === next) while (end < words.length && !startsShot(end)) end++;
    if (end === next) return undefined;
    const typed = words.slice(next, end).join(' ');
    next = end;
    const spelt = names.map((name) => name.join(' '));
    const exact = rules.fleet[spelt.indexOf(typed)];
    const [first, second] = exact
      ? [exact]
      : rules.fleet.filter((_, i) => spelt[i]!.startsWith(typed));
    if (!second) return first?.name ?? typed;
    const message = `${quote(typed)} could be the ${first!.name} or the ${second.name}: type more of the name.`;
    throw new BattleshipError('invalid-shot', message);
  }

  function readShot(): Shot {
    const cell = isGapped(next) ? words[next++]! + words[next++]! : words[next++]!;
    const at = formatCell(parseCell(cell, rules));
    const word = words[next++];
    const result = resultOf(word);
    if (!result) {
      const found = word === undefined ? '' : `, not ${quote(word)}`;
      throw new BattleshipError('invalid-shot', `After ${at} comes miss, hit or sunk${found}.`, {
        cell: at,
      });
    }
    const ship = result === 'miss' ? undefined : readName();
    return ship === undefined ? { at, result } : { at, result, ship };
  }

  // One more shot than there are cells is sure to repeat one.
  while (next < words.length && shots.length <= rules.width * rules.height) {
    const shot = shots.length;
    shots.push(within(BattleshipError, `Shot ${shot + 1}: `, { shot }, readShot));
  }
  readView({ rules, shots });
  return shots;
}

/** Writes shots as `E5 miss, A1 hit, B1 sunk destroyer`. */
export function formatShots(shots: readonly Shot[]): string {
  checkShots(shots);
  return shots.map(({ at, result, ship }) => `${at} ${result}${ship ? ` ${ship}` : ''}`).join(', ');
}

/** A chance in whole percent, without the sign. Only 0 reads `0` and only 1 reads `100`. */
export function formatChance(chance: number): string {
  if (typeof chance !== 'number' || !(chance >= 0 && chance <= 1)) {
    throw mustBe('invalid-argument', 'A chance', 'a number from 0 to 1', chance);
  }
  if (chance > 0 && chance < 0.005) return '<1';
  return String(chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100);
}
