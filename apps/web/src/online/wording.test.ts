import { expect, it } from 'vitest';
import { formatClock, formatDuration } from './wording.js';

it('writes a time in its largest whole unit', () => {
  expect([30, 60, 90, 7_200, 86_400].map(formatDuration)).toEqual([
    '30 seconds',
    '1 minute',
    '90 seconds',
    '2 hours',
    '1 day',
  ]);
});

it('shows 0:00 only once the time has run out', () => {
  expect([-5, 1, 59_001, 3_661_000].map(formatClock)).toEqual(['0:00', '0:01', '1:00', '1:01:01']);
});
