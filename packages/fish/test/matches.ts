import { apply, createBoard, createGame, isOver, standings } from '../src/index.js';

/**
 * The share of opponents that one player beats among copies of another. Each board is played
 * from every seat, and a player is a function from a state and a seed to an action.
 */
export function scoreOf(player, opponent, { players = 2, boards, ...shape }) {
  let points = 0;
  for (let game = 0; game < boards * players; game++) {
    const seat = game % players;
    const board = createBoard({ ...shape, seed: Math.floor(game / players) });
    let state = createGame({ rules: 'boxed', players, board });
    for (let seed = 1000 * game; !isOver(state); seed++) {
      state = apply(state, (state.turn === seat ? player : opponent)(state, seed));
    }
    const ranks = standings(state).map(({ rank }) => rank);
    for (const rank of ranks.toSpliced(seat, 1)) points += (1 + Math.sign(rank - ranks[seat])) / 2;
  }
  return points / (boards * players * (players - 1));
}
