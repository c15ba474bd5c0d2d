/*
 * Principal variation search for two players. Values are the final lead of the side to act.
 *
 * The search is selective: it reduces or prunes moves that look poor, and leaves out penguins that
 * share no floe. Where the depth covers every move that is left, it prunes nothing and is exact.
 */
import { NONE } from '../../kernel/kernel.js';
import { limits } from '../../limits.js';
import type { Budget } from '../budget.js';
import { FISH } from '../board/score.js';
import { checkKeys, KEY_MASK, slotKeys, TURN } from '../board/zobrist.js';
import { TranspositionTable } from '../board/transposition-table.js';
import { NO_MOVE } from '../board/move-code.js';
import { MoveOrder } from './move-order.js';
import type { SearchPosition } from './position.js';
import { FULL_EFFORT, type RankedMove } from './root.js';

export const INFINITE = 2 ** 30 - 1;

/** An entry's quality is its depth, followed by two bits that say which bounds its value is. */
const LOWER_BOUND = 1;
const UPPER_BOUND = 2;

/** The best of many evaluations is too high on average, so the side to act next gets this back. */
const TEMPO = FISH / 4;

/** A root move is first searched this close around its last value. */
const ASPIRATION = FISH;

/** A position this far above beta, times the root of the depth, is not searched. */
const REVERSE_FUTILITY_MARGIN = (5 * FISH) / 2;
/** Near the leaves, a move is pruned if its usual gain leaves it this far short for each ply. */
const FUTILITY_MARGIN = FISH;
const FUTILITY_DEPTH = 2;
/** A move that looks this much too poor is searched one ply less. */
const GAP_PER_PLY = 2 * FISH;

const LOG = Float64Array.from({ length: 2 * limits.depth }, (_, number) => Math.log(number));
const logOf = (number: number) => LOG[Math.min(number, LOG.length - 1)]!;

/** How many moves a selective node tries at most. */
const mostTries = (depth: number, isSideLine: boolean) =>
  (isSideLine ? 3 : 9) * (1 + depth * depth);

const table = new TranspositionTable(18);
/** Most positions come up again, at the next depth or after the same moves in another order. */
const evaluations = new TranspositionTable(16);

/** A cached evaluation's quality is its most moves left, followed by these two bits. */
const DECIDED = 1;
const EXACT = 2;

/** A position on the present line. */
interface Frame {
  /** The seat to act, or `NONE` if the search goes no further. */
  seat: number;
  /** What the evaluator said: my lead, the most moves left, and the seat's penguins to leave out. */
  lead: number;
  movesLeft: number;
  idle: number;
  /** Where its moves end in the list of `MoveOrder`. */
  end: number;
}

export class Pvs {
  private readonly position: SearchPosition;
  private readonly budget: Budget;
  private readonly me: number;
  private readonly order: MoveOrder;
  private readonly salt = table.newSalt();
  private evaluationSalt = evaluations.newSalt();
  private readonly frames: Frame[];

  constructor(position: SearchPosition, me: number) {
    this.position = position;
    this.budget = position.budget;
    this.me = me;
    this.order = new MoveOrder(position.kernel.grid.size);
    this.frames = Array.from({ length: limits.depth + 1 }, () => ({
      seat: me,
      lead: 0,
      movesLeft: 0,
      idle: 0,
      end: 0,
    }));
  }

  /** The value of one of my moves at the root, if it is above `alpha`. `tried` went before it. */
  valueOf({ move, value: guess }: RankedMove, depth: number, alpha: number, tried: number): number {
    const { position, me } = this;
    position.play(me, move);
    position.hash(me, move, 1);
    let value = this.evaluate(1, depth - 1);
    if (this.frames[1]!.seat !== NONE) {
      const reduction = tried < 3 ? 0 : ((logOf(depth) * logOf(tried)) / 4) | 0;
      value =
        alpha === -INFINITE
          ? this.aspire(depth - 1, guess)
          : this.scout(1, depth - 1, alpha, INFINITE, reduction);
    }
    position.hash(me, move, -1);
    position.undo(me, move);
    return value;
  }

