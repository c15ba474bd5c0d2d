/*
 * Telling a board that the engine made, and that nobody has edited, at a glance.
 *
 * A board's ships, their cells and each shot are frozen. Freezing the board and its two growing
 * lists as well would double the cost of a shot, and so would a WeakSet of boards. Instead a board
 * carries a private note of how it was made, which JSON, spreading and comparisons do not see. A
 * copy has no note, and a board that was edited in place no longer matches its own.
 *
 * The note does not cover which shots are in `shots`: comparing them would add half to the cost of
 * a turn. So the engine reads them from its own log, with `shotsAt`.
 */
import type { Hull } from '../fleet/hull.js';
import type { Rules } from './rules.js';
import type { Shot } from './shot.js';

/** What the note also keeps, out of the caller's reach and quicker to read than a frozen list. */
export interface Facts {
  readonly hulls: readonly Hull[];
  readonly afloat: number;
  /** The board's shots, and perhaps the later ones of a board that was made from it. */
  readonly log: Shot[];
  /** Frozen rules that the board has been found to follow. */
  rules: Rules | undefined;
}

interface Parts {
  readonly width: unknown;
  readonly height: unknown;
  readonly touching: unknown;
  readonly announce: unknown;
  readonly fleet: unknown;
  readonly shots: readonly unknown[];
  readonly occupied: unknown;
  readonly fired: readonly number[];
}

interface Note extends Parts {
  readonly shotCount: number;
  readonly firedHash: number;
  readonly facts: Facts;
}

/** Unlike a sum, it changes when a shot moves to another row, or when an empty row is dropped. */
function hash(rows: readonly number[]): number {
  let total = rows.length;
  for (let y = rows.length - 1; y >= 0; y--) total = (Math.imul(total, 0x9e3779b1) + rows[y]!) | 0;
  return total;
}

/** A constructor that returns an object lets a subclass add private fields to that object. */
const Adopter = function (board: Parts) {
  return board;
} as unknown as new (board: Parts) => object;

class Sealed extends Adopter {
  readonly #note: Note;

  constructor(board: Parts, facts: Facts) {
    super(board);
    const { width, height, touching, announce, fleet, shots, occupied, fired } = board;
    const shotCount = shots.length;
    const firedHash = hash(fired);
    this.#note = {
      width,
      height,
      touching,
      announce,
      fleet,
      shots,
      occupied,
      fired,
      shotCount,
      firedHash,
      facts,
    };
  }

  static noteOf(value: object): Note | undefined {
    return #note in value ? value.#note : undefined;
  }
}

/** Marks a new board as the engine's own, and returns it. */
export function sealed<Board extends Parts>(board: Board, facts: Facts): Board {
  return new Sealed(board, facts) as unknown as Board;
}

/** The facts of a board that is known to be sealed. */
export function factsOf(board: Parts): Facts {
  return Sealed.noteOf(board)!.facts;
}

/** The shots at a sealed board, in a new list that nobody has had the chance to edit. */
export function shotsAt(board: Parts): Shot[] {
  return factsOf(board).log.slice(0, board.shots.length);
}

/** Whether a caller's value is a board that is still as it was sealed. */
export function isSealed(board: Parts | null | undefined): boolean {
  if (typeof board !== 'object' || board === null) return false;
  const note = Sealed.noteOf(board);
  return (
    note !== undefined &&
    note.width === board.width &&
    note.height === board.height &&
    note.touching === board.touching &&
    note.announce === board.announce &&
    note.fleet === board.fleet &&
    note.occupied === board.occupied &&
    note.shots === board.shots &&
    note.fired === board.fired &&
    note.shotCount === board.shots.length &&
    note.firedHash === hash(board.fired)
  );
}
