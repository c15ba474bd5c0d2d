import { canStartOn, type Rules } from '../game/rules.js';
import type { Board, Position, State } from '../game/state.js';
import { AXES as IMPORTED_AXES, cellNumber, DIRECTIONS, gridOf, type Grid } from './grid.js';

// V8 folds a module's private constants into its code, but loads imported ones at each use. Nor
// does it unroll loops, so the hottest methods below spell out the three axes.
const AXES = IMPORTED_AXES;

/** Stands for a cell off the board, and for the seat to act when nobody can. */
export const NONE = -1;

/** More than the tiles that a player can have, so that a fish outweighs any number of them. */
const FISH_WEIGHT = 2 ** 24;

type Layout = Pick<State, 'rules' | 'board' | 'players'>;

/**
 * A mutable position, and the one place where the rules of placing, sliding, skipping and scoring
 * are written. It trusts its callers. Cells are the numbers of `grid.ts`, and seats are indexes
 * of `state.players`.
 */
export class Kernel {
  rules: Rules;
  readonly grid: Grid;
  seats = 0;
  /** The fish that each cell had when the position was loaded, whatever has happened since. */
  readonly fish: number[];
  /** The cell of each penguin. A seat's penguins are those from `first[seat]` to `end[seat] - 1`. */
  readonly penguins: number[] = [];
  readonly first: number[] = [];
  readonly end: number[] = [];
  /** Each seat's fish and tiles, without those under its penguins. */
  readonly scores: number[] = [];
  readonly tiles: number[] = [];
  /** A bit for each free tile in each of its three lines. */
  readonly lines: Int32Array;
  /** `lines` as it was when the board was loaded, before any penguin. */
  private readonly tileLines: number[];
  private readonly bits: Int32Array;
  private room = 0;

  /** Loads a position, leaving room for each seat to have `room` penguins. */
  constructor(layout: Layout, room = 0) {
    this.rules = layout.rules;
    this.grid = gridOf(layout.board.length, layout.board[0]?.length ?? 0);
    this.bits = this.grid.bits;
    this.lines = new Int32Array(this.grid.fullLines.length);
    this.tileLines = this.grid.fullLines.slice();
    this.fish = this.grid.fullCells.slice();
    this.reload(layout, room);
  }

  /** Whether a board has this kernel's size. */
  fits(board: Board): boolean {
    return board.length === this.grid.rows && (board[0]?.length ?? 0) === this.grid.columns;
  }

  /** Starts again from a position whose board `fits`. Its lists keep any entries beyond `seats`. */
  reload({ rules, board, players }: Layout, room: number): void {
    this.rules = rules;
    this.seats = players.length;
    this.room = room;
    this.loadBoard(board);
    for (let seat = 0, next = 0; seat < players.length; seat++) {
      const { score, tiles, penguins } = players[seat]!;
      this.scores[seat] = score;
      this.tiles[seat] = tiles;
      this.first[seat] = this.end[seat] = next;
      for (const position of penguins) this.place(seat, this.cellAt(position));
      for (next += penguins.length; next < this.first[seat]! + room; next++)
        this.penguins[next] = NONE;
    }
  }

  /** Changes only what differs from the last board, which from one turn to the next is one tile. */
  private loadBoard(board: Board): void {
    const { fish, lines, tileLines } = this;
    const { rows, columns } = this.grid;
    for (let word = 0; word < lines.length; word++) lines[word] = tileLines[word]!;
    for (let row = 0; row < rows; row++) {
      const cells = board[row]!;
      for (let column = 0, cell = cellNumber(columns, row, 0); column < columns; column++, cell++) {
        const count = cells[column]!;
        if (count === fish[cell]) continue;
        if (count === 0 || fish[cell] === 0) this.flip(cell);
        fish[cell] = count | 0;
      }
    }
    for (let word = 0; word < lines.length; word++) tileLines[word] = lines[word]!;
  }

  /** The cell at a position of whole numbers, or `NONE` if that is off the board. */
  cellAt(position: Position): number {
    const { rows, columns } = this.grid;
    const row = position[0];
    const column = position[1];
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    return isInside ? cellNumber(columns, row, column) : NONE;
  }

