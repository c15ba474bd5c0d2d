import { describeConformance } from '@games/core/conformance';
import { expect, test } from 'vitest';
import { everyCell } from '../../test/rules-model.js';
import { stacked, thrownBy } from '../../test/sample-game.js';
import { apply, BattleshipError, createGame, randomFleet } from '../index.js';
import * as saves from '../save/index.js';
import { game } from './index.js';

const seats = [{ name: 'Ann' }, { name: 'Bo' }];

describeConformance(game, {
  EngineError: BattleshipError,
  saves,
  choose({ phase, own, rules, shots }, player, seed) {
    if (phase === 'firing') return { type: 'fire', player, at: everyCell(rules)[shots.length] };
    if (own.fleet.length > 0) return { type: 'ready', player };
    return { type: 'place', player, fleet: randomFleet(rules, { seed }) };
  },
});

test('both seats place at once, and nobody else sees that a ship has moved', () => {
  let state = game.create({ seats, rules: 'salvo' });
  expect(game.toAct(state)).toEqual([0, 1]);
  state = game.apply(state, 0, { type: 'place', player: 0, fleet: stacked });
  state = game.apply(state, 0, { type: 'ready', player: 0 });
  expect(game.toAct(state)).toEqual([1]);
  const moved = game.apply(state, 1, { type: 'place', player: 1, fleet: stacked });
  for (const seat of [0, null]) expect(game.view(moved, seat)).toEqual(game.view(state, seat));
});

test('a game that starts with a dealt fleet is saved with it, and one in progress is no start', () => {
  const start = createGame({ fleets: [null, stacked], first: 1 });
  expect(game.save({ seats, start, steps: [] }).setup).toEqual({
    seats,
    fleets: [null, stacked],
    first: 1,
  });
  const begun = apply(start, { type: 'place', player: 0, fleet: stacked });
  expect(thrownBy(() => game.save({ seats, start: begun, steps: [] })).path).toBe('start');
});

test('the host chooses who fires first, and nothing else', () => {
  expect(game.create({ seats, setup: { first: 1 } }).turn).toBe(1);
  expect(thrownBy(() => game.create({ seats, setup: { first: 2 } })).path).toBe('first');
  expect(() => game.create({ seats, setup: { frist: 1 } })).toThrow('did you mean "first"?');
});

test('placing is secret, and a save shows only where the ships ended up', () => {
  const actions = [
    { type: 'place', player: 0, fleet: randomFleet('classic', { seed: 1 }) },
    { type: 'place', player: 0, fleet: stacked },
    { type: 'ready', player: 0 },
  ];
  expect(actions.map((action) => game.isSecret(action))).toEqual([true, true, false]);
  const steps = actions.map((action) => ({ seat: 0, action }));
  expect(game.save({ seats, start: game.create({ seats }), steps }).actions).toEqual(
    actions.slice(1),
  );
});
