import { checkSize, type Size } from './cell.js';
import { BattleshipError, isIntegerIn, isObject, quote } from '../errors.js';
import { limits } from '../limits.js';

/** One ship of the fleet that the rules prescribe. No two in a fleet share a name. */
export interface ShipClass {
  readonly name: string;
  readonly length: number;
}

/** The ways of taking turns. */
export const turnRules = Object.freeze(['single', 'again', 'salvo'] as const);

/** What the defender may have to say, from least to most. */
export const announceRules = Object.freeze(['hit', 'sunk', 'name-sunk', 'name-hit'] as const);

/** A rule set. Its options are independent: spread a preset to change any of them. */
export interface Rules extends Size {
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

function fleetOf(lengths: Record<string, number>): readonly ShipClass[] {
  return Object.freeze(
    Object.entries(lengths).map(([name, length]) => Object.freeze({ name, length })),
  );
}

const classic: Rules = Object.freeze({
  width: 10,
  height: 10,
  fleet: fleetOf({ carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 }),
  touching: true,
  turn: 'single',
  announce: 'name-sunk',
});

/** The key of one of the `presets`. */
export type PresetName = 'classic' | 'hasbro' | 'salvo' | 'seaBattle';

/** The rule sets that people play. */
export const presets: Readonly<Record<PresetName, Rules>> = Object.freeze({
  classic,
  hasbro: Object.freeze({ ...classic, announce: 'name-hit' }),
  salvo: Object.freeze({ ...classic, turn: 'salvo' }),
  seaBattle: Object.freeze({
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
  }),
});

// The presets are frozen, so they need no second look.
const trusted = new Set<unknown>(Object.values(presets));

function invalid(path: string, wanted: string, value: unknown): BattleshipError {
  return new BattleshipError('invalid-rules', `${path} must be ${wanted}, not ${quote(value)}.`, {
    path,
  });
}

/** Throws unless a caller's value is a well-formed rule set. Its fleet may still not fit. */
export function checkRules(rules: unknown): asserts rules is Rules {
  if (trusted.has(rules)) return;
  if (!isObject(rules)) throw invalid('rules', 'an object such as presets.classic', rules);
  const { fleet, turn } = rules;
  checkBoardRules(rules);
  if (!turnRules.some((known) => known === turn)) {
    throw invalid('rules.turn', `one of ${turnRules.join(', ')}`, turn);
  }
  checkShipClasses(fleet);
}

/** The part of a rule set that one board needs. */
export type BoardRules = Pick<Rules, 'width' | 'height' | 'touching' | 'announce'>;

/** Throws unless a caller's object holds the rules of a board. */
export function checkBoardRules(rules: Readonly<Record<string, unknown>>): void {
  const { touching, announce } = rules;
  checkSize(rules, 'rules');
  if (typeof touching !== 'boolean') throw invalid('rules.touching', 'true or false', touching);
  if (!announceRules.some((known) => known === announce)) {
    throw invalid('rules.announce', `one of ${announceRules.join(', ')}`, announce);
  }
}

function checkShipClasses(fleet: unknown): void {
  if (!Array.isArray(fleet)) throw invalid('rules.fleet', 'a list of ships', fleet);
  if (fleet.length === 0) throw invalid('rules.fleet', 'at least 1 ship', 0);
  if (fleet.length > limits.ships) {
    const message = `The fleet has ${fleet.length} ships, and the limit is ${limits.ships}.`;
    throw new BattleshipError('limit-exceeded', message, { path: 'rules.fleet' });
  }
  const names = new Set<string>();
  for (const [index, ship] of (fleet as unknown[]).entries()) {
    const path = `rules.fleet[${index}]`;
    if (!isObject(ship)) throw invalid(path, 'an object with a name and a length', ship);
    const { name, length } = ship;
    if (!isName(name)) throw invalid(`${path}.name`, NAME_RULE, name);
    if (names.has(name.toLowerCase())) throw invalid(`${path}.name`, 'a name of its own', name);
    names.add(name.toLowerCase());
    if (!isIntegerIn(length, 1, limits.boardSide)) {
      throw invalid(`${path}.length`, `a whole number from 1 to ${limits.boardSide}`, length);
    }
  }
}

/** A caller's rules or preset's name as checked rules, which share nothing that can change. */
export function readRules(rules: Rules | PresetName): Rules {
  if (typeof rules === 'string') {
    if (Object.hasOwn(presets, rules)) return presets[rules];
    throw invalid('rules', `a rule set or one of ${Object.keys(presets).join(', ')}`, rules);
  }
  checkRules(rules);
  if (trusted.has(rules)) return rules;
  const { width, height, touching, turn, announce } = rules;
  const fleet = rules.fleet.map(({ name, length }) => ({ name, length }));
  return { width, height, fleet, touching, turn, announce };
}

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
