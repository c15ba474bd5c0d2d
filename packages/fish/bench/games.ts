import { readFileSync } from 'node:fs';
import { apply, createBoard, createGame, legalActions, parseState, type State } from '@games/fish';

/** The placed 60-tile position on which other engines have been measured. */
export const standardPosition = parseState(
  readFileSync(new URL('../test/position.json', import.meta.url), 'utf8'),
  { rules: 'boxed' },
);

export function newGame(rows: number, columns: number, players: number, holes = 0): State {
  const board = createBoard({ rows, columns, holes, seed: 11 });
  return createGame({ rules: 'boxed', players, board });
}

/** A game after its penguins are scattered and some moves are played, by a fixed pattern. */
export function underWay(state: State, moves = 0): State {
  for (let turn = 1; state.phase === 'placing' || moves-- > 0; turn++) {
    const actions = legalActions(state);
    state = apply(state, actions[(turn * 7919) % actions.length]!);
  }
  return state;
}
