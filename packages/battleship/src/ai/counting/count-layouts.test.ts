import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyView, shotsOf } from '../../../test/odds-model.js';
import { answered, everyCell, shipsOf } from '../../../test/rules-model.js';
import { randomOf } from '../../random.js';
import { randomFleet } from '../../fleet/random-fleet.js';
import { presets } from '../../game/rules.js';
import { readView } from '../../game/shot.js';
import { workOnly } from './budget.js';
import { constraintsOf } from './constraints.js';
import { enumerateLayouts } from './enumerate.js';
import { countByRows, rowsCost } from './by-rows/count-by-rows.js';
import { Sampler } from './sample.js';
import { cellChances } from './layout-counts.js';

const constraintsIn = (view) => constraintsOf(view.rules, readView(view));

function expectRowsToMatchEnumeration(view) {
  const constraints = constraintsIn(view);
  fc.pre(rowsCost(constraints) < Infinity);
  const [byRows, listed] = [
    countByRows(constraints),
    enumerateLayouts(constraints, workOnly(Infinity)),
  ];
  expect(byRows.layouts).toBe(listed.layouts);
  expect(cellChances(constraints, byRows)).toEqual(cellChances(constraints, listed));
}

test('counting by rows equals listing on tiny boards', () => {
  fc.assert(fc.property(anyView, expectRowsToMatchEnumeration), { seed: 4, numRuns: 60 });
});

test('counting by rows equals listing for four and five ships on oblong boards', () => {
  const views = fc
    .record({
      width: fc.integer({ min: 5, max: 7 }),
      height: fc.integer({ min: 4, max: 5 }),
      fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 4, maxLength: 5 }).map(shipsOf),
      announce: fc.constantFrom('hit', 'sunk', 'name-sunk', 'name-hit'),
    })
    .map((options) => ({ ...presets.classic, ...options }))
    .chain((rules) =>
      fc
        .tuple(fc.integer(), fc.shuffledSubarray(everyCell(rules), { minLength: 5, maxLength: 12 }))
        .map(([seed, fired]) => ({
          rules,
          shots: answered(rules, randomFleet(rules, { seed }), fired),
        })),
    );
  fc.assert(fc.property(views, expectRowsToMatchEnumeration), { seed: 5, numRuns: 100 });
});

test.each([
  ['scattered hits', presets.classic, 'B2x E5x F5x H8x C7 D2'],
  ['an unclear wreck', presets.classic, 'D4x E5x E4#destroyer A1 H8x'],
  [
    'a crowded board',
    { ...presets.seaBattle, width: 6, height: 6, fleet: shipsOf([3, 2, 2, 1, 1]) },
    'C3x F6',
  ],
])('sampling is within its stated error with %s', (_, rules, text) => {
  const constraints = constraintsIn({ rules, shots: shotsOf(text) });
  const exact = rules.touching
    ? countByRows(constraints)
    : enumerateLayouts(constraints, workOnly(Infinity));
  const sample = new Sampler(constraints, randomOf(1)).sample(workOnly(3e6));
  const truth = cellChances(constraints, exact);
  const gaps = cellChances(constraints, sample).map((chance, cell) =>
    Math.abs(chance - truth[cell]),
  );
  expect(sample.error).toBeLessThan(0.011);
  expect(Math.max(...gaps)).toBeLessThan(3.5 * sample.error);
  expect(Math.abs(sample.layouts / exact.layouts - 1)).toBeLessThan(0.03);
});
