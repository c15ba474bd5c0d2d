/** The nodes of a best-first search, in one array. A node is the index of its first field. */
import { colors } from '../../game/state.js';

/** The move that led to a node, and how much the seat that made it likes the node. */
export const MOVE = 0;
export const MERIT = 1;
/** How often the search has come here, and the bits `CLOSED` and `UNPROVEN`. */
export const VISITS = 2;
export const STATUS = 3;
/** The seat to act, its penguins that are left out, and how much is still to play for. */
export const SEAT = 4;
export const IDLE = 5;
export const STAKE = 6;
/** Its children stand together, from `FIRST` up to `END`. Both are 0 until it is expanded. */
export const FIRST = 7;
export const END = 8;
/** Each seat's likely final fish: by the search so far, and by the evaluator alone. */
export const ESTIMATES = 9;
export const EVALUATION = ESTIMATES + colors.length;
export const FIELDS = EVALUATION + colors.length;

// The bits of a status. A node is closed when there is nothing more to search below it, and then
// proven unless something was left out or guessed.
export const CLOSED = 1;
export const UNPROVEN = 2;

/** About 36 MB, which some seconds of search fill. */
const MOST_NODES = 2 ** 19;

export class Tree {
  nodes = new Int32Array(512 * FIELDS);
  /** The first index that is not in use. Node 0 is the root. */
  top = FIELDS;

  /** Makes room for some more nodes, or returns false if the tree has its greatest size. */
  reserve(count: number): boolean {
    while (this.top + count * FIELDS > this.nodes.length) {
      if (this.nodes.length >= MOST_NODES * FIELDS) return false;
      const larger = new Int32Array(4 * this.nodes.length);
      larger.set(this.nodes);
      this.nodes = larger;
    }
    return true;
  }

  /** The child with the highest merit. */
  bestChild(node: number): number {
    const { nodes } = this;
    let best = nodes[node + FIRST]!;
    for (let child = best + FIELDS; child < nodes[node + END]!; child += FIELDS) {
      if (nodes[child + MERIT]! > nodes[best + MERIT]!) best = child;
    }
    return best;
  }

  areChildrenClosed(node: number): boolean {
    const { nodes } = this;
    for (let child = nodes[node + FIRST]!; child < nodes[node + END]!; child += FIELDS) {
      if (!(nodes[child + STATUS]! & CLOSED)) return false;
    }
    return true;
  }

  /** The node with the lowest merit among those from `first` to the top. */
  worstFrom(first: number): number {
    const { nodes } = this;
    let worst = first;
    for (let node = first + FIELDS; node < this.top; node += FIELDS) {
      if (nodes[node + MERIT]! < nodes[worst + MERIT]!) worst = node;
    }
    return worst;
  }

  childrenOf(node: number): number[] {
    const first = this.nodes[node + FIRST]!;
    const length = (this.nodes[node + END]! - first) / FIELDS;
    return Array.from({ length }, (_, index) => first + index * FIELDS);
  }
}
