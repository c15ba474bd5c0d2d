/** Matches at fixed work, which give the same result on every run and every machine. */
import { describe, expect, it } from 'vitest';
import { scoreOf } from '../../test/matches.js';
import { apply, legalActions, reachable } from '../index.js';
import { chooseAction, levels, territory } from './index.js';

const bot = (level) => (state, seed) => chooseAction(state, { level, seed, work: 3000 });

/** Takes the action that leaves it the most fish, counting those that it is nearest to. */
function landGrabber(state) {
  const worthOf = (action) => {
    const next = apply(state, action);
    const { color, score, penguins } = next.players[state.turn];
    const owners = territory(next).flat();
    const nearest = next.board.flat().filter((_, cell) => owners[cell] === color);
    const moves = penguins.flatMap((at) => reachable(next, at)).length;
    return nearest.reduce((sum, fish) => sum + fish, score + moves / 4);
  };
  const actions = legalActions(state);
  const worths = actions.map(worthOf);
  return actions[worths.indexOf(Math.max(...worths))];
}

describe('the levels', () => {
  it.each(levels.slice(1))('%s beats the level below', (level) => {
    const below = levels[levels.indexOf(level) - 1];
    expect(scoreOf(bot(level), bot(below), { boards: 5 })).toBeGreaterThan(0.65);
  });

  it('gains from depth among four', () => {
    expect(scoreOf(bot('hard'), bot('medium'), { players: 4, boards: 6 })).toBeGreaterThan(0.58);
  });

  // Levels that share a broken evaluation may still beat each other, but not an outsider.
  it.each([2, 3, 4])('medium beats a player that counts territory, among %i', (players) => {
    expect(scoreOf(bot('medium'), landGrabber, { players, boards: 4 })).toBeGreaterThan(0.7);
  });
});
