/*
 * Principal variation search between two sides: one seat, and all of its rivals together. Values
 * are that seat's final lead over the best rival, from the point of view of the side to act.
 *
 * The search is selective: it reduces or drops moves that look poor, and leaves out penguins that
 * share no floe. Where the depth covers every move that is left, it drops nothing and is exact.
 */
import { NONE } from '../kernel/kernel.js';
import type { Budget } from './budget.js';
import { finalLead, FISH } from './judge.js';
import { checkKeys, KEY_MASK, slotKeys, TURN } from './keys.js';
import { Memo } from './memo.js';
import { NO_MOVE } from './move-code.js';
import { MoveOrder } from './move-order.js';
import type { SearchPosition } from './position.js';

export const INFINITE = 2 ** 30 - 1;

/** An entry's grade is its depth, followed by two bits that say which bounds its value is. */
const AT_LEAST = 1;
const AT_MOST = 2;

export const P = {
  tempo: 0,
  standPat: 2.5 * FISH,
  futile: 1 * FISH,
  late: 4,
  lateQ: 3,
  lmr: 2,
  lmrEval: 2 * FISH,
  minMoves: 2,
};

const memo = new Memo(18);

export class Search {
  private readonly position: SearchPosition;
  private readonly budget: Budget;
  private readonly me: number;
  private readonly order: MoveOrder;
  private readonly salt = memo.newSalt();
  private readonly nothing: Int32Array;
  // What the judge said of the position at each ply. A glance is for the side that moved there.
  private readonly movesLeft: number[] = [];
  private readonly idle: number[] = [];
  /** The seat to act after `enter`, or `NONE` if the glance is the last word. */
  private next = NONE;

  constructor(position: SearchPosition, budget: Budget, me: number) {
    this.position = position;
    this.budget = budget;
    this.me = me;
    this.order = new MoveOrder(position.kernel.grid.size);
    this.nothing = new Int32Array(position.kernel.seats);
  }

  /** The value of one of my moves at the root, if it is above `alpha`. */
  valueOf(move: number, depth: number, alpha: number, reduction: number): number {
    const { position, me } = this;
    position.play(me, move);
    let value = this.glance(me, depth - 1, 0);
    const { next } = this;
    if (next !== NONE) {
      position.mark(me, move, 1);
      value = this.probe(
        me,
        next,
        value,
        depth - 1,
        reduction,
        alpha,
        INFINITE,
        alpha === -INFINITE,
        0,
        0,
      );
      position.mark(me, move, -1);
    }
    position.undo(me, move);
    return value;
  }

  /** The move that the search last found best for a seat in the present position. */
  bestMove(seat: number): number {
    const entry = memo.find(this.slot(seat), this.check(seat));
    return entry < 0 ? NO_MOVE : memo.move(entry);
  }

  /** Judges the position after a seat's move, for that seat's side, and sets `next`. */
  private glance(seat: number, depth: number, ply: number): number {
    const { position, me } = this;
    const { judge, kernel } = position;
    let next = position.actorAfter(seat);
    let value: number;
    if (next === NONE) {
      this.budget.spend(1);
      value = finalLead(kernel, me, this.nothing, this.nothing);
    } else {
      value = judge.judge(me, next, position.placementsLeft > 0);
      if (!judge.isDecided) value += next === me ? P.tempo : -P.tempo;
      const isSelective = depth < judge.movesLeft;
      if (depth <= 0 || judge.isExact || (judge.isDecided && isSelective)) {
        next = NONE;
      } else {
        const mayWait = isSelective && position.placementsLeft === 0;
        while (mayWait && this.isIdle(next)) next = kernel.seatAfter(next);
        this.movesLeft[ply] = judge.movesLeft;
        this.idle[ply] = mayWait ? judge.idle[next]! : 0;
      }
    }
    this.next = next;
    return seat === me ? value : 0 - value;
  }

  private isIdle(seat: number): boolean {
    return this.position.judge.idle[seat] === -1 || !this.position.kernel.canMove(seat);
  }

