/*
 * The bot's signature, as chess engines keep one: the work, values and choices of a few searches.
 * A change that is meant to be neutral leaves it alone. One that changes the play must be shown
 * to be no weaker in a match, and then renews it with `vitest run signature --update`.
 */
import { expect, it } from 'vitest';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createBoard, createGame, formatAction, legalActions } from '../index.js';
import { analyze, chooseAction, forecast, levels } from './index.js';

function after(moves, state) {
  for (let move = 1; move <= moves; move++) {
    const actions = legalActions(state);
    state = apply(state, actions[(move * 7919) % actions.length]);
  }
  return state;
}

const positions = {
  'two placing': after(3, createGame({ rules: 'boxed', seed: 1 })),
  'two opening': standardPosition,
  'two under course rules': after(14, placedGame({ rules: 'course', seed: 2 })),
  'two ending': after(28, placedGame({ seed: 3 })),
  'three placing': after(4, createGame({ players: 3, seed: 4 })),
  'three moving': after(9, placedGame({ players: 3, seed: 5 })),
  'four moving': after(18, placedGame({ players: 4, seed: 6 })),
  'large placing': after(2, createGame({ board: createBoard({ rows: 16, columns: 8, seed: 7 }) })),
  'large moving': after(40, placedGame({ rows: 20, columns: 10, holes: 20, seed: 8 })),
};

function signatureOf(state) {
  const { depth, work, value, line } = analyze(state, { work: 20_000 });
  const choices = levels.map((level) => chooseAction(state, { level, seed: 1, work: 3000 }));
  return [
    `depth ${depth}, work ${work}, value ${value}: ${line.map(formatAction).join(' ')}`,
    `levels: ${choices.map(formatAction).join(' ')}`,
    `forecast: ${forecast(state).join(' ')}`,
  ];
}

it.each(Object.keys(positions))('searches as it did: %s', (name) => {
  expect(signatureOf(positions[name])).toMatchSnapshot();
});