  /** Has every floe that is cut off solved to the end from now on. */
  demandProofs(): void {
    this.position.evaluator.effort = FULL_EFFORT;
    this.evaluationSalt = evaluations.newSalt();
  }

  /** The move that the search last found best for a seat in the present position. */
  bestMove(seat: number): number {
    const entry = table.find(this.slot(seat), this.check(seat));
    return entry < 0 ? NO_MOVE : table.move(entry);
  }

  /** Fills in the frame that a move has just led to, and returns its lead for the mover's side. */
  private evaluate(ply: number, depth: number): number {
    const { position } = this;
    const frame = this.frames[ply]!;
    const mover = this.frames[ply - 1]!.seat;
    const entry = this.evaluationAfter(mover);
    const quality = evaluations.quality(entry);
    const movesLeft = quality >> 2;
    const isSelective = depth < movesLeft;
    frame.lead = evaluations.value(entry);
    frame.seat = NONE;
    if (depth > 0 && !(quality & EXACT) && !(quality & DECIDED && isSelective)) {
      // While a floe is shared, both seats have a penguin beside it.
      frame.seat = position.actorAfter(mover);
      frame.movesLeft = movesLeft;
      frame.idle = isSelective ? evaluations.move(entry) : 0;
    }
    return this.forSide(mover, frame.lead);
  }

  /** The present position's entry in the cache, which holds the idle penguins in place of a move. */
  private evaluationAfter(mover: number): number {
    const { position } = this;
    const slot = this.slot(mover);
    const check = this.check(mover, this.evaluationSalt);
    const entry = evaluations.find(slot, check);
    if (entry >= 0) {
      this.budget.spend(1);
      return entry;
    }
    const { evaluator } = position;
    const seat = Math.max(position.actorAfter(mover), 0);
    position.evaluate(seat);
    const { isDecided, isExact, movesLeft } = evaluator;
    const lead = evaluator.lead(this.me) + (isDecided ? 0 : this.forSide(seat, TEMPO));
    const quality = (movesLeft << 2) | (isDecided ? DECIDED : 0) | (isExact ? EXACT : 0);
    return evaluations.store(slot, check, lead, quality, evaluator.idle[seat]!);
  }

  /** `reply` for a root move that has nothing to beat: in an aspiration window, then beyond it. */
  private aspire(depth: number, guess: number): number {
    if (depth < 3) return this.reply(1, depth, -INFINITE, INFINITE);
    const value = this.reply(1, depth, guess - ASPIRATION, guess + ASPIRATION);
    if (Math.abs(value - guess) < ASPIRATION || this.budget.isSpent) return value;
    return value < guess
      ? this.reply(1, depth, -INFINITE, value + 1)
      : this.reply(1, depth, value - 1, INFINITE);
  }

  /** `reply` for a move that must first beat `alpha`: at reduced depth, then in a null window. */
  private scout(ply: number, depth: number, alpha: number, beta: number, reduction: number) {
    if (reduction > 0 && depth < this.frames[ply]!.movesLeft) {
      const value = this.reply(ply, depth - reduction, alpha, alpha + 1);
      if (value <= alpha) return value;
    }
    const value = this.reply(ply, depth, alpha, alpha + 1);
    return value <= alpha || value >= beta ? value : this.reply(ply, depth, alpha, beta);
  }

  /** The value of a frame for the side that moved there. */
  private reply(ply: number, depth: number, alpha: number, beta: number): number {
    const frame = this.frames[ply]!;
    const mover = this.frames[ply - 1]!.seat;
    if (depth <= 0) return this.forSide(mover, frame.lead);
    return (mover === this.me) === (frame.seat === this.me)
      ? this.search(ply, depth, alpha, beta)
      : 0 - this.search(ply, depth, 0 - beta, 0 - alpha);
  }