  /** Searches on after a seat's move: with a null window and reduced first, unless it is `first`. */
  private probe(
    seat: number,
    next: number,
    glance: number,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
    ply: number,
    top: number,
  ): number {
    if (!isFirst) {
      if (reduction > 0 && depth < this.movesLeft[ply]!) {
        const value = this.reply(seat, next, glance, depth - reduction, alpha, alpha + 1, ply, top);
        if (value <= alpha) return value;
      }
      const value = this.reply(seat, next, glance, depth, alpha, alpha + 1, ply, top);
      if (value <= alpha || value >= beta) return value;
    }
    return this.reply(seat, next, glance, depth, alpha, beta, ply, top);
  }

  private reply(
    seat: number,
    next: number,
    glance: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    top: number,
  ): number {
    if (depth <= 0) return glance;
    return (seat === this.me) === (next === this.me)
      ? this.node(next, glance, depth, alpha, beta, ply, top)
      : 0 - this.node(next, 0 - glance, depth, 0 - beta, 0 - alpha, ply, top);
  }

  private node(
    seat: number,
    glance: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    top: number,
  ): number {
    const { position, order, budget } = this;
    const isSelective = depth < this.movesLeft[ply]!;
    const mayPrune = isSelective && beta === alpha + 1;
    if (!isSelective) depth = this.movesLeft[ply]!;
    if (mayPrune && glance - P.standPat * Math.sqrt(depth) >= beta) return glance;

    const slot = this.slot(seat);
    const check = this.check(seat);
    const entry = memo.find(slot, check);
    if (entry >= 0 && memo.grade(entry) >> 2 >= depth && beta === alpha + 1) {
      const value = memo.value(entry);
      if (memo.grade(entry) & (value >= beta ? AT_LEAST : AT_MOST)) return value;
    }

    const end = position.listMoves(seat, this.idle[ply]!, order.moves, top);
    order.rank(top, end, seat, entry < 0 ? NO_MOVE : memo.move(entry), ply);
    const floor = alpha;
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    for (let tried = 0; top + tried < end && alpha < beta; tried++) {
      const move = order.pick(top + tried, end);
      if (mayPrune && tried >= P.minMoves) {
        if (tried >= P.late + P.lateQ * depth * depth) break;
        if (depth <= 2 && glance + order.gainOf(seat, move) + P.futile * depth <= alpha) continue;
      }
      position.play(seat, move);
      let value = this.glance(seat, depth - 1, ply + 1);
      const { next } = this;
      order.noteGain(seat, move, value - glance);
      if (next !== NONE) {
        let reduction = 0;
        if (isSelective && tried > 0) {
          reduction =
            ((Math.log(depth) * Math.log(tried + 1)) / P.lmr +
              Math.max(-1, Math.min(2, (alpha - value) / P.lmrEval)) -
              Number(!mayPrune) * 0.5) |
            0;
        }
        position.mark(seat, move, 1);
        value = this.probe(
          seat,
          next,
          value,
          depth - 1,
          reduction,
          alpha,
          beta,
          tried === 0,
          ply + 1,
          end,
        );
        position.mark(seat, move, -1);
      }
      position.undo(seat, move);
      if (budget.isSpent) return 0;
      if (value > best) best = value;
      if (value > alpha) {
        alpha = value;
        bestMove = move;
      }
    }
    if (bestMove !== NO_MOVE) order.noteBest(seat, bestMove, depth, ply);
    else if (entry >= 0 && memo.find(slot, check) >= 0) bestMove = memo.move(entry);
    const bounds = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    memo.store(slot, check, best, (depth << 2) | bounds, bestMove);
    return best;
  }

  private slot(seat: number): number {
    return this.position.slot ^ slotKeys[TURN + seat]!;
  }

  private check(seat: number): number {
    return ((this.position.check ^ checkKeys[TURN + seat]!) + this.salt) & KEY_MASK;
  }
}
