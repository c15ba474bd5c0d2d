/*
 * Telling a board that the engine made, and that nobody has edited, at a glance.
 *
 * A board's ships, their cells and each shot are frozen. Freezing the board and its two growing
 * lists as well would double the cost of a shot, and so would a WeakSet of boards. Instead a board
 * carries a private note of how it was made, which JSON, spreading and comparisons do not see. A
 * copy has no note, and a board that was edited in place no longer matches its own.
 */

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
  readonly firedSum: number;
}

function sum(rows: readonly number[]): number {
  let total = 0;
  for (let y = rows.length - 1; y >= 0; y--) total += rows[y]!;
  return total;
}

/** A constructor that returns an object lets a subclass add private fields to that object. */
const Adopter = function (board: Parts) {
  return board;
} as unknown as new (board: Parts) => object;

class Sealed extends Adopter {
  readonly #note: Note;

  constructor(board: Parts) {
    super(board);
    const { width, height, touching, announce, fleet, shots, occupied, fired } = board;
    const shotCount = shots.length;
    const firedSum = sum(fired);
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
      firedSum,
    };
  }

  static noteOf(value: object): Note | undefined {
    return #note in value ? value.#note : undefined;
  }
}

/** Marks a new board as the engine's own, and returns it. */
export function sealed<Board extends Parts>(board: Board): Board {
  return new Sealed(board) as unknown as Board;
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
    note.firedSum === sum(board.fired)
  );
}
