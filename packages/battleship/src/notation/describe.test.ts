import { expect, test } from 'vitest';
import { shipsOf } from '../../test/rules-model.js';
import { apply, createGame, describeAction, describeRules, presets } from '../index.js';

const duel = { ...presets.classic, width: 3, height: 1, fleet: shipsOf([1]) };

test('rules are put into words', () => {
  expect(describeRules(presets.seaBattle)).toBe(
    '10 ships on 10 × 10, never touching. A hit earns another shot. Sinkings are announced.',
  );
  expect(describeRules(duel)).toMatch(/^1 ship on 3 × 1, free to touch\./);
});

test('actions are told without giving a ship away', () => {
  const fleet = [{ at: 'B1', length: 1, direction: 'e' }];
  let state = createGame({ rules: duel, fleets: [null, fleet] });
  const told = [
    { type: 'place', player: 0, fleet },
    { type: 'ready', player: 0 },
    { type: 'fire', player: 0, at: 'a1' },
    { type: 'fire', player: 1, at: 'b1' },
  ].map((action) => describeAction((state = apply(state, action)), ['Ann', 'Bo'][action.player]));
  expect(told).toEqual([
    'Ann: placing ships.',
    'Ann: ready.',
    'Ann: A1 miss.',
    'Bo: B1 sunk ship 1. The whole fleet is sunk.',
  ]);
});
