import { describeConformance } from '@games/core/conformance';
import { expect, test } from 'vitest';
import { refusal } from '../../test/games.js';
import {
  describeAction,
  describeState,
  FishError,
  gameTree,
  legalActions,
  perft,
  playout,
} from '../index.js';
import * as saves from '../save/index.js';
import { game } from './index.js';

describeConformance(game, {
  choose(view, _, seed) {
    const actions = legalActions(view);
    return actions[seed % actions.length];
  },
  EngineError: FishError,
  saves,
});

const seats = [{ name: 'Ada' }, { name: 'Bo' }];
const start = game.create({ seats, seed: 1 });

test.each(['remove', 'forfeit'])('a seat cannot %s itself or its opponent', (type) => {
  for (const player of ['red', 'white']) {
    expect(game.whyIllegal(start, 0, { type, player, reason: 'resigned' })?.code).toBe(
      'invalid-action',
    );
  }
});

test('a host may choose the board, and nothing else', () => {
  const board = Array(4).fill([1, 2]);
  const chosen = game.create({ seats, setup: { board } });
  expect(game.save({ seats, start: chosen, steps: [] }).setup).toEqual({ seats, board });
  expect(refusal(() => game.create({ seats, setup: { bord: board } })).message).toContain(
    '"board"',
  );
  expect(refusal(() => game.create({ seats, setup: { board: [[1]] } })).code).toBe('too-few-tiles');
});

test('a seat beyond the players has no view', () => {
  expect(refusal(() => game.view(start, 2)).path).toBe('seat');
});

test('a resignation is stored, and worded for people', () => {
  const stored = game.save({ seats, start, steps: [{ seat: 1, forfeit: 'resigned' }] });
  const save = saves.parseSave(saves.formatSave(stored));
  expect(save.actions).toEqual([{ type: 'forfeit', player: 'white', reason: 'resigned' }]);
  expect(describeAction(start, save.actions[0], saves.seating(save))).toBe('Bo resigns');
  expect(describeState(saves.replay(save), saves.seating(save))).toBe('Ada wins: Bo resigned');
});

test('after a forfeit the others play on, until one is left', () => {
  const three = game.forfeit(game.create({ seats: [...seats, { name: 'Cy' }] }), 0, 'failed');
  expect(game.toAct(three)).toEqual([1]);
  expect(game.winners(game.forfeit(three, 1, 'timed-out'))).toEqual([2]);
});

test('a game that a forfeit has ended has no future, though a penguin could slide', () => {
  const ended = game.forfeit(game.apply(start, 0, legalActions(start)[0]), 1, 'resigned');
  expect(legalActions(ended)).toEqual([]);
  expect(gameTree(ended).kind).toBe('final');
  expect([perft(ended, 0), perft(ended, 1)]).toEqual([1, 0]);
  expect(playout(ended, { games: 3 })).toEqual({ wins: [3], meanScores: [0], meanMoves: 0 });
});
