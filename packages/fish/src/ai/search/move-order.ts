import { FISH } from '../board/score.js';
import { fromOf, toOf } from '../board/move-code.js';

/** Enough for each move on the standard board. On larger ones, moves share slots. */
const MOST_SLOTS = 1 << 14;

/** The gain that is supposed of a move that has not been seen yet. */
const UNSEEN = FISH / 2;

/** The ranks of the move that was best here before, and of the last best move at the same ply. */
const TABLE_MOVE = 2 ** 29;
const KILLER = 2 ** 28;

/** What a move earns for each ply of a search in which it was best, and the most that it keeps. */
const HISTORY_BONUS = FISH / 4;
const MOST_HISTORY = 4 * FISH;

/**
 * Puts the most promising moves first. A move changes the evaluation by much the same amount
 * in positions that differ elsewhere, so moves are ranked by what they gained lately, and by how
 * often they have turned out best (the history heuristic).
 */
export class MoveOrder {
  /** The moves of all nodes on the present line, one node after another. */
  readonly moves: number[] = [];
  private readonly ranks: number[] = [];
  private readonly killers: number[] = [];
  private readonly gains: Int32Array;
  private readonly history: Int32Array;
  private readonly cells: number;

  constructor(cells: number) {
    const slots = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(2 * cells * cells)));
    this.cells = cells;
    this.gains = new Int32Array(slots).fill(UNSEEN);
    this.history = new Int32Array(slots);
  }

  /** Ranks a node's moves. */
  rank(start: number, end: number, seat: number, tableMove: number, ply: number): void {
    const { moves, ranks, killers } = this;
    while (killers.length <= ply) killers.push(0);
    const killer = killers[ply]!;
    for (let index = start; index < end; index++) {
      const move = moves[index]!;
      const rank = this.promiseOf(seat, move);
      ranks[index] = move === tableMove ? TABLE_MOVE : move === killer ? KILLER : rank;
    }
  }

  /** Takes the best move from `start` on, and leaves the others after `start`. */
  pick(start: number, end: number): number {
    const { moves, ranks } = this;
    let best = start;
    for (let index = start + 1, rank = ranks[start]!; index < end; index++) {
      if (ranks[index]! <= rank) continue;
      rank = ranks[index]!;
      best = index;
    }
    const move = moves[best]!;
    moves[best] = moves[start]!;
    ranks[best] = ranks[start]!;
    return move;
  }

  /** What a move is likely to gain. */
  promiseOf(seat: number, move: number): number {
    const slot = this.slotOf(seat, move);
    return this.gains[slot]! + this.history[slot]!;
  }

  noteGain(seat: number, move: number, gain: number): void {
    const slot = this.slotOf(seat, move);
    this.gains[slot] = (this.gains[slot]! + gain) >> 1;
    this.history[slot]! -= this.history[slot]! >> 4;
  }

  noteBest(seat: number, move: number, depth: number, ply: number): void {
    const slot = this.slotOf(seat, move);
    this.history[slot] = Math.min(this.history[slot]! + HISTORY_BONUS * depth, MOST_HISTORY);
    this.killers[ply] = move;
  }

  private slotOf(seat: number, move: number): number {
    return (2 * (fromOf(move) * this.cells + toOf(move)) + (seat & 1)) & (this.gains.length - 1);
  }
}
