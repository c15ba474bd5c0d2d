import { expect, test } from 'vitest';
import { check, errorOf, plainGames } from '../../test/arbitraries.js';
import { judgeFrame } from '../../test/model.js';
import { createGame, legalBalls, nextBall, parseBalls, standingPins } from '../index.js';

const after = (game, rules) => createGame({ rules, games: [game] });
const keys = (state, place) =>
  legalBalls(state, place)
    .map(({ mark, split }) => (split ? `(${mark})` : mark))
    .join(' ');
const OVER = after('X'.repeat(12));

test('the keypad offers counts, then splits, then fouls', () => {
  expect(keys(after(''))).toBe('- 1 2 3 4 5 6 7 8 9 X (2) (3) (4) (5) (6) (7) (8) F');
  expect(keys(after('7'))).toBe('- 1 2 / F');
  expect(keys(after('11', 'five-pin'))).toBe('- 2 / -F 2F /F');
  expect(keys(OVER)).toBe('');
});

test('for a correction, it offers what could have been bowled then', () => {
  expect(keys(after('X 81 X'), { player: 0, frame: 2, ball: 2 })).toBe('- 1 / F');
});

test('the legal counts are those of the model', () => {
  check([plainGames], ({ rules, frames }) => {
    const state = after(frames, rules);
    const next = nextBall(state);
    const possible = (count) =>
      judgeFrame(rules, [...(frames[next.frame - 1] ?? []), count], next.frame === 10) !==
      'impossible';
    const counts = legalBalls(state)
      .map(({ result }) => result)
      .filter(Number.isInteger);
    expect(counts).toEqual(next ? [...Array(16).keys()].filter(possible) : []);
  });
});

test('the standing pins are known until a ball gives only a count', () => {
  expect(standingPins(after('F'))).toHaveLength(10);
  expect(standingPins(after('8{7-10}'))).toEqual([7, 10]);
  expect(standingPins(after('8'))).toBeUndefined();
  expect(standingPins(OVER)).toBeUndefined();
});

test('typed balls are read against the rack', () => {
  expect(parseBalls('10', after(''))).toEqual([10]);
  expect(parseBalls('7/', after('X'))).toEqual([7, 3]);
  expect(parseBalls('/', after('X 8'))).toEqual([2]);
  expect(parseBalls('13F', after('', 'five-pin'))).toEqual([{ count: 13, foul: true }]);
  expect(parseBalls('/', after('61 X'), { player: 0, frame: 1, ball: 2 })).toEqual([4]);
  expect(errorOf(() => parseBalls('11', after(''))).code).toBe('too-many-pins');
  expect(errorOf(() => parseBalls('X 7', after(''))).code).toBe('frame-over');
  expect(errorOf(() => parseBalls('X', OVER)).code).toBe('game-over');
  expect(errorOf(() => parseBalls('X', OVER, { player: 0, frame: 1, ball: 2 })).code).toBe(
    'no-such-ball',
  );
});
