import fc from 'fast-check';
import { expect, it } from 'vitest';
import { positions } from '../../../test/arbitraries.js';
import { playThrough } from '../../../test/games.js';
import { placedGame, standardPosition } from '../../../test/placed.js';
import { createGame } from '../../index.js';
import { load } from '../../kernel/load.js';
import { toOf } from '../board/move-code.js';
import { Budget } from '../budget.js';
import { SearchPosition } from '../search/position.js';
import { Evaluator, tilesInPlay } from './evaluator.js';
import { AMOUNTS, COUNTS } from './features.js';
import { amounts, contenders, counts } from './floe-map.js';
import { LargeMap } from './large/map.js';
import { Network } from './network.js';
import { forMore, forTwo } from './weights.js';

const positionOf = (state, network) => new SearchPosition(load(state), new Budget({}), network);

function findings(evaluator, { phase, players }, turn) {
  evaluator.evaluate(turn, phase === 'placing');
  const { estimates, idle, movesLeft, isDecided } = evaluator;
  return structuredClone({
    ...{ estimates, idle, movesLeft, isDecided },
    amounts: amounts.slice(0, players.length * AMOUNTS),
    counts: counts.slice(0, contenders.size * COUNTS),
  });
}

/** Compares the two maps in a state, and after each of a few moves. */
function expectMapsToAgree(state) {
  const position = positionOf(state);
  const { kernel, solver, evaluator } = position;
  const large = new Evaluator(solver, undefined, new LargeMap(kernel, tilesInPlay(kernel)));
  evaluator.effort = large.effort = 100_000;
  const expectSame = () =>
    expect(findings(large, state, state.turn)).toEqual(findings(evaluator, state, state.turn));
  expectSame();
  for (const move of position.movesOf(state.turn, 0).slice(0, 2)) {
    position.play(state.turn, move);
    large.map.flip(toOf(move));
    expectSame();
    position.undo(state.turn, move);
    large.map.flip(toOf(move));
  }
}

it('measures the same features with the small map as with the large one', () => {
  fc.assert(fc.property(positions({ rows: 10, columns: 4, penguins: 3 }), expectMapsToAgree), {
    seed: 1,
    numRuns: 200,
  });
  for (const [rows, columns] of [
    [60, 1],
    [2, 30],
    [3, 20],
  ]) {
    expectMapsToAgree(placedGame({ rows, columns, seed: 1 }));
  }
  for (const players of [2, 3, 4]) {
    playThrough(createGame({ players, seed: players })).states.forEach(expectMapsToAgree);
  }
});

it('lets evaluators with different weights and boards take turns', () => {
  const setups = [
    [standardPosition, new Network(forTwo)],
    [standardPosition, new Network(forMore)],
    [placedGame({ rows: 8, columns: 6, seed: 1 }), new Network(forTwo)],
  ];
  const leadIn = (position) => {
    position.evaluate(0);
    return position.evaluator.lead(0);
  };
  const alone = setups.map((setup) => leadIn(positionOf(...setup)));
  expect(new Set(alone).size).toBe(3);
  const together = setups.map((setup) => positionOf(...setup));
  expect([...together, ...together].map(leadIn)).toEqual([...alone, ...alone]);
});
