import { checkKeys, isList, isRecord, quote, within } from '@games/core';
import { BattleshipError } from '../errors.js';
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
  type ShipClass,
} from './rules.js';
import { factsOf, isSealed, sealed, type Facts } from './seal.js';
import { announce, repeatedShot, type Shot } from './shot.js';

/** A ship on a board. It is sunk when `hits` reaches `length`. */
export interface PlacedShip extends Ship, ShipClass {
  readonly cells: readonly Cell[];
  readonly hits: number;
}

/** One defender's waters: the ships, and the shots at them as they were answered. */
export interface Board extends BoardRules {
  readonly fleet: readonly PlacedShip[];
  readonly shots: readonly Shot[];
  /** The ships' cells as one number a row, with bit 0 for column A, so that a shot needs no search. */
  readonly occupied: readonly number[];
  /** The cells that have been shot at, in the same form. */
  readonly fired: readonly number[];
}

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
  const occupied = Object.freeze([...none]);
  const board = {
    width,
    height,
    touching,
    announce,
    fleet: NO_SHIPS,
    shots: [],
    occupied,
    fired: none,
  };
  return sealed(board, { hulls: [], afloat: 0, log: [], rules: undefined });
}

const NO_SHIPS = Object.freeze([]);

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
    try {
      if (ship.length !== length) {
        const message = `Its length must be ${length}, not ${ship.length}.`;
        throw new BattleshipError('wrong-fleet', message);
      }
      board = addShip(board, ship, name);
    } catch (error) {
      if (!(error instanceof BattleshipError)) throw error;
      const { code, message, ...place } = error.toJSON();
      const fields = { ...place, ship: index, detail: message };
      throw new BattleshipError(code, `Cannot place the ${name}. ${message}`, fields);
    }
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
  if (name !== undefined && !isName(name)) {
    const message = `A ship's name must be ${NAME_RULE}, not ${quote(name)}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  return addShip(board, ship, name ?? `ship ${board.fleet.length + 1}`);
}

function addShip(board: Board, ship: Ship, name: string): Board {
  const cells = Object.freeze(shipCells(ship, board));
  const { length, direction } = ship;
  const hull = hullOf(board, ship);
  const { hulls } = factsOf(board);
  if (hulls.some((other) => clash(hull, other, board.touching))) {
    throw firstClash(board, cells, true) ?? firstClash(board, cells, false)!;
  }
  const occupied = [...board.occupied];
  for (let y = hull.south; y <= hull.north; y++) occupied[y]! |= columnsOf(hull, 0);
  const fleet = [...board.fleet];
  fleet.push(Object.freeze({ name, at: cells[0]!, length, direction, cells, hits: 0 }));
  const facts = { hulls: [...hulls, hull], afloat: fleet.length, log: [], rules: undefined };
  return changed(
    board,
    Object.freeze(fleet),
    board.shots,
    Object.freeze(occupied),
    board.fired,
    facts,
  );
}

/** The error for the first of these cells that lies on a ship or, unless `touching`, beside one. */
function firstClash(board: Board, cells: readonly Cell[], touching: boolean): Error | undefined {
  for (const cell of cells) {
    const hull = hullOf(board, { at: cell, length: 1, direction: 'e' });
    const other = factsOf(board).hulls.findIndex((placed) => clash(hull, placed, touching));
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
  return strike(board, freshCell(board, board.fired, cell));
}

/** A shot that names no ship is the same on every board, so each is made and frozen once. */
const plainShots = new Array<Shot | undefined>(3 * limits.boardSide ** 2).fill(undefined);

function plainShot({ x, y }: Point, result: Shot['result']): Shot {
  const index = 3 * (y * limits.boardSide + x) + (result === 'miss' ? 0 : result === 'hit' ? 1 : 2);
  return (plainShots[index] ??= Object.freeze({ at: nameAt(x, y), result }));
}

/** A checked board after a shot at a fresh cell. */
export function strike(board: Board, point: Point): Board {
  const { x, y } = point;
  const fired = board.fired.slice();
  fired[y]! |= 1 << x;
  let facts = factsOf(board);
  const count = board.shots.length;
  if (facts.log.length > count) facts = { ...facts, log: facts.log.slice(0, count) };
  if (board.occupied[y]! & (1 << x)) return hit(board, point, fired, facts);
  // Pushing to the log and cloning it takes half as long as any way to copy a list and add to it.
  facts.log.push(plainShot(point, 'miss'));
  return changed(board, board.fleet, facts.log.slice(), board.occupied, fired, facts);
}

function hit(board: Board, point: Point, fired: Board['fired'], facts: Facts): Board {
  const { x, y } = point;
  const { hulls, afloat, log, rules } = facts;
  const target = { west: x, east: x, south: y, north: y };
  const struck = hulls.findIndex((hull) => clash(hull, target, true));
  const fleet = [...board.fleet];
  const { name, at, length, direction, cells, hits } = fleet[struck]!;
  fleet[struck] = Object.freeze({ name, at, length, direction, cells, hits: hits + 1 });
  const sinks = hits + 1 === length;
  const { result, ship } = announce(board, struck, sinks);
  log.push(
    ship === undefined
      ? plainShot(point, result)
      : Object.freeze({ at: nameAt(x, y), result, ship }),
  );
  const after = sinks ? { hulls, afloat: afloat - 1, log, rules } : facts;
  return changed(board, Object.freeze(fleet), log.slice(), board.occupied, fired, after);
}

/** A caller's cell. Throws unless it is on the board and not among the `fired`. */
export function freshCell(size: BoardRules, fired: Board['fired'], cell: unknown): Point {
  const point = cellPoint(size, cell);
  if (fired[point.y]! & (1 << point.x)) throw repeatedShot(nameAt(point.x, point.y));
  return point;
}

/** How many ships of a checked board are not sunk. */
export function afloatOn(board: Board): number {
  return factsOf(board).afloat;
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

/** Spelt out, since a literal is several times quicker than a spread. */
function changed(
  { width, height, touching, announce }: BoardRules,
  fleet: Board['fleet'],
  shots: Board['shots'],
  occupied: Board['occupied'],
  fired: Board['fired'],
  facts: Facts,
): Board {
  return sealed({ width, height, touching, announce, fleet, shots, occupied, fired }, facts);
}

/** A caller's board, if it is as the engine made it, or else `replayBoard`. */
export function readBoard(board: Board): Board {
  return isSealed(board) ? board : replayBoard(board);
}

/** A caller's board made again from its ships and shots. Throws unless it comes out the same. */
export function replayBoard(given: Board): Board {
  if (!isRecord(given) || !isList(given.fleet) || !isList(given.shots)) {
    const message = `Expected a board from createBoard or deployFleet, not ${quote(given)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  return within(BattleshipError, 'No play leads to this board. ', { code: 'invalid-state' }, () => {
    const { width, height, touching, announce, fleet, shots } = given;
    let board = createBoard({ width, height, touching, announce });
    for (const ship of fleet) board = placeShip(board, ship);
    for (const shot of shots) board = attack(board, (Object(shot) as Shot).at);
    const path = differingKey(board, given);
    if (path === undefined) return board;
    throw disagreement(path);
  });
}

/** The error for the field of a board, a state or a view that does not fit its other fields. */
export function disagreement(path: string): Error {
  return new BattleshipError('invalid-state', `Its "${path}" and the rest disagree.`, { path });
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
