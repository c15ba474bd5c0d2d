import { expect, test } from 'vitest';
import { shotsOf } from '../../../test/odds-model.js';
import { shipsOf } from '../../../test/rules-model.js';
import { presets } from '../../game/rules.js';
import { readView } from '../../game/shot.js';
import { estimateLayouts } from './estimate.js';
import { workOnly } from './budget.js';
import { constraintsOf } from './constraints.js';
import { countByRows } from './by-rows/count-by-rows.js';
import { cellChances } from './layout-counts.js';

function worstGap(rules, text) {
  const constraints = constraintsOf(rules, readView({ rules, shots: shotsOf(text) }));
  const exact = cellChances(constraints, countByRows(constraints));
  const estimate = cellChances(constraints, estimateLayouts(constraints, workOnly(Infinity)));
  return Math.max(...estimate.map((chance, cell) => Math.abs(chance - exact[cell])));
}

test('the estimate is exact while only one ship is unhit', () => {
  expect(worstGap({ ...presets.classic, fleet: shipsOf([4, 3]) }, 'E5x F6 B2')).toBeLessThan(1e-12);
});

test.each(['E5', 'E5x F5x G5', 'B2x H8x C7', 'D4x E5x E4#destroyer A1'])(
  'the estimate is near the exact classic odds after %s',
  (text) => {
    expect(worstGap(presets.classic, text)).toBeLessThan(0.05);
  },
);
