import { cellIndex, cellName, nameAt, type Cell } from './cell.js';
import { BattleshipError, checkOptions, isList, isObject, quote, within } from '../errors.js';
import {
  checkBoardRules,
  checkRules,
  isName,
  NAME_RULE,
  type BoardRules,
  type Rules,
  type ShipClass,
} from './rules.js';
import { clash, hullOf, shipCells, type Fleet, type Ship } from '../fleet/ship.js';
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
export function createBoard(rules: Partial<BoardRules> = {}): Board {
  checkOptions(rules);
  const { width = 10, height = 10, touching = true, announce = 'hit' } = rules;
  checkBoardRules({ width, height, touching, announce });
  const none: number[] = [];
  while (none.length < height) none.push(0);
  return { width, height, touching, announce, fleet: [], shots: [], occupied: none, fired: none };
}

/** A board with the whole fleet that the rules prescribe, ready to be attacked. */
export function deployFleet(rules: Rules, fleet: Fleet): Board {
  checkRules(rules);
  const board = arrangeFleet(rules, fleet);
  checkComplete(rules, board);
  return board;
}

/** A board with the first ships of the prescribed fleet, or all of them. */
export function arrangeFleet(rules: Rules, fleet: Fleet): Board {
  if (!isList(fleet)) {
    const message = `A fleet must be a list of ships, not ${quote(fleet)}.`;
    throw new BattleshipError('wrong-fleet', message);
  }
  if (fleet.length > rules.fleet.length) {
    const message = `The fleet has ${fleet.length} ships, but the rules allow ${rules.fleet.length}.`;
    throw new BattleshipError('wrong-fleet', message);
  }
  let board = createBoard(rules);
  for (const [index, ship] of fleet.entries()) {
    const { name, length } = rules.fleet[index]!;
    board = within(`Cannot place the ${name}. `, { ship: index }, () => {
      if (isObject(ship) && ship.length !== length) {
        const message = `Its length must be ${length}, not ${quote(ship.length)}.`;
        throw new BattleshipError('wrong-fleet', message);
      }
      return addShip(board, ship, name);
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
export function placeShip(board: Board, ship: Ship & { readonly name?: string }): Board {
  checkBoard(board);
  if (board.shots.length > 0) {
    throw new BattleshipError('wrong-phase', 'No ship can be added after the first shot.');
  }
  const name = isObject(ship) ? ship.name : undefined;
  if (name !== undefined && !isName(name)) {
    const message = `A ship's name must be ${NAME_RULE}, not ${quote(name)}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  return addShip(board, ship, name ?? `ship ${board.fleet.length + 1}`);
}

function addShip(board: Board, ship: Ship, name: string): Board {
  const cells = shipCells(ship, board);
  const { length, direction } = ship;
  const hull = hullOf(board, ship);
  if (board.fleet.some((other) => clash(hull, hullOf(board, other), board.touching))) {
    throw firstClash(board, cells, true) ?? firstClash(board, cells, false)!;
  }
  const placed = { name, at: cells[0]!, length, direction, cells, hits: 0 };
  const columns = (2 << hull.east) - (1 << hull.west);
  const occupied = board.occupied.map((row, y) =>
    y < hull.south || y > hull.north ? row : row | columns,
  );
  return changed(board, append(board.fleet, placed), board.shots, occupied, board.fired);
}

/** The error for the first of these cells that lies on a ship or, unless `touching`, beside one. */
function firstClash(board: Board, cells: Cell[], touching: boolean): BattleshipError | undefined {
  for (const cell of cells) {
    const hull = hullOf(board, { at: cell, length: 1, direction: 'e' });
    const other = board.fleet.find((ship) => clash(hull, hullOf(board, ship), touching));
    if (!other) continue;
    return touching
      ? new BattleshipError('overlap', `${cell} is taken by another ship (${other.name}).`, {
          cell,
        })
      : new BattleshipError(
          'touching',
          `${cell} touches another ship (${other.name}): leave water between ships, also at corners.`,
          { cell },
        );
  }
  return undefined;
}

/** The board after a shot. The defender's answer is the last of its `shots`. */
export function attack(board: Board, cell: Cell): Board {
  checkBoard(board);
  const { width, fleet, shots, occupied } = board;
  if (!fleet.some(isAfloat)) {
    throw fleet.length === 0
      ? new BattleshipError('wrong-phase', 'Place at least one ship before the first shot.')
      : new BattleshipError('game-over', 'The game is over: every ship is sunk.');
  }
  const index = freshCell(board, cell);
  const x = index % width;
  const y = (index - x) / width;
  const at = nameAt(x, y);
  const fired = board.fired.slice();
  fired[y]! |= 1 << x;
  if ((occupied[y]! & (1 << x)) === 0) {
    return changed(board, fleet, append(shots, { at, result: 'miss' }), occupied, fired);
  }
  const struck = fleet.findIndex((ship) => ship.cells.includes(at));
  const ship = { ...fleet[struck]! };
  ship.hits++;
  const { result, ship: name } = announce(board, struck, !isAfloat(ship));
  const shot = name === undefined ? { at, result } : { at, result, ship: name };
  return changed(board, fleet.with(struck, ship), append(shots, shot), occupied, fired);
}

/** The index of a caller's cell. Throws unless it is on the board and not yet shot at. */
export function freshCell(board: Board, cell: unknown): number {
  const index = cellIndex(board, cell);
  const x = index % board.width;
  if (board.fired[(index - x) / board.width]! & (1 << x))
    throw repeatedShot(cellName(board, index));
  return index;
}

function isAfloat(ship: PlacedShip): boolean {
  return ship.hits < ship.length;
}

/** How many of the board's ships are not sunk. */
export function shipsAfloat(board: Board): number {
  checkBoard(board);
  let afloat = 0;
  for (const ship of board.fleet) if (isAfloat(ship)) afloat++;
  return afloat;
}

/** Whether the board had ships and has none left. */
export function allSunk(board: Board): boolean {
  return shipsAfloat(board) === 0 && board.fleet.length > 0;
}

/** Spelt out, since a literal is several times quicker than a spread. */
function changed(
  { width, height, touching, announce }: Board,
  fleet: Board['fleet'],
  shots: Board['shots'],
  occupied: Board['occupied'],
  fired: Board['fired'],
): Board {
  return { width, height, touching, announce, fleet, shots, occupied, fired };
}

/** Copies once, where `[...list, item]` copies and then grows. */
function append<T>(list: readonly T[], item: T): T[] {
  return list.toSpliced(list.length, 0, item);
}

/** Throws if a caller's value is plainly no board. */
export function checkBoard(board: Board): void {
  if (isObject(board) && isList(board.fleet) && isList(board.fired)) return;
  const message = `Expected a board from createBoard or deployFleet, not ${quote(board)}.`;
  throw new BattleshipError('invalid-state', message);
}
