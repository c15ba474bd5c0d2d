import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, errorOf, richGames } from '../../test/arbitraries.js';
import {
  apply,
  createGame,
  isOver,
  legalBalls,
  nextBall,
  scorecard,
  whyIllegal,
} from '../index.js';

const seats = [{ name: 'Ann' }, { name: 'Bo' }];
const bowl = (state, result) =>
  apply(state, { type: 'bowl', player: nextBall(state).player, result });
const fix = (frame, ball, result, drop) => ({
  type: 'correct',
  player: 0,
  frame,
  ball,
  result,
  drop,
});
const after = (game, rules) => createGame({ rules, games: [game] });
const NINE = 'X '.repeat(9);

describe('bowling', () => {
  test('bowlers take a frame each, and a state survives JSON', () => {
    let state = createGame({ seats });
    const order = [];
    for (const ball of [10, 3, 4, 5, 5, 0]) {
      order.push(nextBall(state).player);
      state = JSON.parse(JSON.stringify(bowl(state, ball)));
    }
    expect(order).toEqual([0, 1, 1, 0, 0, 1]);
    expect(state.games.map((game) => game.slice(0, 2))).toEqual([
      [[10], [5, 5]],
      [[3, 4], [0]],
    ]);
  });

  test('a bowler keeps the lane for the fill balls', () => {
    const state = [10, 10].reduce(bowl, createGame({ seats, games: [NINE, NINE] }));
    expect(nextBall(state)).toEqual({ player: 0, frame: 10, ball: 3 });
    expect(isOver([10, 3, 4].reduce(bowl, state))).toBe(true);
  });

  test('the state before an action is unchanged, which is undo', () => {
    const before = after('X 7');
    const copy = structuredClone(before);
    bowl(before, 2);
    apply(before, fix(1, 1, 3));
    expect(before).toEqual(copy);
  });

  test.each([
    [{ type: 'bowl', player: 1, result: 3 }, 'out-of-turn'],
    [{ type: 'bowl', player: 0, result: 11 }, 'too-many-pins'],
    [{ type: 'bowl', player: 2, result: 3 }, 'invalid-action'],
    [{ type: 'roll', player: 0, result: 3 }, 'invalid-action'],
    [fix(1, 1, 3), 'no-such-ball'],
    [fix(1, 2, 3), 'no-such-ball'],
    [fix(11, 1, 3), 'no-such-ball'],
  ])('%j is refused as %s, with or without a throw', (action, code) => {
    const state = createGame({ seats });
    expect(whyIllegal(state, action).code).toBe(code);
    expect(errorOf(() => apply(state, action)).toJSON()).toEqual(whyIllegal(state, action));
  });

  test('no ball follows the last', () => {
    expect(whyIllegal(after(`${NINE}72`), { type: 'bowl', player: 0, result: 0 }).code).toBe(
      'game-over',
    );
  });

  test("an error that is not the package's own is no refusal", () => {
    const action = {
      get type() {
        throw new RangeError('from the caller');
      },
    };
    expect(() => whyIllegal(createGame(), action)).toThrow(RangeError);
  });
});

describe('corrections', () => {
  test('a strike changed to 7 waits for its second ball, and takes none from the next frame', () => {
    const state = apply(after('X 34'), fix(1, 1, 7));
    expect(state.games[0].slice(0, 2)).toEqual([[7], [3, 4]]);
    expect(nextBall(state)).toEqual({ player: 0, frame: 1, ball: 2 });
    expect(nextBall(bowl(state, 2))).toEqual({ player: 0, frame: 3, ball: 1 });
  });

  test.each([
    ['ten-pin', '7/', fix(1, 1, 6), [6, 3]],
    ['ten-pin', '72', fix(1, 1, { foul: true }), [{ count: 0, foul: true }, 2]],
    ['ten-pin', `${NINE}X81`, fix(10, 1, 2), [2, 8, 1]],
    ['ten-pin', `${NINE}X(8)1`, fix(10, 1, 2), [2, 8, 1]],
    ['ten-pin', `${NINE}72`, fix(10, 1, 10), [10, 2]],
    ['no-tap', `${NINE}1/5`, fix(10, 1, 9), [9, 9, 5]],
    ['candlepin', '7/', fix(1, 2, 1), [7, 1]],
  ])('%s: in %s, later balls that still fit are kept', (rules, game, action, frame) => {
    expect(whyIllegal(after(game, rules), action)).toBeUndefined();
    expect(apply(after(game, rules), action).games[0][action.frame - 1]).toEqual(frame);
  });

  test.each([
    ['ten-pin', '72', fix(1, 1, 10), ['2'], [10]],
    ['ten-pin', '7/', fix(1, 1, 8), ['/'], [8]],
    ['ten-pin', `${NINE}7/8`, fix(10, 2, 2), ['8'], [7, 2]],
    ['ten-pin', `${NINE}XX8`, fix(10, 1, 7), ['X', '8'], [7]],
    ['ten-pin', `${NINE}XX8`, fix(10, 2, 7), ['8'], [10, 7]],
    ['ten-pin', '8{7-10}1{10}', fix(1, 1, { pins: [7] }), ['1'], [{ count: 1, pins: [7] }]],
    ['world', `${NINE}72`, fix(10, 1, 10), ['2'], [10]],
    ['five-pin', '5 2 2', fix(1, 1, 4), ['2', '2'], [4]],
  ])('%s: in %s, later balls go only with consent', (rules, game, action, dropped, frame) => {
    const state = after(game, rules);
    expect(whyIllegal(state, action)).toMatchObject({ code: 'drops-balls', dropped });
    expect(apply(state, { ...action, drop: true }).games[0][action.frame - 1]).toEqual(frame);
  });

  test('every ball is kept in its box or reported, and no other frame changes', () => {
    check([richGames, fc.nat(), fc.nat()], ({ rules, state, game }, where, what) => {
      const boxes = game.flatMap((balls, frame) => balls.map((_, ball) => [frame + 1, ball + 1]));
      fc.pre(boxes.length > 0);
      const [frame, ball] = boxes[where % boxes.length];
      const legal = legalBalls(state, { player: 0, frame, ball });
      const action = fix(frame, ball, legal[what % legal.length].result);
      const { dropped = [] } = whyIllegal(state, action) ?? {};
      const changed = apply(state, { ...action, drop: dropped.length > 0 }).games[0];

      const later = (frames) => frames[frame - 1].slice(ball).map((each) => each.count ?? each);
      expect(later(changed)).toEqual(later(game).slice(0, later(game).length - dropped.length));
      expect(changed.toSpliced(frame - 1, 1)).toEqual(game.toSpliced(frame - 1, 1));
      expect(errorOf(() => scorecard(changed, { rules }))).toBeUndefined();
    });
  });
});
