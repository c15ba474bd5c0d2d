import { below, scrambledRandom } from '@games/core';
import { apply, createBoard, createGame, isOver, legalActions } from '@games/fish';
import type { Board, BoardOptions, Move, Place } from '@games/fish';

/** A whole game of Fish for two, worked out beforehand so that the clients have little to do. */
export interface Script {
  readonly board: Board;
  readonly actions: readonly (Place | Move)[];
}

/** A game that is open on a server, with a socket for each player. */
export interface Table {
  /** Resolves once the action has been pushed to both players. */
  play(action: Place | Move): Promise<unknown>;
  close(): void;
}

export function randomScript(seed: number, options: BoardOptions = {}): Script {
  const random = scrambledRandom(seed);
  const board = createBoard({ ...options, seed });
  const actions: (Place | Move)[] = [];
  for (let state = createGame({ board }); !isOver(state); state = apply(state, actions.at(-1)!)) {
    const legal = legalActions(state).filter((action) => action.type !== 'skip');
    actions.push(legal[below(random, legal.length)]!);
  }
  return { board, actions };
}
