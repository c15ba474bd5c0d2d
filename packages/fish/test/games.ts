import { apply, FishError, isOver, legalActions, parseState } from '../src/index.js';

export const SEEDED = { seed: 20_201, numRuns: 150 };

/** A position in the moving phase, with red, white, brown and black penguins in that order. */
export function position(board, penguins, options = {}) {
  const players = penguins.map((places, seat) => ({
    color: ['red', 'white', 'brown', 'black'][seat],
    score: options.scores?.[seat] ?? 0,
    tiles: options.tiles?.[seat] ?? 0,
    places,
  }));
  return parseState({ players, board }, { rules: options.rules });
}

/** Plays to the end, picking among the legal actions by a fixed pattern. */
export function playThrough(start, pattern = 7) {
  const states = [start];
  const actions = [];
  while (!isOver(states.at(-1))) {
    const legal = legalActions(states.at(-1));
    actions.push(legal[(pattern * (actions.length + 1)) % legal.length]);
    states.push(apply(states.at(-1), actions.at(-1)));
  }
  return { states, actions, end: states.at(-1) };
}

/** The `FishError` that a call throws, as plain data. Any other outcome fails the test. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof FishError)) throw error;
    return error.toJSON();
  }
  throw new Error('Nothing was refused.');
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
