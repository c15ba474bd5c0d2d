/*
 * The search for three and four players: a best-first max^n search, in the manner of Monte-Carlo
 * tree search but with the evaluator in place of playouts.
 *
 * Each node holds every seat's likely final fish, and each seat picks what is best for itself. A
 * visit goes down the tree by upper confidence bounds, evaluates all moves of the leaf that it comes
 * to, and updates the nodes on the way back. A node's estimates are an average over the moves that
 * are nearly the best, since one cannot know which of those a rival will pick.
 */
import { NONE } from '../../kernel/kernel.js';
import { finalMargin, FISH, leadOf } from '../board/score.js';
import { stakeOf } from '../evaluation/network.js';
import { finalMerit, likelyMerit } from './merit.js';
import { FULL_EFFORT, type RankedMove, type Root, type Search } from './root.js';
import type { Step } from './position.js';
import * as field from './tree.js';
import { CLOSED, FIELDS, Tree, UNPROVEN } from './tree.js';

// These are parts of a node's stake.
/** The bonus of a move that has not been searched. */
const EXPLORATION = 0.07;
/** A move that is this much worse than the best has no part in the average. */
const RIVAL_TOLERANCE = 0.16;
const OWN_TOLERANCE = 0.08;

/** The best of many evaluations is often a fluke, so a node's own counts as this many visits. */
const PRIOR_VISITS = 0.8;

/** How many moves a node below the root keeps, and how many it evaluates at most. */
const MOST_CHILDREN = 8;
const MOST_PLACEMENTS = 64;

/** With no more moves left than this, nothing is left out, so that the result is proven. */
const PROVABLE = 12;

/** How many visits the search makes in all before it may go deeper than a number of plies. */
const visitsFor = (depth: number) => (depth === 1 ? 1 : 8 * 1.7 ** (depth - 2));

/** What the seat at the root wants: to beat as many rivals as it can, or to lead the best one. */
export type Goal = 'place' | 'lead';

export class MaxN implements Search {
  best: RankedMove[];
  depth = 0;
  isExact = false;

  private readonly root: Root;
  private readonly goal: Goal;
  private readonly tree = new Tree();
  private readonly isExhaustive: boolean;
  private readonly moves: number[] = [];
  /** The estimates of the node in hand, and their sums while they are averaged. */
  private readonly estimates: Int32Array;
  private readonly sums: Float64Array;
  private isFull = false;

  constructor(root: Root, goal: Goal) {
    const { evaluator, kernel } = root.position;
    this.root = root;
    this.goal = goal;
    this.best = [{ move: root.moves[0]!, value: root.value }];
    this.estimates = root.estimates.slice();
    this.sums = new Float64Array(kernel.seats);
    this.isExhaustive = root.movesLeft <= PROVABLE;
    if (this.isExhaustive) evaluator.effort = FULL_EFFORT;
    this.tree.nodes[field.SEAT] = root.seat;
    this.tree.nodes[field.STAKE] = this.stake();
  }

  deepen(count: number, mostDepth: number): boolean {
    const { tree } = this;
    const { position, seat } = this.root;
    const isOpen = () => !(tree.nodes[field.STATUS]! & CLOSED) && !this.isFull;
    const visits = visitsFor(this.depth + 1);
    do this.visit(0, this.depth + 1);
    while (tree.nodes[field.VISITS]! < visits && isOpen() && !position.budget.isSpent);

    const ranked = tree
      .childrenOf(0)
      .sort((a, b) => tree.nodes[b + field.MERIT]! - tree.nodes[a + field.MERIT]!)
      .slice(0, count)
      .map((child) => ({ move: tree.nodes[child + field.MOVE]!, value: this.leadAt(child, seat) }));
    if (ranked.length > 0) this.best = ranked;
    if (position.budget.isSpent || this.isFull) return false;
    this.isExact = tree.nodes[field.STATUS] === CLOSED && !position.isCrowded;
    return ++this.depth < mostDepth && isOpen();
  }

  /** The line ends where the search passed over a seat that had only cut-off penguins to move. */
  line(): Step[] {
    const { tree } = this;
    const { position, seat: me } = this.root;
    const steps = [{ seat: me, move: this.best[0]!.move }];
    position.play(me, steps[0]!.move);
    for (let node = tree.bestChild(0); tree.nodes[node + field.END] !== 0;) {
      const seat = tree.nodes[node + field.SEAT]!;
      if (seat !== position.actorAfter(steps.at(-1)!.seat)) break;
      if (position.isCrowded && position.placementsLeft === 0) break;
      node = tree.bestChild(node);
      steps.push({ seat, move: tree.nodes[node + field.MOVE]! });
      position.play(seat, steps.at(-1)!.move);
    }
    for (const { seat, move } of steps.toReversed()) position.undo(seat, move);
    return steps;
  }

