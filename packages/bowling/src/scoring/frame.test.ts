import { describe, expect, test } from 'vitest';
import { errorOf } from '../../test/arbitraries.js';
import { frameScores, fullRack, judgeFrame, VARIANTS } from '../../test/model.js';
import { blankGame } from './blank-game.js';
import { tryBall } from './frame.js';
import { formatGame, presets, score, scorecard } from '../index.js';

/** Every list of up to four balls, impossible counts included, whose earlier balls are possible. */
function* attempts(variant, tenth, balls = []) {
  for (let count = 0; count <= fullRack(variant) + 1; count++) {
    const next = [...balls, count];
    const verdict = judgeFrame(variant, next, tenth);
    yield { balls: next, verdict };
    if (verdict !== 'impossible') yield* attempts(variant, tenth, next);
  }
}

describe.each(VARIANTS)('%s', (rules) => {
  const nine = Array.from({ length: 9 }, () => [fullRack(rules)]);

  test('every tenth frame is accepted or refused, and scored, as the model says', () => {
    for (const { balls, verdict } of attempts(rules, true)) {
      const game = [...nine, balls];
      if (verdict === 'impossible') {
        // Text with a number beyond the rack is not pin counts.
        const texts = balls.at(-1) > fullRack(rules) ? [] : [game.flat().join(' ')];
        for (const form of [game, game.flat(), ...texts]) {
          expect(
            errorOf(() => score(form, { rules })),
            String(balls),
          ).toMatchObject({ frame: 10, ball: balls.length });
        }
        continue;
      }
      const card = scorecard(game.flat(), { rules });
      expect(card.complete, String(balls)).toBe(verdict === 'done');
      expect(card.frames.map((frame) => frame.score ?? NaN)).toEqual(frameScores(rules, game));
      expect(scorecard(formatGame(game, { rules }), { rules })).toEqual(card);
    }
  });

  test('every earlier frame is accepted or refused as the model says', () => {
    for (const { balls, verdict } of attempts(rules, false)) {
      const refused = errorOf(() => score([balls], { rules })) !== undefined;
      expect(refused, String(balls)).toBe(verdict === 'impossible');
      if (!refused)
        expect(scorecard([balls], { rules }).frames[0].kind !== null).toBe(verdict === 'done');
    }
  });
});

test('there are 5,726,805,883,325,784,576 ten-pin games, and 77 is the commonest score', () => {
  const endings = (frame) =>
    frame.done
      ? [frame]
      : Array.from({ length: 12 }, (_, count) => tryBall(frame, count))
          .filter((next) => !('code' in next))
          .flatMap(endings);
  const blank = blankGame('ten-pin');
  expect(endings(blank[9])).toHaveLength(241);

  // Games with the same last two bonuses go on alike, so one of them stands for all.
  let groups = new Map([['', { sample: [], byScore: [1n] }]]);
  for (const empty of blank) {
    const next = new Map();
    for (const { sample, byScore } of groups.values()) {
      for (const frame of endings(empty)) {
        const longer = [...sample, frame];
        const gain =
          score(longer.map(({ balls }) => balls)) - score(sample.map(({ balls }) => balls));
        const key = String(longer.slice(-2).map(({ kind }) => kind));
        if (!next.has(key)) next.set(key, { sample: longer, byScore: [] });
        const counts = next.get(key).byScore;
        byScore.forEach(
          (games, total) => (counts[total + gain] = (counts[total + gain] ?? 0n) + games),
        );
      }
    }
    groups = next;
  }

  const counts = Array.from({ length: 301 }, (_, total) =>
    [...groups.values()].reduce((sum, { byScore }) => sum + (byScore[total] ?? 0n), 0n),
  );
  expect(counts.reduce((a, b) => a + b)).toBe(5_726_805_883_325_784_576n);
  expect([counts[0], counts[1], counts[300]]).toEqual([1n, 20n, 1n]);
  expect(counts[77]).toBe(172_542_309_343_731_946n);
  expect(counts.filter((games) => games >= counts[77])).toHaveLength(1);
});

const marks = (game, rules) =>
  scorecard(game, { rules })
    .frames.flatMap(({ balls }) => balls.map(({ mark }) => mark))
    .join(' ');

