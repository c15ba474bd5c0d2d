/* Matches of fixed work between the levels. They fail if a shooter is broken, however legally. */
import { expect, test } from 'vitest';
import { everyFleet, shipsOf } from '../../../test/rules-model.js';
import { allSunk, attack, deployFleet, presets, randomFleet } from '../../index.js';
import { chooseShot, sinkFleet } from '../index.js';

/** The shots at all these boards, which have given the same answers so far. No luck is involved. */
function shotsAtAll(rules, boards, options) {
  if (allSunk(boards[0])) return 0;
  const at = chooseShot({ rules, shots: boards[0].shots }, options);
  const byAnswer = new Map();
  for (const board of boards.map((board) => attack(board, at))) {
    const answer = JSON.stringify(board.shots.at(-1));
    byAnswer.set(answer, [...(byAnswer.get(answer) ?? []), board]);
  }
  let shots = boards.length;
  for (const alike of byAnswer.values()) shots += shotsAtAll(rules, alike, options);
  return shots;
}

test('over every fleet of a small board, each level beats the one below', () => {
  // Without its network, the expert loses here to the likeliest cell.
  const rules = { ...presets.classic, width: 5, height: 5, fleet: shipsOf([3, 2]) };
  const boards = [...everyFleet(rules)].map((fleet) => deployFleet(rules, fleet));
  const [random, hunter, likeliest, expert] = ['random', 'hunter', 'likeliest', 'expert'].map(
    (level) => shotsAtAll(rules, boards, { level, seed: 1 }),
  );
  expect(hunter).toBeLessThan(random);
  expect(likeliest).toBeLessThan(hunter);
  expect(expert).toBeLessThan(likeliest);
});

test('over every fleet that barely fits apart, the expert keeps up with the likeliest cell', () => {
  const fleet = shipsOf([4, 3, 2]);
  const rules = {
    ...presets.classic,
    width: 5,
    height: 5,
    fleet,
    touching: false,
    announce: 'hit',
  };
  const boards = [...everyFleet(rules)].map((ships) => deployFleet(rules, ships));
  const mean = (level) => shotsAtAll(rules, boards, { level, seed: 1 }) / boards.length;
  expect(mean('expert')).toBeLessThan(mean('likeliest') + 0.03);
});

test.each([
  ['boats', presets.seaBattle.fleet, 'sunk'],
  ['unannounced boats', presets.seaBattle.fleet, 'hit'],
  ['a crowd', shipsOf([5, 4, 4, 3, 3, 3, 2, 2]), 'sunk'],
])(
  'the salvos of each level beat those of the one below among %s that may not touch',
  (_, fleet, announce) => {
    const rules = { ...presets.seaBattle, fleet, announce, turn: 'salvo' };
    const fleets = Array.from({ length: 60 }, (_, seed) => randomFleet(rules, { seed }));
    const total = (level) =>
      fleets.reduce(
        (sum, own, seed) => sum + sinkFleet(rules, own, { level, seed, work: 5e5 }).shots.length,
        0,
      );
    const [random, hunter, likeliest, expert] = ['random', 'hunter', 'likeliest', 'expert'].map(
      total,
    );
    expect(hunter).toBeLessThan(random - 60);
    expect(likeliest).toBeLessThan(hunter);
    expect(expert).toBeLessThan(likeliest);
  },
);

test('many scattered hits on a large board do not lead the expert astray', () => {
  const fleet = shipsOf([5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2]);
  const rules = { ...presets.classic, width: 18, height: 18, fleet, announce: 'hit' };
  const total = (level) =>
    [1, 2, 3, 4].reduce(
      (sum, seed) =>
        sum + sinkFleet(rules, randomFleet(rules, { seed }), { level, seed }).shots.length,
      0,
    );
  expect(total('expert')).toBeLessThan(total('hunter'));
});

test('on the same classic fleets the expert beats the hunter, who beats random shots', () => {
  const { classic } = presets;
  const mean = (level) => {
    let shots = 0;
    for (let seed = 0; seed < 40; seed++) {
      shots += sinkFleet(classic, randomFleet(classic, { seed }), { level, seed }).shots.length;
    }
    return shots / 40;
  };
  // Random shots need 101 × 17 / 18 on average.
  expect(Math.abs(mean('random') - 95.4)).toBeLessThan(2);
  const hunter = mean('hunter');
  expect(hunter).toBeLessThan(56);
  expect(mean('expert')).toBeLessThan(Math.min(47, hunter));
});
