/*
 * A board, and how to tell at a glance that the engine made it and that nobody has edited it.
 *
 * Its two lists, and all that is in them, are frozen. The board itself carries a private note of
 * how it was made, which JSON, spreading and comparisons do not see. A copy has no note, and a
 * board with a field assigned to no longer matches its own. A WeakMap of boards would double the
 * cost of a shot.
 */
import type { Hull } from '../fleet/hull.js';
import type { Ship } from '../fleet/ship.js';
import type { Cell } from './cell.js';
import type { BoardRules, ShipClass } from './rules.js';
import type { Shot } from './shot.js';

/** A ship on a board. */
export interface PlacedShip extends Ship, ShipClass {
  /** The cells that it covers, from `at` on. */
  readonly cells: readonly Cell[];
  /** How many of them have been hit. At `length` it is sunk. */
  readonly hits: number;
}

/** One defender's waters. */
export interface Board extends BoardRules {
  /** The ships, in the order placed. */
  readonly fleet: readonly PlacedShip[];
  /** The shots at them as they were answered, in the order fired. */
  readonly shots: readonly Shot[];
}

/** Some cells as one number a row, with bit 0 for column A. */
export type Rows = readonly number[];

/** What no shot changes. */
interface Layout extends BoardRules {
  readonly hulls: readonly Hull[];
  readonly occupied: Rows;
}

/** What the engine knows of a board, out of the caller's reach. */
export interface Note extends Pick<Board, 'fleet' | 'shots'> {
  readonly layout: Layout;
  readonly fired: Rows;
  readonly afloat: number;
  /**
   * The board's shots, and perhaps the later ones of a board that was made from it. It is many
   * times quicker to copy than a frozen list.
   */
  readonly log: Shot[];
}

/** A constructor that returns an object lets a subclass add private fields to that object. */
export const Adopter = function (value: object) {
  return value;
} as unknown as new <Value extends object>(value: Value) => Value;

class Sealed extends Adopter<Board> {
  readonly #note: Note;

  constructor(board: Board, note: Note) {
    super(board);
    this.#note = note;
  }

  static readonly has = (value: object) => #note in value;
  static readonly noteOf = (board: unknown) => (board as Sealed).#note;
}

/** The note of a board that is known to be sealed. */
export const noteOf: (board: Board) => Note = Sealed.noteOf;

/** The board of a note. */
export function seal(note: Note): Board {
  const { width, height, touching, announce } = note.layout;
  const { fleet, shots } = note;
  return new Sealed({ width, height, touching, announce, fleet, shots }, note);
}

/** Whether a caller's value is a board that is still as it was sealed. */
export function isSealed(board: Board | null | undefined): boolean {
  if (typeof board !== 'object' || board === null || !Sealed.has(board)) return false;
  const { layout, fleet, shots } = noteOf(board);
  return (
    fleet === board.fleet &&
    shots === board.shots &&
    layout.width === board.width &&
    layout.height === board.height &&
    layout.touching === board.touching &&
    layout.announce === board.announce
  );
}

/** The shots at a sealed board, in a new list that a caller may keep or change. */
export function shotsAt(board: Board): Shot[] {
  const { log, shots } = noteOf(board);
  // A whole copy takes half as long as a part.
  return log.length === shots.length ? log.slice() : log.slice(0, shots.length);
}