describe('fouls', () => {
  test('a foul scores nothing, and clearing the reset rack is a spare', () => {
    expect(marks([{ foul: true, count: 10 }, 10, 4])).toBe('F / 4');
    expect(score([{ foul: true, pins: [1, 2] }, { pins: [1, 2, 3] }])).toBe(3);
  });

  test('in no-tap, nine after a foul or a miss is nine', () => {
    expect(score('F9 -9', { rules: 'no-tap' })).toBe(18);
  });

  test('a five-pin foul keeps its pins and its bonus, and costs 15', () => {
    const card = scorecard('XF 13F 2 5 5 5', { rules: 'five-pin' });
    expect(card.frames.slice(0, 3).map((frame) => frame.runningTotal)).toEqual([15, 20, 35]);
    expect(marks('XF 13F /F F', 'five-pin')).toBe('XF 13F /F -F');
  });

  test('penalties stop at 0, and are taken from the whole game', () => {
    const card = scorecard('2F - - | 5 5 3 | 5 - -', { rules: 'five-pin' });
    expect(card.frames.slice(0, 3).map((frame) => frame.runningTotal)).toEqual([0, 0, 5]);
    expect(score('2F', { rules: 'five-pin' })).toBe(0);
  });
});

describe('named pins', () => {
  test('give the count, the leave and the split', () => {
    const [first, second] = scorecard([{ pins: [9, 8, 6, 5, 4, 3, 2, 1] }, { pins: [7] }]).frames[0]
      .balls;
    expect(first).toEqual({
      count: 8,
      mark: '8',
      foul: false,
      split: true,
      attempt: 1,
      left: 2,
      leave: [7, 10],
    });
    expect(second).toMatchObject({ count: 1, split: false, leave: [10] });
  });

  test('score the same when there are more kinds of frame than are remembered', () => {
    const pins = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    const wrong = [];
    for (let way = 0; way < 3 ** 10; way += 2) {
      const ballOf = (pin) => Math.floor(way / 3 ** (pin - 1)) % 3;
      const [first, second] = [1, 2].map((ball) => pins.filter((pin) => ballOf(pin) === ball));
      if (score([{ pins: first }, { pins: second }]) !== first.length + second.length)
        wrong.push(way);
    }
    expect(wrong).toEqual([]);
  });

  test('leave nothing known after a ball that gave only a count', () => {
    expect(scorecard([7, { pins: [7] }]).frames[0].balls[1].leave).toBeUndefined();
  });

  test('settle what five-pin counts can follow', () => {
    const rules = 'five-pin';
    expect(score([5, 4], { rules })).toBe(9);
    expect(errorOf(() => score([{ pins: [1, 2] }, 4], { rules })).code).toBe('impossible-count');
    expect(errorOf(() => score([4, { pins: [1] }], { rules })).code).toBe('impossible-count');
  });

  test.each([
    [[{ pins: [1, 2] }, { pins: [2] }], 'pin-not-standing'],
    [[9, { pins: [7, 10] }], 'too-many-pins'],
    [[{ pins: [1, 1] }], 'invalid-ball'],
    [[{ pins: [11] }], 'invalid-ball'],
    [[{ pins: 7 }], 'invalid-ball'],
    [[{ pins: [1], count: 2 }], 'invalid-ball'],
    [[{ count: 2, foul: 'yes' }], 'invalid-ball'],
    [[{}], 'invalid-ball'],
    [[{ pins: [2, 3, 4], split: true }], 'invalid-split'],
    [[{ count: 9, split: true }], 'invalid-split'],
    [[1, { count: 7, split: true }], 'invalid-split'],
    [[{ count: 7, split: true, foul: true }], 'invalid-split'],
  ])('%j is refused as %s', (game, code) => {
    expect(errorOf(() => score(game))).toMatchObject({ code, frame: 1, ball: game.length });
  });
});

test('rules are data: eight-pin no-tap is a preset with one field changed', () => {
  const rules = { ...presets['no-tap'], strikeCount: 8 };
  expect(marks([8, 7, 2], rules)).toBe('X 7 2');
  rules.strikeCount = 7;
  expect(marks([8, 7, 2], rules)).toBe('X X 2');
});

test("a caller cannot change the frames that another's card is made of", () => {
  const [{ balls }] = scorecard('72').frames;
  expect(() => balls.pop()).toThrow(TypeError);
  expect(() => (balls[0].count = 9)).toThrow(TypeError);
});
