import { checkKeys, isList, isRecord, quote, within } from '@games/core';
import { BattleshipError, mustBe, type Refusal } from '../errors.js';
import { limits } from '../limits.js';
import { clash, columnsOf } from '../fleet/hull.js';
import { hullOf, readFleet, shipCells, type Fleet, type Ship } from '../fleet/ship.js';
import { cellPoint, nameAt, type Cell, type Point } from './cell.js';
import {
  checkBoardRules,
  expandPreset,
  isName,
  NAME_RULE,
  RULE_KEYS,
  rulesOf,
  type BoardRules,
  type PresetName,
  type Rules,
} from './rules.js';
import { isSealed, noteOf, seal, shotsAt, type Board, type Rows } from './seal.js';
import { announce, repeatedShot, type Shot } from './shot.js';

export type { Board, PlacedShip } from './seal.js';

/**
 * An empty board, which takes any ships. By default it is the state tracker's: 10 × 10, ships may
 * touch, and attacks are answered with hit or miss.
 *
 * @example
 * let board = placeShip(createBoard(), { at: 'A1', length: 1, direction: 'e' });
 * board = attack(board, 'A1');
 * board.shots.at(-1); // { at: 'A1', result: 'hit' }
 * allSunk(board); // true
 */
export function createBoard(rules: Partial<Rules> | PresetName = {}): Board {
  const given = checkKeys(BattleshipError, 'rules', expandPreset(rules), RULE_KEYS);
  const { width = 10, height = 10, touching = true, announce = 'hit' } = given;
  checkBoardRules({ width, height, touching, announce });
  const none: number[] = [];
  while (none.length < height) none.push(0);
  const layout = { width, height, touching, announce, hulls: [], occupied: none };
  return seal({ layout, fleet: NONE, shots: NONE, fired: none, afloat: 0, log: [] });
}

const NONE = Object.freeze([]);

/** A board with the whole fleet that the rules prescribe, ready to be attacked. */
export function deployFleet(rules: Rules | PresetName, fleet: Fleet): Board {
  const known = rulesOf(rules);
  const board = arrangeFleet(known, readFleet(fleet));
  checkComplete(known, board);
  return board;
}

/** A board with the first ships of the prescribed fleet, or all of them. */
export function arrangeFleet(rules: Rules, fleet: Fleet): Board {
  if (fleet.length > rules.fleet.length) {
    const message = `The fleet has ${fleet.length} ships, but the rules allow ${rules.fleet.length}.`;
    throw new BattleshipError('wrong-fleet', message);
  }
  let board = createBoard(rules);
  for (const [index, ship] of fleet.entries()) {
    const { name, length } = rules.fleet[index]!;
    const placeOf = ({ message }: Refusal) => ({ ship: index, detail: message });
    board = within(BattleshipError, `Cannot place the ${name}. `, placeOf, () => {
      if (ship.length === length) return addShip(board, ship, name);
      throw mustBe('wrong-fleet', 'Its length', String(length), ship.length);
    });
  }
  return board;
}

/** Throws unless every ship that the rules prescribe is on the board. */
export function checkComplete(rules: Rules, board: Board): void {
  const ship = board.fleet.length;
  const missing = rules.fleet[ship];
  if (missing) {
    throw new BattleshipError('wrong-fleet', `The ${missing.name} is not placed yet.`, { ship });
  }
}

/** The board with one more ship, which is named `ship 1`, `ship 2`… unless it has a name. */
export function placeShip(given: Board, ship: Ship & { readonly name?: string }): Board {
  const board = readBoard(given);
  if (board.shots.length > 0) {
    throw new BattleshipError('wrong-phase', 'No ship can be added after the first shot.');
  }
  const name = isRecord(ship) ? ship.name : undefined;
  if (name !== undefined && !isName(name))
    throw mustBe('invalid-ship', "A ship's name", NAME_RULE, name);
  return addShip(board, ship, name ?? `ship ${board.fleet.length + 1}`);
}

function addShip(board: Board, ship: Ship, name: string): Board {
  const cells = Object.freeze(shipCells(ship, board));
  const { length, direction } = ship;
  const hull = hullOf(board, ship);
  const { layout, fired } = noteOf(board);
  const { width, height, touching, announce, hulls } = layout;
  if (hulls.some((other) => clash(hull, other, touching))) {
    throw firstClash(board, cells, true) ?? firstClash(board, cells, false)!;
  }
  const occupied = layout.occupied.slice();
  for (let y = hull.south; y <= hull.north; y++) occupied[y]! |= columnsOf(hull, 0);
  const fleet = [...board.fleet];
  fleet.push(Object.freeze({ name, at: cells[0]!, length, direction, cells, hits: 0 }));
  return seal({
    layout: { width, height, touching, announce, hulls: [...hulls, hull], occupied },
    fleet: Object.freeze(fleet),
    shots: NONE,
    fired,
    afloat: fleet.length,
    log: [],
  });
}

/** The error for the first of these cells that lies on a ship or, unless `touching`, beside one. */
function firstClash(board: Board, cells: readonly Cell[], touching: boolean): Error | undefined {
  for (const cell of cells) {
    const hull = hullOf(board, { at: cell, length: 1, direction: 'e' });
    const other = noteOf(board).layout.hulls.findIndex((placed) => clash(hull, placed, touching));
    if (other < 0) continue;
    const { name } = board.fleet[other]!;
    const message = touching
      ? `${cell} is taken by another ship (${name}).`
      : `${cell} touches another ship (${name}): leave water between ships, also at corners.`;
    return new BattleshipError(touching ? 'overlap' : 'touching', message, { cell, other });
  }
  return undefined;
}

