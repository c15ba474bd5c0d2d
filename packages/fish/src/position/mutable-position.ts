import { isWhole } from '@games/core';
import { unexpected } from '../check.js';
import { FishError } from '../errors.js';
import type { Move, State } from '../game/state.js';
import { AXES, DIRECTIONS } from '../kernel/grid.js';
import { NONE, type Kernel } from '../kernel/kernel.js';
import { loadPlaced } from '../kernel/load.js';
import { limits } from '../limits.js';

/** A move of a {@link MutablePosition}, packed into a number so that it needs no memory. */
export type MoveCode = number & {
  /** Exists only in the type, so that no other number passes for a move. */
  readonly __brand: 'MoveCode';
};

/**
 * A position to play moves on and take them back, for a search of your own. Seats are indexes of
 * `state.players`. As with `apply`, a stuck player is passed over.
 */
export interface MutablePosition {
  /** The seat to move, or `undefined` once the game is over. */
  readonly turn: number | undefined;
  /** The legal moves, in a fixed order that is not the tie-break order. None at the end. */
  moves(): MoveCode[];
  /** Plays one of the `moves`. Throws a `FishError` for anything else. */
  play(move: MoveCode): void;
  /** Takes back the last move. Throws a `FishError` if there is none. */
  undo(): void;
  /** A seat's fish if the game ended now. */
  score(seat: number): number;
  /** How many moves a seat would have, were it to move. */
  mobility(seat: number): number;
  /** One of the `moves` as an action for `apply`. */
  action(move: MoveCode): Move;
  /** The position as a state, for every other function. */
  toState(): State;
}

/**
 * A position that changes in place, from a state whose penguins are all placed.
 *
 * @example
 * const position = mutablePosition(state);
 * for (const move of position.moves()) {
 *   position.play(move);
 *   values.push(position.score(0) - position.score(1));
 *   position.undo();
 * }
 */
export function mutablePosition(state: State): MutablePosition {
  return new KernelPosition(state, loadPlaced(state, 'A mutable position starts'));
}

// From its highest bits down, a code holds the penguin, its cell, the direction and the distance.
const penguinOf = (move: number) => move >> 20;
const fromOf = (move: number) => (move >> 9) & 0x7ff;
const directionOf = (move: number) => (move >> 6) & 7;
const distanceOf = (move: number) => move & 0x3f;

/** Where moves are listed before they are copied out. No line is longer than a board has rows. */
const codes = new Int32Array(limits.penguins * AXES * limits.rows);

/**
 * Lists a slide's moves from `start` on, and returns the new end. Most slides are short and none
 * is predictable, so three codes are written whatever the length, which saves a branch.
 */
function addLine(start: number, line: number, length: number): number {
  codes[start] = line + 1;
  codes[start + 1] = line + 2;
  codes[start + 2] = line + 3;
  for (let distance = 4; distance <= length; distance++)
    codes[start + distance - 1] = line + distance;
  return start + length;
}

class KernelPosition implements MutablePosition {
  private readonly start: State;
  private readonly kernel: Kernel;
  private readonly played: number[] = [];
  private seat: number;

  constructor(start: State, kernel: Kernel) {
    this.start = start;
    this.kernel = kernel;
    this.seat = start.phase === 'over' ? NONE : kernel.nextMover(start.turn);
  }

  get turn(): number | undefined {
    return this.seat === NONE ? undefined : this.seat;
  }

  moves(): MoveCode[] {
    const { kernel, seat } = this;
    if (seat === NONE) return [];
    let count = 0;
    for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
      const from = kernel.penguins[penguin]!;
      for (let axis = 0; axis < AXES; axis++) {
        const line = (penguin << 20) | (from << 9) | (axis << 6);
        const runs = kernel.runs(from, axis);
        count = addLine(count, line, runs & 0xff);
        count = addLine(count, line + (AXES << 6), runs >> 8);
      }
    }
    const moves = new Array<number>(count);
    for (let index = 0; index < count; index++) moves[index] = codes[index]!;
    return moves as MoveCode[];
  }

  play(move: MoveCode): void {
    const { kernel, seat } = this;
    const to = this.destination(move);
    kernel.move(seat, penguinOf(move), to);
    this.played.push(move);
    this.seat = kernel.nextMover(kernel.seatAfter(seat));
  }

  undo(): void {
    const { kernel } = this;
    const move = this.played.pop();
    if (move === undefined) throw new FishError('invalid-action', 'There is no move to undo.');
    this.seat = this.seatOf(move);
    kernel.unmove(this.seat, penguinOf(move), fromOf(move));
  }

  score(seat: number): number {
    return this.kernel.finalScore(this.checkSeat(seat));
  }

  mobility(seat: number): number {
    const { kernel } = this;
    this.checkSeat(seat);
    let moves = 0;
    for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
      moves += kernel.reach(kernel.penguins[penguin]!);
    }
    return moves;
  }

  action(move: MoveCode): Move {
    const { kernel } = this;
    const to = kernel.positionOf(this.destination(move));
    const player = this.start.players[this.seat]!.color;
    return { type: 'move', player, from: kernel.positionOf(fromOf(move)), to };
  }

  toState(): State {
    const { start, kernel, seat } = this;
    const board = start.board.map((cells) => [...cells]);
    for (const move of this.played) {
      const [row, column] = kernel.positionOf(fromOf(move));
      board[row]![column] = 0;
    }
    const players = start.players.map(({ color }, index) => ({
      color,
      score: kernel.scores[index]!,
      tiles: kernel.tiles[index]!,
      penguins: kernel.penguins
        .slice(kernel.first[index], kernel.end[index])
        .map((cell) => kernel.positionOf(cell)),
    }));
    if (seat !== NONE) return { ...start, board, players, turn: seat };
    const last = this.played.at(-1);
    const turn = last === undefined ? start.turn : kernel.seatAfter(this.seatOf(last));
    return { ...start, phase: 'over', board, players, turn };
  }

  /** Where a legal move ends. */
  private destination(move: number): number {
    const { kernel, seat } = this;
    if (seat !== NONE && typeof move === 'number' && move >>> 0 === move) {
      const penguin = penguinOf(move);
      const from = fromOf(move);
      const direction = directionOf(move);
      const distance = distanceOf(move);
      const isOwn = penguin >= kernel.first[seat]! && penguin < kernel.end[seat]!;
      const isSlide = kernel.penguins[penguin] === from && direction < DIRECTIONS && distance > 0;
      if (isOwn && isSlide && distance <= kernel.slide(from, direction)) {
        return from + distance * kernel.grid.steps[direction]!;
      }
    }
    throw unexpected('move', "one of the position's moves", move, 'invalid-action');
  }

  private seatOf(move: number): number {
    let seat = 0;
    while (penguinOf(move) >= this.kernel.end[seat]!) seat++;
    return seat;
  }

  private checkSeat(seat: number): number {
    if (isWhole(seat, 0, this.kernel.seats - 1)) return seat;
    throw unexpected('seat', 'an index of state.players', seat);
  }
}
