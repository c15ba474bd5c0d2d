import { expect, test } from 'vitest';
import { agreeing, shotsOf } from '../../../test/odds-model.js';
import { cellsOf, everyCell, pointOf, shipsOf } from '../../../test/rules-model.js';
import { presets } from '../../game/rules.js';
import { readView } from '../../game/shot.js';
import { propagateBeliefs } from './belief-propagation.js';
import { workOnly } from './budget.js';
import { countByRows } from './by-rows/count-by-rows.js';
import { constraintsOf } from './constraints.js';
import { enumerateLayouts } from './enumerate.js';
import { cellChances } from './layout-counts.js';
import { columnOf } from './placement.js';

const constraintsIn = (rules, text) =>
  constraintsOf(rules, readView({ rules, shots: shotsOf(text) }));
const worstGap = (a, b) => Math.max(...a.map((chance, cell) => Math.abs(chance - b[cell])));

test.each([
  'E5',
  'E5x F5x G5',
  'C3x D3x E3x F3x M13x N13x',
  'B2x N2x H8x B14x N14x',
  'B2x B3x B1 B4 A2 C2 N2x N3x H8x H9x H10x',
])('it is near the exact odds and count after %s', (text) => {
  const constraints = constraintsIn(
    { ...presets.classic, width: 16, height: 16, announce: 'hit' },
    text,
  );
  const [exact, estimate] = [
    countByRows(constraints),
    propagateBeliefs(constraints, workOnly(1e7)).counts(),
  ];
  expect(
    worstGap(cellChances(constraints, estimate), cellChances(constraints, exact)),
  ).toBeLessThan(0.04);
  expect(Math.abs(Math.log(estimate.layouts / exact.layouts))).toBeLessThan(1);
});

test.each(['B2x C2x', 'A1x B1# E5'])('it weighs layouts by a style, after %s', (text) => {
  // Ships like the east, and like each other's column. Only the first holds for an unhit pair.
  const rules = {
    ...presets.classic,
    width: 6,
    height: 5,
    fleet: shipsOf([3, 2]),
    announce: 'sunk',
  };
  const liking = Array.from({ length: 512 }, (_, placement) => 1 + columnOf(placement));
  const together = text.includes('#') ? 5 : 1;
  const style = {
    weights: new Map([3, 2].map((length) => [length, liking])),
    pairFactor: (a, b) => (a.west === b.west ? together : 1),
  };
  const weights = Object.fromEntries(everyCell(rules).map((cell) => [cell, 0]));
  let total = 0;
  for (const fleet of agreeing({ rules, shots: shotsOf(text) })) {
    const [a, b] = fleet.map(({ at }) => pointOf(at)[0]);
    const weight = (1 + a) * (1 + b) * (a === b ? together : 1);
    total += weight;
    for (const cell of fleet.flatMap(cellsOf)) weights[cell] += weight;
  }
  const constraints = constraintsIn(rules, text);
  const chances = cellChances(
    constraints,
    propagateBeliefs(constraints, workOnly(1e7), style).counts(),
  );
  const truth = Object.values(weights).map((weight) => weight / total);
  expect(worstGap(chances, truth)).toBeLessThan(together > 1 ? 1e-9 : 0.05);
});

test.each([
  ['the classic fleet on 6 × 6', { ...presets.classic, width: 6, height: 6 }, 'C3'],
  ['the same with a hit', { ...presets.classic, width: 6, height: 6 }, 'B2 E4x'],
  [
    'ships apart',
    { ...presets.seaBattle, width: 6, height: 5, fleet: shipsOf([3, 2, 2, 1]) },
    'C3',
  ],
])('a crowd is pushed to the edges: %s', (_, rules, text) => {
  const constraints = constraintsIn(rules, text);
  const [exact, estimate] = [
    enumerateLayouts(constraints, workOnly(1e9)),
    propagateBeliefs(constraints, workOnly(1e7)).counts(),
  ].map((counts) => cellChances(constraints, counts));
  expect(worstGap(estimate, exact)).toBeLessThan(text.includes('x') ? 0.1 : 0.06);
});
