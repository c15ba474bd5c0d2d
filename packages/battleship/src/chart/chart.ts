import { checkKeys, isRecord } from '@games/core';
import { BattleshipError, mustBe } from '../errors.js';
import { shipCells, type Ship } from '../fleet/ship.js';
import { readBoard, type Board } from '../game/board.js';
import { cellIndex, cellName, nameAt, type Cell, type Point } from '../game/cell.js';
import { rulesOf, totalLength, type BoardRules, type ShipClass, type Size } from '../game/rules.js';
import { readView, type ViewInput } from '../game/shot.js';
import { sinkings } from './wrecks.js';

/**
 * What is known of a cell. `sunk` is a hit that is known to be part of a sunk ship. `water` has
 * not been shot at, but lies too close to a hit for a ship that may not touch it.
 */
export type Mark = 'miss' | 'hit' | 'sunk' | 'water';

/** One cell of a chart. */
export interface ChartCell extends Point {
  /** Its name, such as `B7`. */
  readonly at: Cell;
  /** What is known of it, if anything is. */
  readonly mark: Mark | undefined;
  /** The index in `Chart.ships` of the ship that is known to lie here. */
  readonly ship: number | undefined;
  /** The chance of a ship here, if odds were given and the cell has no mark. */
  readonly chance: number | undefined;
  /** That chance as a share of the highest on the chart. */
  readonly heat: number | undefined;
}

/** A ship whose place is known. */
export interface ChartShip extends Ship {
  /** Whether each of its cells has been hit. */
  readonly sunk: boolean;
}

/** A board as someone knows it, laid out for drawing. */
export interface Chart extends Size {
  /** The rows from north to south, each from west to east. */
  readonly rows: readonly (readonly ChartCell[])[];
  /** All ships of a `Board`; of a `View`, the sunk ones whose place is plain to see. */
  readonly ships: readonly ChartShip[];
  /** The fleet in order, with the ships that are known to be sunk. */
  readonly fleet: readonly (ShipClass & Pick<ChartShip, 'sunk'>)[];
  /** How many ships are known to be sunk, also those whose names are not. */
  readonly sunk: number;
  /** Whether every cell of every ship has been hit. */
  readonly defeated: boolean;
}

/** What a chart shows besides the shots. */
export interface ChartOptions {
  /** Each cell's chance of holding a ship: the `cells` that `odds` returns. */
  readonly odds?: Readonly<Record<Cell, number>>;
}

interface Knowledge extends Pick<Chart, 'ships' | 'fleet' | 'sunk'> {
  readonly rules: BoardRules;
  /** The shots' marks, by cell index. */
  readonly marks: Map<number, Mark>;
}

/**
 * The marks and ships to draw for a defender's board or a shooter's view. It holds nothing that
 * its source does not.
 */
export function chart(source: Board | ViewInput, options: ChartOptions = {}): Chart {
  checkKeys(BattleshipError, 'options', options, ['odds']);
  const { rules, ships, fleet, sunk, marks } =
    isRecord(source) && 'fleet' in source
      ? ofBoard(readBoard(source as Board))
      : ofView(source as ViewInput);
  const { width, height } = rules;
  const shipAt = new Map<number, number>();
  for (const [index, ship] of ships.entries()) {
    for (const cell of shipCells(ship, rules).map((at) => cellIndex(rules, at))) {
      shipAt.set(cell, index);
      if (ship.sunk) marks.set(cell, 'sunk');
    }
  }
  if (!rules.touching) markWater(rules, marks);
  const chances = range(width * height).map((cell) =>
    marks.has(cell) ? undefined : chanceAt(options.odds, cellName(rules, cell)),
  );
  const highest = Math.max(...chances.map((chance) => chance ?? 0));
  const cellAt = (x: number, y: number): ChartCell => {
    const cell = y * width + x;
    const chance = chances[cell];
    const heat = chance ? chance / highest : chance;
    return { at: nameAt(x, y), x, y, mark: marks.get(cell), ship: shipAt.get(cell), chance, heat };
  };
  const columns = range(width);
  const rows = range(height).map((row) => columns.map((x) => cellAt(x, height - 1 - row)));
  const hits = [...marks.values()].filter((mark) => mark === 'hit' || mark === 'sunk').length;
  const defeated = hits > 0 && hits === totalLength(fleet);
  return { width, height, rows, ships, fleet, sunk, defeated };
}

/** The numbers from 0 to `count - 1`. `Array.from` would take a third of a chart's time. */
function range(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(numbers.length);
  return numbers;
}

function ofBoard(board: Board): Knowledge {
  const ships: ChartShip[] = [];
  const fleet = board.fleet.map(({ name, at, length, direction, hits }) => {
    const sunk = hits === length;
    ships.push({ at, length, direction, sunk });
    return { name, length, sunk };
  });
  const marks = new Map(board.shots.map(({ at, result }) => [cellIndex(board, at), result]));
  return { rules: board, ships, fleet, sunk: fleet.filter(({ sunk }) => sunk).length, marks };
}

function ofView(view: ViewInput): Knowledge {
  const shots = readView(view);
  const rules = rulesOf(view.rules);
  const sunk = sinkings(rules, shots);
  const ships = sunk.flatMap(({ cells }): ChartShip[] => {
    if (!cells) return [];
    const direction = cells[1] === cells[0]! + rules.width ? 'n' : 'e';
    return [{ at: cellName(rules, cells[0]!), length: cells.length, direction, sunk: true }];
  });
  const gone = new Set(sunk.map(({ ship }) => ship));
  const fleet = rules.fleet.map(({ name, length }, i) => ({ name, length, sunk: gone.has(i) }));
  const marks = new Map(shots.map(({ cell, result }) => [cell, result]));
  return { rules, ships, fleet, sunk: sunk.length, marks };
}

/** Where ships may not touch, none lies at the corner of a hit, or anywhere beside a sunk ship. */
function markWater({ width, height }: Size, marks: Knowledge['marks']): void {
  for (const [cell, mark] of [...marks]) {
    if (mark === 'miss') continue;
    const x = cell % width;
    const y = (cell - x) / width;
    for (let nearY = Math.max(0, y - 1); nearY <= Math.min(height - 1, y + 1); nearY++) {
      for (let nearX = Math.max(0, x - 1); nearX <= Math.min(width - 1, x + 1); nearX++) {
        const near = nearY * width + nearX;
        const corner = nearX !== x && nearY !== y;
        if ((corner || mark === 'sunk') && !marks.has(near)) marks.set(near, 'water');
      }
    }
  }
}

function chanceAt(odds: ChartOptions['odds'], cell: Cell): number | undefined {
  if (odds === undefined) return undefined;
  const chance: unknown = isRecord(odds) ? odds[cell] : undefined;
  if (typeof chance === 'number' && chance >= 0 && chance <= 1) return chance;
  const place = { cell, path: `odds.${cell}` };
  throw mustBe('invalid-argument', `The odds for ${cell}`, 'a number from 0 to 1', chance, place);
}