/** The board after a shot. The defender's answer is the last of its `shots`. */
export function attack(given: Board, cell: Cell): Board {
  const board = readBoard(given);
  if (afloatOn(board) === 0) {
    throw board.fleet.length === 0
      ? new BattleshipError('wrong-phase', 'Place at least one ship before the first shot.')
      : new BattleshipError('game-over', 'The game is over: every ship is sunk.');
  }
  return strike(board, freshCell(board, noteOf(board).fired, cell), false);
}

/** A number of its own for each cell and result. */
export function shotIndex({ x, y }: Point, result: Shot['result']): number {
  return 3 * (y * limits.boardSide + x) + (result === 'miss' ? 0 : result === 'hit' ? 1 : 2);
}

/** An empty table with a place for each `shotIndex`. */
export const shotTable = <T>() =>
  new Array<T | undefined>(3 * limits.boardSide ** 2).fill(undefined);

/** A shot that names no ship is the same on every board, so each is made and frozen once. */
const plainShots = shotTable<Shot>();

function plainShot(point: Point, result: Shot['result']): Shot {
  return (plainShots[shotIndex(point, result)] ??= Object.freeze({
    at: nameAt(point.x, point.y),
    result,
  }));
}

/**
 * A checked board after a shot at a fresh cell. A draft saves the copying of every earlier shot,
 * but is good only until its next one: it must be `finished` before a caller sees it.
 */
export function strike(board: Board, point: Point, isDraft: boolean): Board {
  const { x, y } = point;
  const note = noteOf(board);
  const { layout } = note;
  let { fleet, afloat } = note;
  const log = note.log.length > note.shots.length ? shotsAt(board) : note.log;
  const fired = note.fired.slice();
  fired[y]! |= 1 << x;
  if (layout.occupied[y]! & (1 << x)) {
    const target = { west: x, east: x, south: y, north: y };
    const struck = layout.hulls.findIndex((hull) => clash(hull, target, true));
    fleet = withHit(fleet, struck);
    const sinks = fleet[struck]!.hits === fleet[struck]!.length;
    if (sinks) afloat--;
    const { result, ship } = announce(board, struck, sinks);
    log.push(ship ? Object.freeze({ at: nameAt(x, y), result, ship }) : plainShot(point, result));
  } else log.push(plainShot(point, 'miss'));
  const shots = isDraft ? log : Object.freeze(log.slice());
  return seal({ layout, fleet, shots, fired, afloat, log });
}

/** A draft as a board like any other. */
export function finished(draft: Board): Board {
  return seal({ ...noteOf(draft), shots: Object.freeze(shotsAt(draft)) });
}

function withHit(fleet: Board['fleet'], struck: number): Board['fleet'] {
  const copy = [...fleet];
  const { name, at, length, direction, cells, hits } = copy[struck]!;
  copy[struck] = Object.freeze({ name, at, length, direction, cells, hits: hits + 1 });
  return Object.freeze(copy);
}

/** A caller's cell. Throws unless it is on the board and not among the `fired`. */
export function freshCell(size: BoardRules, fired: Rows, cell: unknown): Point {
  const point = cellPoint(size, cell);
  if (fired[point.y]! & (1 << point.x)) throw repeatedShot(nameAt(point.x, point.y));
  return point;
}

/** How many ships of a checked board are not sunk. */
export function afloatOn(board: Board): number {
  return noteOf(board).afloat;
}

/** How many of the board's ships are not sunk. */
export function shipsAfloat(board: Board): number {
  return afloatOn(readBoard(board));
}

/** Whether the board had ships and has none left. */
export function allSunk(given: Board): boolean {
  const board = readBoard(given);
  return board.fleet.length > 0 && afloatOn(board) === 0;
}

/** A caller's board, if it is as the engine made it, or else `replayBoard`. */
export function readBoard(board: Board): Board {
  return isSealed(board) ? board : replayBoard(board);
}

/** A caller's board made again from its ships and shots. Throws unless it comes out the same. */
function replayBoard(given: Board): Board {
  if (!isRecord(given) || !isList(given.fleet) || !isList(given.shots)) {
    const message = `Expected a board from createBoard or deployFleet, but got ${quote(given)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  return within(BattleshipError, 'No play leads to this board. ', { code: 'invalid-state' }, () => {
    const { width, height, touching, announce, fleet, shots } = given;
    let board = createBoard({ width, height, touching, announce });
    for (const ship of fleet) board = placeShip(board, ship);
    for (const shot of shots) board = attack(board, (Object(shot) as Shot).at);
    const path = differingKey(board, given);
    if (path === undefined) return board;
    throw new BattleshipError('invalid-state', `Its "${path}" and the rest disagree.`, { path });
  });
}

/** A key under which `other` lacks what `made` has, in whatever order their keys come. */
function differingKey(made: object, other: unknown): string | undefined {
  const held = Object(other) as Record<string, unknown>;
  if (isList(made) && !(isList(other) && other.length === made.length)) return 'length';
  return Object.entries(made).find(([key, value]) => {
    if (value === held[key]) return false;
    return typeof value !== 'object' || differingKey(value as object, held[key]) !== undefined;
  })?.[0];
}
