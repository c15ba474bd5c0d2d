import { describeConformance } from '@games/core/conformance';
import { expect, it } from 'vitest';
import { BowlingError, createGame, legalBalls, whoseTurn } from '../index.js';
import * as saves from '../save/index.js';
import { game } from './index.js';

function choose(view, _, seed) {
  const balls = legalBalls(view);
  return { type: 'bowl', player: whoseTurn(view), result: balls[seed % balls.length].result };
}

describeConformance(game, { choose, EngineError: BowlingError, saves });

const seats = [{ name: 'Ann' }, { name: 'Bo' }];
const begun = createGame({ seats, games: ['72'], night: '2027-01-31' });
const correct = { type: 'correct', player: 0, frame: 1, ball: 1, result: 6 };
const add = { type: 'add', player: 2, seat: { name: 'Cy' } };

it('lets a bowler correct their own ball out of turn, and nobody else', () => {
  expect(game.apply(begun, 0, correct).games[0][0]).toEqual([6, 2]);
  expect(game.whyIllegal(begun, 1, correct).code).toBe('wrong-bowler');
  expect(game.whyIllegal(game.forfeit(begun, 0, 'cheated'), 0, correct).code).toBe('wrong-bowler');
});

it('lets only a scorer add a bowler', () => {
  expect(game.whyIllegal(begun, 0, add).code).toBe('invalid-action');
  expect(game.lineup(game.applyAsScorer(begun, add))).toEqual([...seats, add.seat]);
});

it('saves a game that was begun on paper', () => {
  expect(saves.replay(game.save({ seats, start: begun, steps: [] }))).toEqual(begun);
});

it('lets a host give the night', () => {
  expect(game.create({ seats, setup: { night: '2027-01-31' } }).night).toBe('2027-01-31');
});

it('lets only a scorer correct a finished game', () => {
  const over = createGame({ games: ['1-'.repeat(10)] });
  expect(game.whyIllegal(over, 0, correct).code).toBe('game-over');
  expect(game.applyAsScorer(over, correct).games[0][0]).toEqual([6, 0]);
});

it('starts no game that a save could not hold', () => {
  expect(() => game.create({ seats, rules: { ...begun.rules, name: 'x'.repeat(201) } })).toThrow(
    /rules.name/,
  );
});
