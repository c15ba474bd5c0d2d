import { expect, it } from 'vitest';
import { sameNames } from './names.js';

it.each([
  [['Ann', 'Bo', 'ann '], 'Ann'],
  [['Mary  Jo', 'MARY JO'], 'Mary Jo'],
  [['Zoë', 'Zoe\u0308'], 'Zoë'],
])('finds the shared name in %j', (names, name) => {
  expect(sameNames(names)).toContain(`called ${name}.`);
});

it('lets different and blank names pass', () => {
  expect(sameNames(['Zoë', 'Zoe', '', ' '])).toBeUndefined();
});