  positionOf(cell: number): Position {
    const { columns } = this.grid;
    const row = ((2 * cell) / (2 * columns + 1)) | 0;
    return [row, cell - cellNumber(columns, row, 0)];
  }

  /** Whether a cell is a tile without a penguin. `NONE` is not. */
  isFree(cell: number): boolean {
    if (cell === NONE || this.fish[cell] === 0) return false;
    return bitAt(this.lines, this.bits[cell * AXES]!) === 1;
  }

  canPlace(cell: number): boolean {
    return this.isFree(cell) && canStartOn(this.rules, this.fish[cell]!);
  }

  /** The cells that a penguin may be placed on, in reading order. */
  placements(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.grid.size; cell++) if (this.canPlace(cell)) cells.push(cell);
    return cells;
  }

  hasPlacement(): boolean {
    for (let cell = 0; cell < this.grid.size; cell++) if (this.canPlace(cell)) return true;
    return false;
  }

  /** The first seat from this one on that has a penguin to place, or `NONE`. */
  nextPlacer(seat: number): number {
    for (let passed = 0; passed < this.seats; passed++, seat = this.seatAfter(seat)) {
      if (this.end[seat]! - this.first[seat]! < this.room) return seat;
    }
    return NONE;
  }

  /** Adds a penguin to a seat that was loaded with room for it. */
  place(seat: number, cell: number): void {
    this.penguins[this.end[seat]!++] = cell;
    this.flip(cell);
  }

  /** Takes back a seat's last placement. */
  unplace(seat: number): void {
    this.flip(this.penguins[--this.end[seat]!]!);
  }

  /** How many tiles a penguin can slide from a cell in one direction. */
  slide(cell: number, direction: number): number {
    if (direction < AXES) return runsAround(this.lines, this.bits[cell * AXES + direction]!) & 0xff;
    return runsAround(this.lines, this.bits[cell * AXES + direction - AXES]!) >> 8;
  }

  /** The slide along an axis, plus 256 times the slide back along it. */
  runs(cell: number, axis: number): number {
    return runsAround(this.lines, this.bits[cell * AXES + axis]!);
  }

  /** How many tiles one move can reach from a cell. */
  reach(cell: number): number {
    const spans = spansAt(this.lines, this.bits, cell);
    return (spans & 0xff) + ((spans >> 8) & 0xff) + (spans >> 16);
  }

  /** A bit for each direction in which a cell has a free neighbour. */
  exits(cell: number): number {
    const { lines, bits } = this;
    const north = bits[cell * AXES]!;
    const northEast = bits[cell * AXES + 1]!;
    const southEast = bits[cell * AXES + 2]!;
    return (
      bitAt(lines, north + 1) |
      (bitAt(lines, northEast + 1) << 1) |
      (bitAt(lines, southEast + 1) << 2) |
      (bitAt(lines, north - 1) << 3) |
      (bitAt(lines, northEast - 1) << 4) |
      (bitAt(lines, southEast - 1) << 5)
    );
  }

  /** The cells that one move can reach: in compass order, and the nearest first. */
  destinations(from: number): number[] {
    const cells: number[] = [];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const step = this.grid.steps[direction]!;
      const length = this.slide(from, direction);
      for (let distance = 1; distance <= length; distance++) cells.push(from + distance * step);
    }
    return cells;
  }

  canMove(seat: number): boolean {
    for (let penguin = this.first[seat]!; penguin < this.end[seat]!; penguin++) {
      if (this.exits(this.penguins[penguin]!) !== 0) return true;
    }
    return false;
  }

  seatAfter(seat: number): number {
    return seat + 1 < this.seats ? seat + 1 : 0;
  }

  /** The first seat from this one on that can move, or `NONE` when the game is over. */
  nextMover(seat: number): number {
    for (let skipped = 0; skipped < this.seats; skipped++, seat = this.seatAfter(seat)) {
      if (this.canMove(seat)) return seat;
    }
    return NONE;
  }

  /** Slides a seat's penguin to a cell, and scores the tile that it leaves. */
  move(seat: number, penguin: number, to: number): void {
    this.scores[seat]! += this.fish[this.penguins[penguin]!]!;
    this.tiles[seat]!++;
    this.penguins[penguin] = to;
    this.flip(to);
  }

  /** Takes back the last move, which left `from`. */
  unmove(seat: number, penguin: number, from: number): void {
    this.flip(this.penguins[penguin]!);
    this.penguins[penguin] = from;
    this.tiles[seat]!--;
    this.scores[seat]! -= this.fish[from]!;
  }

  /** What a move adds to the fish that its seat ends with. */
  gain(from: number, to: number): number {
    return this.fish[gainedCell(this.rules.scoreLastTiles, from, to)]!;
  }

  /** A seat's fish if the game ended now. */
  finalScore(seat: number): number {
    let score = this.scores[seat]!;
    if (!this.rules.scoreLastTiles) return score;
    for (let penguin = this.first[seat]!; penguin < this.end[seat]!; penguin++) {
      score += this.fish[this.penguins[penguin]!]!;
    }
    return score;
  }

  /** A seat's tiles if the game ended now. */
  finalTiles(seat: number): number {
    const last = this.rules.scoreLastTiles ? this.end[seat]! - this.first[seat]! : 0;
    return this.tiles[seat]! + last;
  }

  /** Orders the seats if the game ended now, or after some more gains. The highest merit wins. */
  merit(seat: number, moreFish = 0, moreTiles = 0): number {
    const tieBreak = this.rules.tilesBreakTies ? this.finalTiles(seat) + moreTiles : 0;
    return (this.finalScore(seat) + moreFish) * FISH_WEIGHT + tieBreak;
  }

  /** Turns a free tile into an obstacle, or back. A hole and a penguin block a slide alike. */
  flip(cell: number): void {
    flipCell(this.lines, this.bits, cell);
  }
}

