/* Faults that other Battleship engines have. Those of their bots are tested beside ours. */
import { expect, test } from 'vitest';
import {
  allSunk,
  apply,
  attack,
  createBoard,
  createGame,
  formatCell,
  placeShip,
  presets,
  randomFleet,
} from '../src/index.js';
import { cellsOf, shipsOf } from './rules-model.js';
import { stacked, thrownBy } from './sample-game.js';

const { classic, seaBattle } = presets;
const destroyer = placeShip(createBoard(), { at: 'A1', length: 2, direction: 'e' });

test('hitting one cell twice does not sink a ship, however the cell is spelt', () => {
  const hit = attack(destroyer, 'A1');
  for (const again of ['A1', 'a1', ' A01 ']) {
    expect(thrownBy(() => attack(hit, again))).toMatchObject({ code: 'repeated-shot', cell: 'A1' });
  }
  expect([hit.fleet[0].hits, allSunk(hit)]).toEqual([1, false]);
});

test('a failed move does not delete the ship', () => {
  const state = apply(createGame(), { type: 'place', player: 0, fleet: stacked });
  const fleet = stacked.with(4, { at: 'A1', length: 2, direction: 'n' });
  expect(thrownBy(() => apply(state, { type: 'place', player: 0, fleet })).code).toBe('overlap');
  expect(state.boards[0].fleet).toMatchObject(stacked);
});

test.each([NaN, 1.5])('%d is not accepted as a coordinate or a length', (bad) => {
  expect(thrownBy(() => formatCell({ x: bad, y: 0 })).code).toBe('invalid-cell');
  expect(thrownBy(() => formatCell({ x: 0, y: bad })).code).toBe('invalid-cell');
  expect(thrownBy(() => attack(destroyer, bad)).code).toBe('invalid-cell');
  expect(thrownBy(() => attack(destroyer, `A${bad}`)).code).toBe('invalid-cell');
  const ship = { at: 'C3', length: bad, direction: 'e' };
  expect(thrownBy(() => placeShip(destroyer, ship)).code).toBe('invalid-ship');
});

test.each([
  ['classic', 'J10', 2_407_483_864 / 30_093_975_536, 100_000],
  ['classic', 'E5', 6_428_054_040 / 30_093_975_536, 50_000],
  ['seaBattle', 'A1', 0.236312, 1500],
])('random %s fleets cover %s as often as all layouts do', (preset, cell, chance, draws) => {
  let covered = 0;
  for (let seed = 0; seed < draws; seed++) {
    if (randomFleet(presets[preset], { seed }).some((ship) => cellsOf(ship).includes(cell)))
      covered++;
  }
  expect(Math.abs(covered / draws - chance)).toBeLessThan(
    3 * Math.sqrt((chance * (1 - chance)) / draws),
  );
});

test.each([
  ['a ship longer than the board', { ...classic, width: 4, height: 4 }, 'carrier is 5 cells long'],
  ['more ship than board', { ...classic, width: 5, height: 3 }, 'more cells than there are'],
  ['no room for water', { ...seaBattle, width: 6, height: 6 }, 'the water between them'],
  [
    'no arrangement',
    { ...classic, width: 6, height: 6, fleet: shipsOf(Array(9).fill(4)) },
    'no arrangement',
  ],
])('a fleet with %s does not hang the placer', (_, rules, reason) => {
  expect(thrownBy(() => randomFleet(rules, { seed: 1 }))).toMatchObject({
    code: 'fleet-cannot-fit',
    message: expect.stringContaining(reason),
  });
});
