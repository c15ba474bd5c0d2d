import { expect, it } from 'vitest';
import { placedGame, standardPosition } from '../../../test/placed.js';
import { load } from '../../kernel/load.js';
import { Budget } from '../budget.js';
import { SearchPosition } from '../search/position.js';
import { weights } from './weights.js';

const evaluatorOf = (state, ownWeights) =>
  new SearchPosition(load(state), new Budget({}), ownWeights).evaluator;
const leadBy = (evaluator) => evaluator.evaluate(0, 0, false);

it('lets evaluators with different weights and boards take turns', () => {
  const setups = [
    [standardPosition, weights],
    [standardPosition, weights.map((weight) => weight / 2)],
    [placedGame({ rows: 8, columns: 6, seed: 1 }), weights],
  ];
  const alone = setups.map((setup) => leadBy(evaluatorOf(...setup)));
  expect(new Set(alone).size).toBe(3);
  const together = setups.map((setup) => evaluatorOf(...setup));
  expect([...together, ...together].map(leadBy)).toEqual([...alone, ...alone]);
});
