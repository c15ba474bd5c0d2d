import { apply, createGame, isOver, legalBalls, presets, scorecard } from '@games/bowling';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardFields } from './card-json.js';

test("a card's JSON is what JSON.stringify gives, after any ball of any variant", () => {
  const variants = fc.constantFrom(...Object.values(presets));
  fc.assert(
    fc.property(variants, fc.infiniteStream(fc.nat()), (rules, picks) => {
      let state = createGame({ rules });
      for (const pick of picks) {
        const card = scorecard(state.games[0], { rules });
        expect(`{${cardFields(card)}}`).toBe(JSON.stringify(card));
        if (isOver(state)) return;
        const balls = legalBalls(state);
        state = apply(state, {
          type: 'bowl',
          player: 0,
          result: balls[pick % balls.length].result,
        });
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