/** Where the last tiles are scored, a penguin's own is as good as taken, and a move gains the next. */
const gainedCell = (scoreLastTiles: boolean, from: number, to: number) =>
  scoreLastTiles ? to : from;

// Bits are numbered from the top of each word. A shift uses only the last five bits of its count.

const bitAt = (lines: Int32Array, bit: number) => (lines[bit >>> 5]! << bit) >>> 31;

const flipBit = (lines: Int32Array, bit: number) => (lines[bit >>> 5]! ^= 1 << ~bit);

const flipCell = (lines: Int32Array, bits: Int32Array, cell: number): void => {
  const first = cell * AXES;
  flipBit(lines, bits[first]!);
  flipBit(lines, bits[first + 1]!);
  flipBit(lines, bits[first + 2]!);
};

/** How many tiles one move can reach along each axis: a byte for each, the first lowest. */
const spansAt = (lines: Int32Array, bits: Int32Array, cell: number): number => {
  const first = cell * AXES;
  // Multiplying by 0x101 puts the sum of two bytes in the higher one.
  return (
    (((runsAround(lines, bits[first]!) * 0x101) >> 8) & 0xff) |
    ((runsAround(lines, bits[first + 1]!) * 0x101) & 0xff00) |
    (((runsAround(lines, bits[first + 2]!) * 0x101) & 0xff00) << 8)
  );
};

/** How many set bits in a row follow a bit, plus 256 times as many as come just before it. */
const runsAround = (lines: Int32Array, bit: number): number => {
  const stops = ~lines[bit >>> 5]!;
  const after = (stops << bit) << 1;
  const before = (stops >>> ~bit) >>> 1;
  if (after === 0 || before === 0) return runsAcross(lines, bit);
  return Math.clz32(after) | ((Math.clz32(before & -before) ^ 31) << 8);
};

/** `runsAround` where a run reaches the end of a word, as it can in a line of over 30 tiles. */
function runsAcross(lines: Int32Array, bit: number): number {
  let after = bit + 1;
  while (bitAt(lines, after)) after += Math.clz32(~(lines[after >>> 5]! << after));
  let before = bit - 1;
  while (bitAt(lines, before)) {
    const stops = ~(lines[before >>> 5]! >>> ~before);
    before -= stops === 0 ? 32 : Math.clz32(stops & -stops) ^ 31;
  }
  return (after - bit - 1) | ((bit - before - 1) << 8);
}

/** The rules of a move, for a loop that keeps a kernel's numbers in arrays of its own. */
export const moveRules = { flipCell, gainedCell, runsAround, spansAt };
