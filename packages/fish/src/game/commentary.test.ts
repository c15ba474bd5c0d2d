import { expect, test } from 'vitest';
import { position, refusal } from '../../test/games.js';
import {
  apply,
  createBoard,
  createGame,
  describeAction,
  describeEffects,
  describePlayer,
  describeResult,
  describeRules,
  describeState,
} from '../index.js';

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

const resignation = { type: 'forfeit', player: 'white', reason: 'resigned' };
const resigned = apply(createGame(), resignation);

test.each([
  [createGame(), 'Ada to place a penguin'],
  [moving, 'Ada to move'],
  [stuck, 'Ada cannot move'],
  [ended([3, 4]), 'White wins with 4 fish'],
  [ended([4, 4, 4]), 'Ada, White and Brown tie with 4 fish'],
  [ended([4, 4], { rules: 'boxed', tiles: [3, 2] }), 'Ada wins with 5 fish and more tiles'],
  [ended([]), 'Nobody wins'],
  [resigned, 'Ada wins: White resigned'],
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
  [moving, resignation, 'White resigns'],
  [moving, { ...resignation, reason: 'timed-out' }, 'White forfeits for taking too long'],
])('an action in words: %#', (state, action, words) => {
  expect(describeAction(state, action)).toBe(words);
});

test('an illegal action is refused as apply refuses it', () => {
  const action = { type: 'move', player: 'red', from: [9, 0], to: [2, 0] };
  expect(refusal(() => describeAction(moving, action))).toEqual(
    refusal(() => apply(moving, action)),
  );
});

test.each([
  [moving, undefined],
  [ended([3, 12, 4]), { headline: 'White wins', detail: '12 to 4 to 3 fish' }],
  [ended([4, 4]), { headline: 'Ada and White tie', detail: '4 to 4 fish' }],
  [
    ended([4, 4], { rules: 'boxed', tiles: [2, 3] }),
    { headline: 'White wins', detail: '5 to 5 fish, on tiles' },
  ],
  [resigned, { headline: 'Ada wins', detail: 'White resigned' }],
])('a result in words: %#', (state, result) => {
  expect(describeResult(state, { names })).toEqual(result);
});

test.each([
  [createGame(), ['to place', undefined]],
  [moving, ['to move', undefined]],
  [stuck, ['cannot move', undefined]],
  [apply(stuck, { type: 'skip', player: 'red' }), ['cannot move', 'to move']],
  [ended([3, 4]), [undefined, 'winner']],
  [resigned, ['winner', 'resigned']],
  [
    apply(createGame(), { type: 'remove', player: 'red', reason: 'failed' }),
    ['removed', 'to place'],
  ],
])('each player in a word or two: %#', (state, words) => {
  expect([describePlayer(state, 'red'), describePlayer(state, 'white')]).toEqual(words);
});

test('a player is told once that they are stuck, and the last tiles are explained', () => {
  const slide = (player, from, to) => ({ type: 'move', player, from: [from, 0], to: [to, 0] });
  const start = position([[1], [0], [2], [0], [1], [0], [1], [0], [3]], [[[4, 0]], [[0, 0]]], {
    rules: 'boxed',
  });
  expect(describeEffects(start, slide('red', 4, 6))).toEqual([]);
  const second = apply(start, slide('red', 4, 6));
  expect(describeEffects(second, slide('white', 0, 2))).toEqual([
    'White has no move left, and is passed over',
  ]);
  expect(
    describeEffects(apply(second, slide('white', 0, 2)), slide('red', 6, 8), { names }),
  ).toEqual(['The tiles under the penguins add 3 fish for Ada and 2 fish for White']);
  expect(describeEffects(stuck, { type: 'skip', player: 'red' })).toEqual([]);
  expect(describeEffects(start, resignation)).toEqual([]);
});

test('a player who finds no tile is told so', () => {
  const crowded = createGame({ board: createBoard({ rows: 1, columns: 1 }), crowded: true });
  expect(describeEffects(crowded, { type: 'place', player: 'red', at: [0, 0] })[0]).toBe(
    'White is removed for want of a free tile',
  );
});

test('the rules in words differ where the rules do', () => {
  const course = describeRules('course');
  expect(describeRules('boxed').filter((sentence) => !course.includes(sentence))).toEqual([
    'Take turns to place your penguins on free tiles with one fish.',
    'The tiles under the penguins are then scored too.',
    'The most fish win, and the most tiles break a tie.',
  ]);
});
