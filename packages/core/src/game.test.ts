import { expect, test } from 'vitest';
import { TestError, thrownBy } from '../test/errors.js';
import { checkHostOptions, checkSeat, describeForfeit, applyStep } from './index.js';

test('a game takes only as many seats as it has', () => {
  const options = { seats: [{}, {}, {}] };
  const refusal = (range) => thrownBy(() => checkHostOptions(TestError, options, range)).message;
  expect(checkHostOptions(TestError, options, { min: 2, max: 3 })).toBe(options);
  expect(refusal({ min: 2, max: 2 })).toMatch('a list of 2 seats');
  expect(refusal({ min: 4, max: 5 })).toMatch('a list of 4 to 5 seats');
  expect(checkSeat(TestError, 1, 2)).toBe(1);
  expect(thrownBy(() => checkSeat(TestError, 2, 2)).path).toBe('seat');
});

test('a forfeit is worded for people', () => {
  expect(describeForfeit('timed-out')).toBe('ran out of time');
});

test('a recorded step is an action or a forfeit', () => {
  const game = {
    apply: (...args) => ['apply', ...args],
    forfeit: (...args) => ['forfeit', ...args],
  };
  expect(applyStep(game, 's', { seat: 1, action: 7 })).toEqual(['apply', 's', 1, 7]);
  const step = { seat: 0, forfeit: 'failed', message: 'Oh.' };
  expect(applyStep(game, 's', step)).toEqual(['forfeit', 's', 0, 'failed', 'Oh.']);
});
