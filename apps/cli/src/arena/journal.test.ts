import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/cli.js';
import { Journal } from './journal.js';

const won = (seat) => [0, 1].map((own) => ({ seat: own, points: +(own === seat), slowestMs: 0 }));

test('of two runs in one folder, the one that falls behind stops and overwrites nothing', () => {
  const folder = scratchFolder();
  const open = () => new Journal(folder, { players: ['Zoë', 'Bo'] }, undefined, 1);
  const [first, second] = [open(), open()];
  first.add(1, won(0), { 'game-1.json': 'first' });
  expect(() => second.add(1, won(1), { 'game-1.json': 'second' })).toThrow(/^Another run is/);
  first.add(2, won(0), {});
  expect(readFileSync(join(folder, 'game-1.json'), 'utf8')).toBe('first');
  expect([open().size, open().resultsOf(1, 2)]).toEqual([2, won(0)]);
});
