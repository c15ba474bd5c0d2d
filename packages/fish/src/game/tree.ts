import { isRecord } from '@games/core';
import { unexpected } from '../check.js';
import { FishError, type Refusal } from '../errors.js';
import { advance, afterMove, isOver, legalActions, whyIllegal } from './play.js';
import { movesOf } from '../kernel/moves.js';
import { borrow, load } from '../kernel/load.js';
import { readAction } from './shapes.js';
import type { Move, Skip, State } from './state.js';
import { seatTurn } from './turn.js';

/** An edge of the game tree, and the node that it leads to. */
export interface Branch {
  /** The edge's label. */
  readonly action: Move | Skip;
  /** The node after that action. */
  readonly tree: GameTree;
}

/** Every way in which a game can go on. Nodes are built when asked for, and not kept. */
export interface GameTree {
  /** The game at this node. */
  readonly state: State;
  /** A `final` node has no child, a `skip` node has one, and a `move` node has one for each move. */
  readonly kind: 'final' | 'skip' | 'move';
  /** The labels of the edges, in tie-break order. */
  actions(): (Move | Skip)[];
  /** Why an action labels no edge of this node, or `undefined` if it does. */
  whyIllegal(action: Move | Skip): Refusal | undefined;
  /** The node after an action. Throws a `FishError` if the action is illegal. */
  child(action: Move | Skip): GameTree;
  /** Each edge with its node, built one at a time. */
  children(): IterableIterator<Branch>;
  /** What a function makes of each child, in the order of `actions`. */
  map<Result>(visit: (tree: GameTree, action: Move | Skip) => Result): Result[];
}

/**
 * The tree of a game whose penguins are all placed. Unlike `apply`, it passes the turn one seat
 * at a time, so a stuck player has a node of their own.
 *
 * @example
 * const replies = gameTree(state).map((child) => child.actions().length);
 */
export function gameTree(state: State): GameTree {
  if (isOver(state) || state.phase === 'moving') return new TreeNode(state);
  throw new FishError('wrong-phase', 'The game tree starts once all penguins are placed.');
}

const NO_REMOVAL: Refusal = {
  code: 'invalid-action',
  message: 'The game tree has moves and skips, and no removals.',
};

const isRemoval = (action: unknown) =>
  isRecord(action) && (action.type === 'remove' || action.type === 'forfeit');

class TreeNode implements GameTree {
  readonly state: State;

  constructor(state: State) {
    this.state = state;
  }

  get kind(): GameTree['kind'] {
    if (isOver(this.state)) return 'final';
    return borrow(this.state).canMove(this.state.turn) ? 'move' : 'skip';
  }

  actions(): (Move | Skip)[] {
    return legalActions(this.state) as (Move | Skip)[];
  }

  whyIllegal(action: Move | Skip): Refusal | undefined {
    return isRemoval(action) ? NO_REMOVAL : whyIllegal(this.state, action);
  }

  child(action: Move | Skip): GameTree {
    if (isRemoval(action)) throw new FishError(NO_REMOVAL.code, NO_REMOVAL.message);
    return new TreeNode(advance(this.state, borrow(this.state), readAction(action), seatTurn));
  }

  /** The moves are legal by construction, so one kernel plays each and takes it back. */
  *children(): IterableIterator<Branch> {
    const { state } = this;
    const { turn, players } = state;
    if (this.kind !== 'move') {
      for (const action of this.actions()) yield { action, tree: this.child(action) };
      return;
    }
    const kernel = load(state);
    for (const move of movesOf(kernel, turn)) {
      const [from, to] = [kernel.positionOf(move.from), kernel.positionOf(move.to)];
      const action: Move = { type: 'move', player: players[turn]!.color, from, to };
      const next = seatTurn(afterMove(state, kernel, action), kernel.seatAfter(turn), kernel);
      kernel.unmove(turn, move.penguin, move.from);
      yield { action, tree: new TreeNode(next) };
    }
  }

  map<Result>(visit: (tree: GameTree, action: Move | Skip) => Result): Result[] {
    if (typeof visit !== 'function') throw unexpected('visit', 'a function', visit);
    return Array.from(this.children(), ({ tree, action }) => visit(tree, action));
  }
}
