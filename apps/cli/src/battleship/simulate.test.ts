import { presets } from '@games/battleship';
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { games, gamesBuilt, jsonLines } from '../../test/cli.js';
import { playBatch } from './batch.js';
import { drawHistogram, summarise } from './tally.js';

const simulate = (args) => gamesBuilt(['battleship', 'simulate', ...args.split(' ')]);

test('the random shooter needs the 17 × 101 / 18 shots that theory gives, on any number of workers', () => {
  const run = (workers) =>
    jsonLines(
      simulate(`--level random --games 120 --seed 5 --json --workers ${workers}`).stdout,
    )[0];
  const one = run(1);
  expect(Math.abs(one.mean - (17 * 101) / 18)).toBeLessThan(3 * one.error);
  expect(run(3)).toEqual({ ...one, cpuMsPerGame: expect.any(Number) });
});

test('the report gives the mean with its error, the median and a histogram', () => {
  const { stdout, stderr } = simulate('--size 2x1 --fleet 2 --turn again --games 3 --seed 1');
  expect(stdout).toMatch(
    /Mean +2\.00 ± 0\.00 shots\nMedian +2 \(from 2 to 2\)\nTurns +1\.00.* 2 █{50} 3\n$/s,
  );
  expect(stderr).toBe('');
});

test('a fleet that cannot fit is refused before any game', async () => {
  const refused = await games(['battleship', 'simulate', '--size', '4']);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot fit') });
});

test('a game is the same in whichever batch it falls', () => {
  const run = { rules: presets.classic, level: 'hunter', fleets: 'hidden', seed: 2 ** 32 - 1 };
  expect(playBatch({ ...run, first: 0, count: 4 }).slice(2)).toEqual(
    playBatch({ ...run, first: 2, count: 2 }),
  );
});

test('the figures of 20, 20, 30 and 50 shots', () => {
  const histogram = new Map([
    [50, 1],
    [20, 2],
    [30, 1],
  ]);
  const deviation = Math.sqrt(600 / 3);
  expect(summarise(histogram)).toEqual({
    games: 4,
    mean: 30,
    deviation,
    error: deviation / 2,
    median: 25,
    min: 20,
    max: 50,
  });
  const bars = drawHistogram(histogram, picocolors.createColors(false));
  expect([bars[0], bars[1], bars.at(-1)]).toEqual([
    `  20-21 ${'█'.repeat(50)} 2`,
    '  22-23  0',
    `  50-51 ${'█'.repeat(25)} 1`,
  ]);
  expect(summarise(new Map([[17, 1]]))).toMatchObject({ median: 17, error: null });
});
