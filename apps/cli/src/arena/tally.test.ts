import { expect, test } from 'vitest';
import { eloOf, Tally } from './tally.js';

const seat = (rank) => ({
  rank,
  points: 10,
  slowestMs: 1,
  forfeit: rank ? undefined : { reason: 'failed' },
});

function summaryOf(games) {
  const tally = new Tally();
  for (const [own, ...others] of games) tally.add(seat(own), others.map(seat));
  return { ...tally, score: tally.score, ...eloOf(tally) };
}

test("75 wins in 100 are +191 Elo, within Wilson's interval of 65.7% to 82.5%", () => {
  const games = [...Array(75).fill([1, 2]), ...Array(25).fill([2, 1])];
  expect(summaryOf(games)).toMatchObject({
    wins: 75,
    losses: 25,
    score: 0.75,
    elo: 191,
    eloLow: 113,
    eloHigh: 269,
  });
});

test('a clean sweep has a lower bound only', () => {
  // Ten out of ten gives 72.2% at the least.
  expect(summaryOf(Array(10).fill([1, 2]))).toMatchObject({
    elo: null,
    eloLow: 166,
    eloHigh: null,
  });
  expect(summaryOf(Array(10).fill([2, 1]))).toMatchObject({
    elo: null,
    eloLow: null,
    eloHigh: -166,
  });
});

test('among several, a shared first place is a draw, and the score counts opponents beaten', () => {
  expect(summaryOf([[1, 1, 3]])).toMatchObject({ draws: 1, score: 0.75 });
  expect(summaryOf([[2, 1, undefined]])).toMatchObject({ losses: 1, score: 0.5, elo: 0 });
  expect(summaryOf([[undefined, 1, 2]])).toMatchObject({ losses: 1, removed: 1, score: 0 });
});
