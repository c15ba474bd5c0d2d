import { scrambledRandom } from '@games/core';
import { describe, expect, test } from 'vitest';
import { simulateSprt, uniformOf } from '../../test/simulation.js';
import { rate } from './ratings.js';
import { labelsOf } from './report.js';
import { Sprt } from './sprt.js';

describe('the SPRT', () => {
  test('with wins and losses only is Wald’s test of a coin', () => {
    // +100 Elo is a score of 64.0%. After 30 boards won twice and 20 lost twice:
    const sprt = new Sprt(0, 100);
    for (let board = 0; board < 50; board++) sprt.add(board % 5 < 3 ? 2 : 0);
    expect(sprt.llr).toBeCloseTo(30 * Math.log(0.64006 / 0.5) + 20 * Math.log(0.35994 / 0.5), 2);
  });

  test('finds that two players who split every board are equal', () => {
    const sprt = new Sprt(0, 20);
    while (!sprt.verdict) sprt.add(1);
    expect(sprt.verdict).toBe('H0');
  });

  test.each([
    { bias: 0, draws: 0 },
    { bias: 0.35, draws: 0.1 },
  ])('errs about one time in twenty, either way, on boards with %j', (boards) => {
    for (const [elo, wrong] of [
      [0, 'H1'],
      [80, 'H0'],
    ]) {
      const { share } = simulateSprt({ elo0: 0, elo1: 80, elo, ...boards, runs: 600 }, wrong);
      // The standard error of 5% over 600 runs is 0.9 points.
      expect(share).toBeGreaterThan(0.02);
      expect(share).toBeLessThan(0.07);
    }
  });
});

describe('ratings', () => {
  test('put 750 points of 1,000 at 191 Elo apart, with the error of a binomial share', () => {
    // The standard error of the log-odds is 1 / √(1000 × ¾ × ¼), or 12.7 Elo, half of it each.
    expect(
      rate([
        [0, 750],
        [250, 0],
      ]),
    ).toEqual([
      { elo: 95, eloError: 12 },
      { elo: -95, eloError: 12 },
    ]);
  });

  test('stay finite after a clean sweep, and before any game', () => {
    const swept = rate([
      [0, 1e6, 1e6],
      [0, 0, 1e6],
      [0, 0, 0],
    ]).map(({ elo }) => elo);
    expect([swept[1], swept[0] + swept[2], swept[0] > 2000]).toEqual([0, 0, true]);
    expect(
      rate([
        [0, 0],
        [0, 0],
      ])[0].elo,
    ).toBe(0);
  });

  test('hold the true strengths within their error 95 times in 100', () => {
    const uniform = uniformOf(scrambledRandom(1));
    const truth = [-300, -150, -50, 0, 0, 100, 150, 250];
    let held = 0;
    for (let run = 0; run < 200; run++) {
      const scored = truth.map(() => truth.map(() => 0));
      for (const [i, own] of truth.entries()) {
        for (let j = 0; j < i; j++) {
          for (let game = 0; game < 24; game++) {
            if (uniform() < 1 / (1 + 10 ** ((truth[j] - own) / 400))) scored[i][j]++;
            else scored[j][i]++;
          }
        }
      }
      held += rate(scored).filter(
        ({ elo, eloError }, i) => Math.abs(elo - truth[i]) <= eloError,
      ).length;
    }
    expect(held / 1600).toBeGreaterThan(0.93);
    expect(held / 1600).toBeLessThan(0.97);
  });
});

test('long names that start alike are cut at the front', () => {
  const names = ['python3 students/1/player.py', 'python3 students/2/player.py', 'easy', 'easy'];
  expect(labelsOf(names, 16)).toEqual(['…1/player.py', '…2/player.py', 'easy', 'easy']);
});
