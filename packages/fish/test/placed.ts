import { apply, createBoard, createGame, legalActions, parseState } from '../src/index.js';
import json from './position.json' with { type: 'json' };

/** A placed 60-tile position whose perft counts are known. */
export const standardPosition = parseState(json, { rules: 'boxed' });

/** A game on a dealt board, with its penguins scattered by a fixed pattern. */
export function placedGame({ players = 2, rules = 'boxed', seed, ...shape }) {
  let state = createGame({ rules, players, board: createBoard({ seed, ...shape }) });
  for (let placed = 1; state.phase === 'placing'; placed++) {
    const actions = legalActions(state);
    state = apply(state, actions[(placed * 7919 + seed) % actions.length]);
  }
  return state;
}
