import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { bestLead, leadAfter } from '../../test/exhaustive.js';
import { analyze, chooseAction } from './index.js';

const small = positions({ rows: 6, columns: 2, minPlayers: 1 }).filter(
  ({ phase }) => phase === 'moving',
);

describe('on small boards', () => {
  it('gives every action the value of exhaustive search', () => {
    fc.assert(
      fc.property(small, (state) => {
        const { exact, alternatives } = analyze(state, { alternatives: 1000 });
        expect(exact).toBe(true);
        for (const { action, value } of alternatives) expect(value).toBe(leadAfter(state, action));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('chooses an action as good as the best of exhaustive search', () => {
    fc.assert(
      fc.property(small, (state) => {
        expect(leadAfter(state, chooseAction(state))).toBe(bestLead(state));
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
