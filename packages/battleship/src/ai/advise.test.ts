import { expect, test } from 'vitest';
import { shotsOf } from '../../test/odds-model.js';
import { shipsOf } from '../../test/rules-model.js';
import { presets, randomFleet } from '../index.js';
import { advise, chooseShot, odds, sinkFleet } from './index.js';

const after = (text, rules = 'classic') => ({ rules, shots: shotsOf(text) });

test('advice is the odds and the shot, with a reason just when a likelier cell is passed over', () => {
  const rules = { ...presets.classic, width: 7, height: 7, fleet: shipsOf([4, 3, 2]) };
  const reasons = [];
  for (let seed = 0; seed < 6; seed++) {
    const game = sinkFleet(rules, randomFleet(rules, { seed }), { seed }).shots;
    for (let fired = 0; fired < game.length; fired++) {
      const view = { rules, shots: game.slice(0, fired) };
      const { aim, reason, ...rest } = advise(view, { seed });
      expect([aim, rest.odds]).toEqual([[chooseShot(view, { seed })], odds(view)]);
      const cells = { ...rest.odds.cells };
      for (const { at } of view.shots) cells[at] = 0;
      const best = Math.max(...Object.values(cells));
      expect(reason !== undefined).toBe(best - cells[aim[0]] >= 0.005);
      if (reason) reasons.push(cells[reason.split(' ')[0]] === best);
    }
  }
  expect(new Set(reasons)).toEqual(new Set([true]));
});

test.each([
  [after('E5x'), { level: 'random' }, 'the random level does not go by the odds'],
  [after('E5x', 'salvo'), {}, 'spread out'],
  [after('A1'), { level: 'likeliest', count: 9 }, 'spread out'],
  [{ rules: 'salvo', shots: [] }, { level: 'likeliest' }, 'spread out'],
  [after('E5x', 'seaBattle'), {}, 'water that a wreck clears'],
])('the reason fits the shooter and the rules (%#)', (view, options, words) => {
  expect(advise(view, { ...options, seed: 1, work: 1e6 }).reason).toContain(words);
});

test('the expert gives its true reason to the end of a packed fleet', () => {
  const rules = { ...presets.classic, width: 8, height: 9, touching: false };
  const reasons = [0, 1, 2, 3].flatMap((seed) => {
    const { shots } = sinkFleet(rules, randomFleet(rules, { seed }), { seed });
    return shots.flatMap(
      (_, i) => advise({ rules, shots: shots.slice(0, i) }, { seed }).reason ?? [],
    );
  });
  expect(reasons).not.toEqual([]);
  for (const reason of reasons) expect(reason).toContain('water that a wreck clears');
});

test('a salvo is cut to the cells that are left, and there is none after the end', () => {
  const rules = { ...presets.salvo, width: 4, height: 1, fleet: shipsOf([2]) };
  expect(advise(after('A1', rules), { count: 9 }).aim.toSorted()).toEqual(['B1', 'C1', 'D1']);
  expect(advise(after('A1x B1#', rules)).aim).toEqual([]);
  expect(() => advise(after('A1', rules), { count: 0 })).toThrow('count must be');
});
