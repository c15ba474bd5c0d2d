import { expect, test } from 'vitest';
import { position, refusal } from '../../test/games.js';
import { apply, createGame, describeAction, describeState } from '../index.js';

const names = { red: 'Ada' };
const moving = position([[2], [1], [1]], [[[0, 0]], [[1, 0]]]);
const stuck = position(
  [
    [1, 1],
    [0, 1],
  ],
  [[[0, 0]], [[0, 1]]],
);
const ended = (scores, options) =>
  position(
    [[1, 1, 1]],
    scores.map((_, seat) => [[0, seat]]),
    { scores, ...options },
  );

test.each([
  [createGame(), 'Ada to place a penguin'],
  [moving, 'Ada to move'],
  [stuck, 'Ada cannot move'],
  [ended([3, 4]), 'White wins with 4 fish'],
  [ended([4, 4, 4]), 'Ada, White and Brown tie with 4 fish'],
  [ended([4, 4], { rules: 'boxed', tiles: [3, 2] }), 'Ada wins with 5 fish and more tiles'],
  [ended([]), 'Nobody wins'],
])('a state in words: %#', (state, words) => {
  expect(describeState(state, { names })).toBe(words);
});

test.each([
  [createGame(), { type: 'place', player: 'red', at: [1, 0] }, 'Red places a penguin on b1'],
  [
    moving,
    { type: 'move', player: 'red', from: [0, 0], to: [2, 0] },
    'Red slides from a1 to a2 and takes 2 fish',
  ],
  [stuck, { type: 'skip', player: 'red' }, 'Red cannot move'],
  [
    moving,
    { type: 'remove', player: 'white', reason: 'timed-out' },
    'White is removed for taking too long',
  ],
])('an action in words: %#', (state, action, words) => {
  expect(describeAction(state, action)).toBe(words);
});

test('an illegal action is refused as apply refuses it', () => {
  const action = { type: 'move', player: 'red', from: [9, 0], to: [2, 0] };
  expect(refusal(() => describeAction(moving, action))).toEqual(
    refusal(() => apply(moving, action)),
  );
});
