import { expect, test } from 'vitest';
import { thrownBy } from '../../../test/sample-game.js';
import {
  apply,
  createGame,
  isOver,
  whoseTurn,
  playerView,
  presets,
  randomFleet,
  whyIllegal,
} from '../../index.js';
import { chooseActions, levels } from '../index.js';

function botGame(rules, seeds) {
  let state = createGame({ rules });
  while (!isOver(state)) {
    const player = whoseTurn(state);
    const options = { level: 'hunter', seed: seeds[player] };
    state = chooseActions(playerView(state, player), options).reduce(apply, state);
  }
  return state;
}

test.each(Object.keys(presets))(
  'two bots place and play a %s game, the same for the same seeds',
  (preset) => {
    expect(botGame(presets[preset], [1, 2])).toEqual(botGame(presets[preset], [1, 2]));
  },
);

test('without a seed, no two games are alike', () => {
  expect(botGame(presets.classic, [])).not.toEqual(botGame(presets.classic, []));
});

test('a bot acts only on its own view, and only when it may', () => {
  const end = botGame(presets.classic, [1, 2]);
  expect(thrownBy(() => chooseActions(playerView(end, 0))).code).toBe('out-of-turn');
  expect(thrownBy(() => chooseActions(end)).code).toBe('invalid-state');
});

test.each(levels)('%s calls an open cell even if a view was edited into nonsense', (level) => {
  for (const rules of [presets.classic, presets.seaBattle]) {
    const fleets = [1, 2].map((seed) => randomFleet(rules, { seed }));
    let state = createGame({ rules, fleets });
    while (state.turn !== 0 || state.boards[1].shots.length < 80 - 40 * !rules.touching) {
      const view = playerView(state, state.turn);
      state = chooseActions(view, { level: 'random', seed: 1 }).reduce(apply, state);
    }
    const view = playerView(state, 0);
    const shots = view.shots.map(({ at, result }) => ({
      at,
      result: result === 'sunk' ? 'hit' : result,
    }));
    const [{ at }] = chooseActions({ ...view, shots }, { level, seed: 1 });
    expect(whyIllegal(state, { type: 'fire', player: 0, at })).toBeUndefined();
  }
});
