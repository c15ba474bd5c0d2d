import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { position, refusal, SEEDED } from '../../test/games.js';
import * as model from '../../test/model.js';
import { createBoard, createGame, gameTree } from '../index.js';

function expectSameTree(tree, state, depth) {
  const stuck = model.movesOf(state).length === 0;
  expect(tree.kind).toBe(model.isFinal(state) ? 'final' : stuck ? 'skip' : 'move');
  const expected = model.successors(state);
  expect(tree.map((child) => child.state)).toEqual(expected);
  if (depth === 0) return;
  [...tree.children()].forEach(({ tree: child }, index) =>
    expectSameTree(child, expected[index], depth - 1),
  );
}

test("the tree has the model's nodes, a stuck player's included", () => {
  fc.assert(
    fc.property(positions({ rows: 5, columns: 3 }), (state) =>
      expectSameTree(gameTree(state), state, 1),
    ),
    SEEDED,
  );
});

test('a tree too large ever to build can be walked', () => {
  let tree = gameTree(
    position(createBoard({ rows: 30, columns: 30, fish: 1 }), [[[0, 0]], [[29, 29]]]),
  );
  for (let ply = 0; ply < 20; ply++) tree = tree.children().next().value.tree;
  expect(tree.state.players.map(({ score }) => score)).toEqual([10, 10]);
});

test('the tree checks actions', () => {
  const tree = gameTree(position([[1], [1], [1]], [[[0, 0]], [[1, 0]]]));
  const legal = { type: 'move', player: 'red', from: [0, 0], to: [2, 0] };
  expect(tree.whyIllegal(legal)).toBeUndefined();
  expect(tree.child(legal).state).toEqual(model.play(tree.state, legal));
  expect(refusal(() => tree.map(5)).path).toBe('visit');
  for (const [action, code] of [
    [{ ...legal, to: [1, 0] }, 'occupied'],
    [{ type: 'remove', player: 'red', reason: 'failed' }, 'invalid-action'],
    [null, 'invalid-action'],
  ]) {
    expect(tree.whyIllegal(action).code).toBe(code);
    expect(refusal(() => tree.child(action)).code).toBe(code);
  }
});

test('there is no tree before placement ends', () => {
  expect(refusal(() => gameTree(createGame())).code).toBe('wrong-phase');
});