  /** The value of a frame for its own side. */
  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const frame = this.frames[ply]!;
    const { seat, movesLeft } = frame;
    const isNullWindow = beta === alpha + 1;
    const lead = this.forSide(seat, frame.lead);
    if (
      isNullWindow &&
      depth < movesLeft &&
      lead - REVERSE_FUTILITY_MARGIN * Math.sqrt(depth) >= beta
    )
      return lead;
    depth = Math.min(depth, movesLeft);

    const entry = table.find(this.slot(seat), this.check(seat));
    if (entry < 0) return this.tryMoves(ply, depth, alpha, beta, NO_MOVE);
    const value = table.value(entry);
    const quality = table.quality(entry);
    if (
      isNullWindow &&
      quality >> 2 >= depth &&
      quality & (value >= beta ? LOWER_BOUND : UPPER_BOUND)
    )
      return value;
    return this.tryMoves(ply, depth, alpha, beta, table.move(entry));
  }

  private tryMoves(ply: number, depth: number, floor: number, beta: number, tableMove: number) {
    const { position, order, budget, frames } = this;
    const frame = frames[ply]!;
    const { seat } = frame;
    const lead = this.forSide(seat, frame.lead);
    const isSelective = depth < frame.movesLeft;
    const mayPrune = isSelective && beta === floor + 1;
    const start = frames[ply - 1]!.end;
    const end = (frame.end = position.listMoves(seat, frame.idle, order.moves, start));
    order.rank(start, end, seat, tableMove, ply);

    let alpha = floor;
    let best = -INFINITE;
    for (let tried = 0; start + tried < end && alpha < beta; tried++) {
      if (isSelective && tried >= mostTries(depth, mayPrune)) break;
      const move = order.pick(start + tried, end);
      if (mayPrune && tried > 0 && depth <= FUTILITY_DEPTH) {
        if (lead + order.promiseOf(seat, move) + FUTILITY_MARGIN * depth <= alpha) continue;
      }
      position.play(seat, move);
      position.hash(seat, move, 1);
      let value = this.evaluate(ply + 1, depth - 1);
      order.noteGain(seat, move, value - lead);
      if (frames[ply + 1]!.seat !== NONE) {
        const reduction = isSelective ? reductionOf(depth, tried, alpha - value, mayPrune) : 0;
        value =
          tried === 0
            ? this.reply(ply + 1, depth - 1, alpha, beta)
            : this.scout(ply + 1, depth - 1, alpha, beta, reduction);
      }
      position.hash(seat, move, -1);
      position.undo(seat, move);
      if (budget.isSpent) return 0;
      best = Math.max(best, value);
      if (value > alpha) {
        alpha = value;
        tableMove = move;
      }
    }
    if (best > floor) order.noteBest(seat, tableMove, depth, ply);
    const bounds = (best > floor ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    table.store(this.slot(seat), this.check(seat), best, (depth << 2) | bounds, tableMove);
    return best;
  }

  /** Turns my lead into the value for a seat's side, and back. */
  private forSide(seat: number, lead: number): number {
    return seat === this.me ? lead : 0 - lead;
  }

  private slot(seat: number): number {
    return this.position.slot ^ slotKeys[TURN + seat]!;
  }

  private check(seat: number, salt = this.salt): number {
    return ((this.position.check ^ checkKeys[TURN + seat]!) + salt) & KEY_MASK;
  }
}

/** By how many plies to reduce a move: more if it comes late, or looks `gap` short of the best. */
function reductionOf(depth: number, tried: number, gap: number, isSideLine: boolean): number {
  const forLateness = (logOf(depth) * logOf(tried + 1)) / 2;
  const forGap = Math.max(-1, Math.min(2, gap / GAP_PER_PLY));
  return (forLateness + forGap - (isSideLine ? 0 : 0.5)) | 0;
}
