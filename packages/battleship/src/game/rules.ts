import { checkKeys, deepFreeze, isList, isRecord, isWhole, unexpected } from '@games/core';
import { BattleshipError, mustBe } from '../errors.js';
import { limits } from '../limits.js';

/** The columns and rows of a board. */
export interface Size {
  /** How many columns, from 1 to 26. They are lettered from A. */
  readonly width: number;
  /** How many rows, from 1 to 26. They are numbered from 1. */
  readonly height: number;
}

/** One ship of the fleet that the rules prescribe. No two in a fleet share a name. */
export interface ShipClass {
  /** What the defender calls it, such as `cruiser`. */
  readonly name: string;
  /** How many cells it covers. */
  readonly length: number;
}

/** How many cells a fleet covers, and so how many hits sink it. */
export function totalLength(fleet: readonly ShipClass[]): number {
  return fleet.reduce((sum, { length }) => sum + length, 0);
}

/** The ways of taking turns. */
export const turnRules = Object.freeze(['single', 'again', 'salvo'] as const);

/** What the defender may have to say, from least to most. */
export const announceRules = Object.freeze(['hit', 'sunk', 'name-sunk', 'name-hit'] as const);

/** A rule set. Its options are independent: spread a preset to change any of them. */
export interface Rules extends Size {
  /** The ships that each player has, in the order of placing. */
  readonly fleet: readonly ShipClass[];
  /** Whether ships may lie next to each other. If not, even their corners may not meet. */
  readonly touching: boolean;
  /**
   * - `single`: one shot a turn.
   * - `again`: one shot, and another after each hit.
   * - `salvo`: one shot for each own ship afloat, called together and answered in order.
   */
  readonly turn: (typeof turnRules)[number];
  /**
   * - `hit`: only miss or hit, also when the ship sinks.
   * - `sunk`: miss, hit or sunk.
   * - `name-sunk`: the same, with the name of a ship that sinks.
   * - `name-hit`: the same, with the ship's name on every hit.
   */
  readonly announce: (typeof announceRules)[number];
}

/** The part of a rule set that one board needs. */
export type BoardRules = Pick<Rules, 'width' | 'height' | 'touching' | 'announce'>;

/** The keys of a rule set. */
export const RULE_KEYS = ['width', 'height', 'fleet', 'touching', 'turn', 'announce'] as const;

function fleetOf(lengths: Record<string, number>): ShipClass[] {
  return Object.entries(lengths).map(([name, length]) => ({ name, length }));
}

const classic: Rules = {
  width: 10,
  height: 10,
  fleet: fleetOf({ carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 }),
  touching: true,
  turn: 'single',
  announce: 'name-sunk',
};

/** The key of one of the `presets`. It is taken wherever rules are. */
export type PresetName = 'classic' | 'hasbro' | 'salvo' | 'seaBattle';

/** The rule sets that people play. */
export const presets: Readonly<Record<PresetName, Rules>> = deepFreeze({
  classic,
  hasbro: { ...classic, announce: 'name-hit' },
  salvo: { ...classic, turn: 'salvo' },
  seaBattle: {
    ...classic,
    fleet: fleetOf({
      battleship: 4,
      'cruiser 1': 3,
      'cruiser 2': 3,
      'destroyer 1': 2,
      'destroyer 2': 2,
      'destroyer 3': 2,
      'boat 1': 1,
      'boat 2': 1,
      'boat 3': 1,
      'boat 4': 1,
    }),
    touching: false,
    turn: 'again',
    announce: 'sunk',
  },
});

/** Rules that have been checked and frozen need no second look. */
const trusted = new WeakSet<object>(Object.values(presets));

function invalid(path: string, wanted: string, value: unknown): Error {
  return unexpected(BattleshipError, path, wanted, value, 'invalid-rules');
}

/** The preset of this name, or else the value itself, unchecked. */
export function expandPreset<T>(rules: T | PresetName): T | Rules {
  if (typeof rules !== 'string') return rules;
  if (Object.hasOwn(presets, rules)) return presets[rules as PresetName];
  throw invalid('rules', `a rule set or one of ${Object.keys(presets).join(', ')}`, rules);
}

