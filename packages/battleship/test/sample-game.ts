import { apply, createGame, isOver, opponent, randomFleet, shotsDue } from '../src/index.js';
import { everyCell } from './rules-model.js';

/** The classic fleet along rows 1 to 5, from column A. */
export const stacked = [5, 4, 3, 3, 2].map((length, i) => ({
  at: `A${i + 1}`,
  length,
  direction: 'e',
}));

/** Plays a game to its end, each player shooting at the cells in a given order. */
export function playOut({ rules, seed = 1, orders = [everyCell(rules), everyCell(rules)] }) {
  const fleets = [randomFleet(rules, { seed }), randomFleet(rules, { seed: seed + 1 })];
  const states = [createGame({ rules, fleets })];
  const actions = [];
  for (let state = states[0]; !isOver(state); state = states.at(-1)) {
    const fired = state.boards[opponent(state.turn)].shots.length;
    const at = orders[state.turn].slice(fired, fired + shotsDue(state));
    actions.push({ type: 'fire', player: state.turn, at });
    states.push(apply(state, actions.at(-1)));
  }
  return { fleets, states, actions };
}

/** What a call throws, or `undefined`. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  return undefined;
}
