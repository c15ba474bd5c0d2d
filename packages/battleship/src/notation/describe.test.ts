import { expect, test } from 'vitest';
import { shipsOf } from '../../test/rules-model.js';
import {
  apply,
  createGame,
  describeAction,
  describeFire,
  describeRules,
  describeStatus,
  parseShots,
  playerView,
  presets,
} from '../index.js';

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

test.each([
  ['A1 miss', 'missed at A1'],
  ['A1 hit', 'hit at A1'],
  ['A1 hit cruiser', 'hit the cruiser at A1'],
  ['A1 sunk', 'sank a ship at A1'],
  ['A1 sunk cruiser', 'sank the cruiser at A1'],
  ['A1 miss A2 miss', 'missed both'],
  ['A1 miss A2 miss A3 miss', 'missed all 3'],
  ['A1 hit A2 miss', 'hit 1 of 2'],
  ['A1 sunk A3 sunk A5 miss', 'hit 2 of 3 and sank 2 ships'],
  ['A1 sunk car A3 sunk des A5 sunk', 'hit 3 of 3 and sank the carrier, the destroyer and a ship'],
  ['', 'fired no shot'],
])('the turn %j is told as %j', (shots, words) => {
  expect(describeFire(parseShots(shots, 'classic'), 'You')).toBe(`You ${words}.`);
});

test('a game is summed up at each stage, and a forfeit is worded for people', () => {
  const names = ['Ann', 'Bo'];
  const fleet = [{ at: 'B1', length: 1, direction: 'e' }];
  const start = createGame({ rules: duel, fleets: [fleet, fleet] });
  const won = apply(start, { type: 'fire', player: 0, at: 'B1' });
  const left = apply(start, { type: 'forfeit', player: 0, reason: 'resigned' });
  const views = [createGame(), start, won, left].map((state) => playerView(state, 1));
  expect(views.map((view) => describeStatus(view, names))).toEqual([
    'Placing ships',
    'Shot 1',
    'Ann won in 1 shot',
    'Bo won: Ann resigned',
  ]);
  expect(describeAction(views[3], 'Ann')).toBe('Ann resigned.');
});
