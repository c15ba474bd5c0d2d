import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyView, shotsOf } from '../../test/odds-model.js';
import { answered, everyCell, shipsOf } from '../../test/rules-model.js';
import { chanceOf } from '../chance.js';
import { randomFleet } from '../fleet/random-fleet.js';
import { presets } from '../game/rules.js';
import { readView } from '../game/shot.js';
import { evidenceOf } from './evidence.js';
import { listLayouts } from './list.js';
import { countByRows, rowsCost } from './rows.js';
import { sampleLayouts } from './sample.js';
import { cellChances } from './tally.js';

const evidenceIn = (view) => evidenceOf(view.rules, readView(view));

function expectRowsToMatchListing(view) {
  const evidence = evidenceIn(view);
  fc.pre(rowsCost(evidence) < Infinity);
  const [byRows, listed] = [countByRows(evidence), listLayouts(evidence, Infinity)];
  expect(byRows.layouts).toBe(listed.layouts);
  expect(cellChances(evidence, byRows)).toEqual(cellChances(evidence, listed));
}

test('counting by rows equals listing on tiny boards', () => {
  fc.assert(fc.property(anyView, expectRowsToMatchListing), { seed: 4, numRuns: 60 });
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
  fc.assert(fc.property(views, expectRowsToMatchListing), { seed: 5, numRuns: 100 });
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
  const evidence = evidenceIn({ rules, shots: shotsOf(text) });
  const exact = rules.touching ? countByRows(evidence) : listLayouts(evidence, Infinity);
  const sample = sampleLayouts(evidence, 3e6, chanceOf({ seed: 1 }));
  const truth = cellChances(evidence, exact);
  const gaps = cellChances(evidence, sample).map((chance, cell) => Math.abs(chance - truth[cell]));
  expect(sample.error).toBeLessThan(0.011);
  expect(Math.max(...gaps)).toBeLessThan(3.5 * sample.error);
  expect(Math.abs(sample.layouts / exact.layouts - 1)).toBeLessThan(0.03);
});
