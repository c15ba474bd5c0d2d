import { expect, test } from 'vitest';
import { check, errorOf, plainGames, richGames } from '../../test/arbitraries.js';
import { frameScores, fullRack, judgeFrame, totalSoFar } from '../../test/model.js';
import { presets, score, scorecard } from '../index.js';

const column = (card, name) => card.frames.map((frame) => frame[name]);
const PERFECT = 'X'.repeat(12);

test('the two counts of a perfect game', () => {
  const card = scorecard(PERFECT);
  expect(column(card, 'score')).toEqual(Array(10).fill(30));
  expect(column(card, 'forwardScore')).toEqual([10, 20, 30, 30, 30, 30, 30, 30, 30, 30 + 20 + 10]);
  expect(column(card, 'runningTotal')).toEqual([30, 60, 90, 120, 150, 180, 210, 240, 270, 300]);
  expect(column(card, 'forwardTotal')).toEqual([10, 30, 60, 90, 120, 150, 180, 210, 240, 300]);
});

test("the IBF's sample card", () => {
  const card = scorecard('X X X 72 (8)/ F9 X 7/ 9- XX8');
  expect(column(card, 'runningTotal')).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
});

test.each([
  ['world', 'X 7/ 9- X -/ 81 X X 9/ X', 214],
  ['no-tap', '9, 10, 8 2, 7 2, 10, 9, 10, 8 0, 10, 9 10 10', 218],
  ['candlepin', '10, 6 3 1, 7 3, 5 2 2, 10, 10, 4 4 1, 8 1 1, 9 1, 6 4 7', 147],
  ['duckpin', '10, 6 3 1, 7 3, 5 2 2, 10, 10, 4 4 1, 8 1 1, 9 1, 6 4 7', 147],
  ['five-pin', '15, 13 2, 5 3 5, 10 5, 15, 15, 11 2 2, 8 5 0, 13 0 2, 15 10 5', 235],
  ['five-pin', PERFECT, 450],
])('%s: %s is %i', (variant, game, total) => {
  expect(scorecard(game, { rules: variant })).toMatchObject({
    total,
    settledTotal: total,
    complete: true,
  });
  expect(score(game, { rules: presets[variant] })).toBe(total);
});

test('a frame that waits for its bonus is blank, and a ball not bowled is not a zero', () => {
  expect(scorecard([4, 6, 3])).toMatchObject({ total: 16, settledTotal: 13, complete: false });
  expect(column(scorecard([10, 0]), 'score')).toEqual(Array(10).fill(null));
  expect(column(scorecard([10, 0]), 'forwardScore').slice(0, 3)).toEqual([10, 0, null]);
  expect(scorecard([])).toMatchObject({ total: 0, settledTotal: 0, maxPossible: 300 });
});

test('a bonus does not reach over a frame that waits for a ball', () => {
  const card = scorecard([[10], [7], [3, 4]]);
  expect(column(card, 'score').slice(0, 3)).toEqual([null, null, 7]);
  expect(card).toMatchObject({ total: 10 + 7 + 7 + 7, settledTotal: 0 });
  expect(scorecard([[10], [10], [], [3, 4]]).total).toBe(10 + 20 + 7);
});

test('totals, frames and the best finish agree with the model', () => {
  check([plainGames], ({ rules, frames }) => {
    const card = scorecard(frames.flat(), { rules });
    const scores = frameScores(rules, frames);
    expect(card.total).toBe(totalSoFar(rules, frames));
    expect(
      column(card, 'score')
        .slice(0, frames.length)
        .map((each) => each ?? NaN),
    ).toEqual(scores);
    expect(card.settledTotal).toBe(scores.filter((each) => each >= 0).reduce((a, b) => a + b, 0));

    const best = Array.from({ length: 10 }, (_, i) => [...(frames[i] ?? [])]);
    best.forEach((frame, i) => {
      while (judgeFrame(rules, frame, i === 9) === 'waiting') {
        let count = fullRack(rules);
        while (judgeFrame(rules, [...frame, count], i === 9) === 'impossible') count--;
        frame.push(count);
      }
    });
    expect(card.maxPossible).toBe(totalSoFar(rules, best));
  });
});

test('the two counts agree on a finished game, and a card is plain data', () => {
  check(
    [richGames],
    ({ rules, game }) => {
      const card = scorecard(game, { rules });
      if (card.complete) expect(card.frames[9].runningTotal).toBe(card.frames[9].forwardTotal);
      expect(card.maxPossible).toBeGreaterThanOrEqual(card.total);
      expect(JSON.parse(JSON.stringify(card))).toEqual(card);
    },
    100,
  );
});

test('an impossible ball is refused with its place and the cause', () => {
  expect(errorOf(() => score([10, 5, 6])).toJSON()).toEqual({
    code: 'too-many-pins',
    message: 'Frame 2, ball 2: 6 is more than the 5 standing.',
    frame: 2,
    ball: 2,
  });
  expect(errorOf(() => score(Array(13).fill(10))).code).toBe('game-over');
  expect(errorOf(() => score(Array(11).fill([]))).code).toBe('game-over');
  expect(errorOf(() => score([[10, 0]])).code).toBe('frame-over');
  expect(errorOf(() => score([[10], 7])).code).toBe('invalid-argument');
});

test('the total of counts is that of the card at every ball, and no other ball is taken', () => {
  check([plainGames], ({ rules, frames }) => {
    const balls = frames.flat();
    for (let count = 0; count <= balls.length; count++) {
      const start = balls.slice(0, count);
      expect(score(start, { rules })).toBe(scorecard(start, { rules }).total);
    }
    for (const next of [0, 1, 6, 10, 15, 16, 20, 21, -1, 0.5, { foul: true }]) {
      const game = [...balls, next];
      const error = errorOf(() => scorecard(game, { rules }));
      if (error) expect(() => score(game, { rules })).toThrow(error);
      else expect(score(game, { rules })).toBe(scorecard(game, { rules }).total);
    }
  });
});
