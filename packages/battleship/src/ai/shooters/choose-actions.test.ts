import { expect, test } from 'vitest';
import { thrownBy } from '../../../test/sample-game.js';
import { apply, createGame, isOver, whoseTurn, playerView, presets } from '../../index.js';
import { chooseActions } from '../index.js';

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