  forecast(): Int32Array {
    const node = this.tree.bestChild(0);
    return node === 0 ? this.root.estimates : this.load(node).slice();
  }

  /** Searches a little further below an open node, and updates its estimates. */
  private visit(node: number, depth: number): void {
    const { position } = this.root;
    const { tree } = this;
    tree.nodes[node + field.VISITS]!++;
    if (depth === 0) {
      position.budget.spend(1);
      return;
    }
    if (tree.nodes[node + field.END] === 0) {
      if (!this.expand(node)) return;
    } else {
      const child = this.select(node);
      const seat = tree.nodes[node + field.SEAT]!;
      const move = tree.nodes[child + field.MOVE]!;
      position.play(seat, move);
      this.visit(child, depth - 1);
      position.undo(seat, move);
      tree.nodes[child + field.MERIT] = this.meritOf(this.load(child), node);
    }
    if (tree.areChildrenClosed(node)) this.close(node);
    else this.backUp(node);
  }

  /** The open child with the highest upper confidence bound. */
  private select(node: number): number {
    const { nodes } = this.tree;
    const doubt = Math.sqrt(Math.sqrt(nodes[node + field.VISITS]!));
    const bonus = EXPLORATION * nodes[node + field.STAKE]! * doubt;
    let best = 0;
    let highest = -Infinity;
    for (
      let child = nodes[node + field.FIRST]!;
      child < nodes[node + field.END]!;
      child += FIELDS
    ) {
      if (nodes[child + field.STATUS]! & CLOSED) continue;
      const bound =
        nodes[child + field.MERIT]! + bonus / Math.sqrt(1 + nodes[child + field.VISITS]!);
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  /** Gives a leaf its children. Returns false if there was no room or budget for them. */
  private expand(node: number): boolean {
    const { tree, moves } = this;
    const { position } = this.root;
    const seat = tree.nodes[node + field.SEAT]!;
    const count = this.listMoves(node, seat);
    this.isFull = !tree.reserve(count);
    if (this.isFull) return false;
    const first = tree.top;
    const kept = node === 0 || this.isExhaustive ? count : MOST_CHILDREN;
    let worst = 0;
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      position.play(seat, move);
      const next = position.actorAfter(seat);
      position.evaluate(next === NONE ? seat : next);
      const merit = this.meritOf(position.evaluator.estimates, node);
      if (!position.budget.isSpent && (index < kept || merit > tree.nodes[worst + field.MERIT]!)) {
        this.fillLeaf(index < kept ? (tree.top += FIELDS) - FIELDS : worst, move, merit, next);
        if (index >= kept - 1) worst = tree.worstFrom(first);
      }
      position.undo(seat, move);
      if (position.budget.isSpent) break;
    }
    // The root makes do with the moves that there was time for.
    if (position.budget.isSpent && (node !== 0 || tree.top === first)) return false;
    if (count > kept) tree.nodes[node + field.STATUS]! |= UNPROVEN;
    tree.nodes[node + field.FIRST] = first;
    tree.nodes[node + field.END] = tree.top;
    return true;
  }

  /** Writes the moves to evaluate at a node into `moves`, and returns how many there are. */
  private listMoves(node: number, seat: number): number {
    const { position, moves, spare } = this.root;
    const { nodes } = this.tree;
    if (node === 0) {
      if (!this.isExhaustive && spare.length > 0) nodes[field.STATUS] = UNPROVEN;
      return this.moves.push(...moves, ...(this.isExhaustive ? spare : []));
    }
    const count = position.listMoves(seat, nodes[node + field.IDLE]!, this.moves, 0);
    return position.placementsLeft > 0 ? Math.min(count, MOST_PLACEMENTS) : count;
  }

  /** Makes a leaf of the position that was just evaluated. */
  private fillLeaf(leaf: number, move: number, merit: number, seat: number): void {
    const { nodes } = this.tree;
    const { evaluator, kernel, placementsLeft } = this.root.position;
    const mayWait = !this.isExhaustive && placementsLeft === 0 && !evaluator.isDecided;
    while (mayWait && evaluator.idle[seat] === -1) seat = kernel.seatAfter(seat);
    const isUnproven = evaluator.isDecided
      ? !evaluator.isExact
      : mayWait && evaluator.movesLeft > evaluator.sharedTiles;
    nodes[leaf + field.MOVE] = move;
    nodes[leaf + field.MERIT] = merit;
    nodes[leaf + field.STATUS] = (evaluator.isDecided ? CLOSED : 0) | (isUnproven ? UNPROVEN : 0);
    nodes[leaf + field.SEAT] = seat;
    nodes[leaf + field.IDLE] = mayWait ? evaluator.idle[seat]! : 0;
    nodes[leaf + field.STAKE] = this.stake();
    this.store(leaf, evaluator.estimates);
    this.store(leaf, evaluator.estimates, field.EVALUATION);
  }

  /** Sets an open node's estimates to an average of its best children's and its own evaluation. */
  private backUp(node: number): void {
    const { sums, estimates } = this;
    const { nodes } = this.tree;
    const first = nodes[node + field.FIRST]!;
    const end = nodes[node + field.END]!;
    const isMine = nodes[node + field.SEAT] === this.root.seat;
    const tolerance = (isMine ? OWN_TOLERANCE : RIVAL_TOLERANCE) * nodes[node + field.STAKE]!;
    const least = nodes[this.tree.bestChild(node) + field.MERIT]! - tolerance;
    let total = 0;
    for (let seat = 0; seat < sums.length; seat++) sums[seat] = 0;
    for (let child = first; child < end; child += FIELDS) {
      const above = nodes[child + field.MERIT]! - least;
      if (above <= 0) continue;
      const visits = nodes[(nodes[child + field.STATUS]! & CLOSED ? node : child) + field.VISITS]!;
      const weight = Math.sqrt(1 + visits) * above * above;
      total += weight;
      for (let seat = 0; seat < sums.length; seat++) {
        sums[seat]! += weight * nodes[child + field.ESTIMATES + seat]!;
      }
    }
    const doubt = PRIOR_VISITS / (PRIOR_VISITS + nodes[node + field.VISITS]!);
    for (let seat = 0; seat < sums.length; seat++) {
      const evaluation = nodes[node + field.EVALUATION + seat]!;
      estimates[seat] = doubt * evaluation + ((1 - doubt) * sums[seat]!) / total;
    }
    this.store(node, estimates);
  }

  /** Gives a node whose children are all final the scores of the one that its seat prefers. */
  private close(node: number): void {
    const { nodes } = this.tree;
    const seat = nodes[node + field.SEAT]!;
    for (
      let child = nodes[node + field.FIRST]!;
      child < nodes[node + field.END]!;
      child += FIELDS
    ) {
      nodes[node + field.STATUS]! |= nodes[child + field.STATUS]!;
      nodes[child + field.MERIT] = this.wantsLead(seat)
        ? this.leadAt(child, seat)
        : finalMerit(this.load(child), seat);
    }
    this.store(node, this.load(this.tree.bestChild(node)));
  }

  /** How much the seat to act at a node likes some estimates. */
  private meritOf(estimates: Int32Array, node: number): number {
    const seat = this.tree.nodes[node + field.SEAT]!;
    if (this.wantsLead(seat)) return leadOf(estimates, seat);
    return likelyMerit(estimates, seat, this.tree.nodes[node + field.STAKE]!);
  }

  private wantsLead(seat: number): boolean {
    return this.goal === 'lead' && seat === this.root.seat;
  }

  private leadAt(node: number, seat: number): number {
    const lead = leadOf(this.load(node), seat);
    return this.tree.nodes[node + field.STATUS]! & CLOSED ? finalMargin(lead) : lead;
  }

  /** What the last position that was evaluated puts at stake, in units of `FISH`. */
  private stake(): number {
    const { sharedTiles, sharedFish } = this.root.position.evaluator;
    return sharedTiles === 0 ? 0 : stakeOf(sharedTiles, sharedFish) * FISH;
  }

  private load(node: number): Int32Array {
    const { estimates } = this;
    for (let seat = 0; seat < estimates.length; seat++) {
      estimates[seat] = this.tree.nodes[node + field.ESTIMATES + seat]!;
    }
    return estimates;
  }

  private store(node: number, estimates: Int32Array, at = field.ESTIMATES): void {
    for (let seat = 0; seat < estimates.length; seat++) {
      this.tree.nodes[node + at + seat] = estimates[seat]!;
    }
  }
}