/** A caller's rules or preset's name as well-formed rules. Their fleet may still not fit. */
export function rulesOf(chosen: Rules | PresetName): Rules {
  const rules = expandPreset(chosen);
  if (trusted.has(rules)) return rules;
  checkBoardRules(checkKeys(BattleshipError, 'rules', rules, RULE_KEYS, 'invalid-rules'));
  checkWord('rules.turn', rules.turn, turnRules);
  checkShipClasses(rules.fleet);
  return rules;
}

/** The same as rules that can be kept: frozen, shared with nothing, and with their keys in order. */
export function frozenRules(chosen: Rules | PresetName): Rules {
  const rules = rulesOf(chosen);
  if (trusted.has(rules)) return rules;
  const { width, height, touching, turn, announce } = rules;
  const fleet = rules.fleet.map(({ name, length }) => ({ name, length }));
  const copy = deepFreeze({ width, height, fleet, touching, turn, announce });
  trusted.add(copy);
  return copy;
}

/** The name of the preset that has exactly these rules, if one has. */
export function presetOf(rules: Rules | PresetName): PresetName | undefined {
  const text = JSON.stringify(frozenRules(rules));
  const names = Object.keys(presets) as PresetName[];
  return names.find((name) => JSON.stringify(presets[name]) === text);
}

/** Throws unless a caller's object holds the rules of a board. */
export function checkBoardRules(rules: BoardRules): void {
  const { touching, announce } = rules;
  sizeOf(rules, 'rules');
  if (typeof touching !== 'boolean') throw invalid('rules.touching', 'true or false', touching);
  checkWord('rules.announce', announce, announceRules);
}

function checkWord(path: string, word: string, words: readonly string[]): void {
  if (!words.includes(word)) throw invalid(path, `one of ${words.join(', ')}`, word);
}

/** A caller's size, rules or preset's name as the size of a board. */
export function sizeOf(chosen: Size | PresetName, path = 'size'): Size {
  const size = expandPreset(chosen);
  if (!isRecord(size)) throw invalid(path, 'an object with a width and a height', size);
  checkSide(size.width, path, 'width');
  checkSide(size.height, path, 'height');
  return size;
}

function checkSide(side: unknown, parent: string, field: string): void {
  if (isWhole(side, 1, limits.boardSide)) return;
  const code = isWhole(side, limits.boardSide, Infinity) ? 'limit-exceeded' : 'invalid-rules';
  const wanted = `a whole number from 1 to ${limits.boardSide}`;
  throw mustBe(code, `The board's ${field}`, wanted, side, { path: `${parent}.${field}` });
}

/** Throws if a fleet of this many ships is past the limit. */
export function checkFleetSize(ships: number, path?: string): void {
  if (ships <= limits.ships) return;
  const message = `The fleet has ${ships} ships, and the limit is ${limits.ships}.`;
  throw new BattleshipError('limit-exceeded', message, { path });
}

/** Throws unless a caller's value is the fleet of a rule set. */
export function checkShipClasses(fleet: Rules['fleet']): void {
  if (!isList(fleet) || fleet.length === 0) {
    throw invalid('rules.fleet', 'a list of at least 1 ship', fleet);
  }
  checkFleetSize(fleet.length, 'rules.fleet');
  const names = new Set<string>();
  for (let index = 0; index < fleet.length; index++) {
    const path = `rules.fleet[${index}]`;
    const ship = fleet[index]!;
    const { name, length } = checkKeys(BattleshipError, path, ship, CLASS_KEYS, 'invalid-rules');
    if (!isName(name)) throw invalid(`${path}.name`, NAME_RULE, name);
    if (names.has(name.toLowerCase())) throw invalid(`${path}.name`, 'a name of its own', name);
    names.add(name.toLowerCase());
    if (!isWhole(length, 1, limits.boardSide)) {
      throw invalid(`${path}.length`, `a whole number from 1 to ${limits.boardSide}`, length);
    }
  }
}

const CLASS_KEYS = ['name', 'length'] as const;

/** What `isName` asks for, in a message's words. */
export const NAME_RULE = `one line of 1 to ${limits.nameLength} characters`;

/** Whether a caller's value can name a ship or a player. */
export function isName(name: unknown): name is string {
  return (
    typeof name === 'string' &&
    name.length <= limits.nameLength &&
    name.trim() !== '' &&
    !/\p{Cc}/u.test(name)
  );
}

/** Returns a caller's value, found at `path`, if it is a name. */
export function checkName(name: unknown, path: string): string {
  if (isName(name)) return name;
  throw unexpected(BattleshipError, path, NAME_RULE, name);
}
