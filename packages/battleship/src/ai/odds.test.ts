import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agreeing, anyView, bruteOdds, shotsOf } from '../../test/odds-model.js';
import { answered, everyCell, everyFleet, pointOf, shipsOf } from '../../test/rules-model.js';
import { randomFleet } from '../fleet/random-fleet.js';
import { presets } from '../game/rules.js';
import { conflicts, possibleAnswers } from './answers.js';
import { chooseShot } from './shooters/choose-shot.js';
import { sinkFleet } from './shooters/sink-fleet.js';
import { odds } from './odds.js';

const { classic, hasbro, seaBattle } = presets;
const after = (text, rules = classic) => ({ rules, shots: shotsOf(text) });
const failure = (fields) => expect.objectContaining({ name: 'BattleshipError', ...fields });

describe('exact odds', () => {
  test('the empty classic board has the known counts', () => {
    const { exact, layouts, cells, error } = odds({ rules: classic, shots: [] });
    expect({ exact, layouts, error }).toEqual({ exact: true, layouts: 30_093_975_536, error: 0 });
    expect(cells.A1).toBe(2_407_483_864 / layouts);
    expect(cells.E5).toBe(6_428_054_040 / layouts);
  });

  test.each([
    [6, 6_687_136],
    [7, 124_757_096],
    [8, 1_142_253_520],
  ])('the classic fleet on a board of side %i has %i layouts', (side, layouts) => {
    const rules = { ...classic, width: side, height: side };
    expect(odds({ rules, shots: [] })).toMatchObject({ exact: true, layouts });
  });

  test('five one-cell ships on the largest board have 676 × 675 × … × 672 layouts', () => {
    const rules = { ...classic, width: 26, height: 26, fleet: shipsOf([1, 1, 1, 1, 1]) };
    const { exact, layouts, cells } = odds({ rules, shots: [] });
    expect([exact, layouts, cells.M7]).toEqual([true, 676 * 675 * 674 * 673 * 672, 5 / 676]);
  });

  test('they equal brute force under every option', () => {
    const check = (view) => {
      expect(odds(view)).toEqual({ ...bruteOdds(view), exact: true, method: 'counted', error: 0 });
    };
    fc.assert(fc.property(anyView, check), { seed: 1, numRuns: 100 });
  });

  test('the answers to a shot share out the classic layouts', () => {
    const view = after('E5x C7x F5 H2x H3x H4#cruiser B2 C8x');
    const { layouts, cells } = odds(view);
    for (const at of ['C9', 'D5', 'J10']) {
      const parts = possibleAnswers(view, at).map((answer) =>
        odds({ ...view, shots: [...view.shots, { at, ...answer }] }),
      );
      expect(parts.every(({ exact }) => exact)).toBe(true);
      expect(parts.reduce((sum, part) => sum + part.layouts, 0)).toBe(layouts);
      expect(parts[0].layouts / layouts).toBeCloseTo(1 - cells[at], 12);
    }
  });

  test('five scattered hits are still counted exactly', () => {
    const { exact, cells } = odds(after('B2x H2x E5x B8x H8x'));
    expect(exact).toBe(true);
    expect(Object.values(cells).reduce((a, b) => a + b)).toBeCloseTo(17, 10);
  });

  test('the order of the shots is constraints', () => {
    const rules = { ...classic, width: 3, height: 1, fleet: shipsOf([2]), announce: 'sunk' };
    expect(odds(after('B1x A1#', rules)).cells).toEqual({ A1: 1, B1: 1, C1: 0 });
    expect(() => odds(after('A1# B1x', rules))).toThrow(failure({ shot: 0 }));
    expect(() => odds(after('A1x B1x', rules))).toThrow(failure({ shot: 1 }));
  });

  test('a name that the rules do not require is used, and one left out is not missed', () => {
    const rules = {
      ...classic,
      width: 4,
      height: 3,
      fleet: [
        { name: 'a', length: 2 },
        { name: 'b', length: 2 },
        { name: 'c', length: 3 },
      ],
    };
    for (const text of ['A1xb B2x', 'A1x B1# C2x']) {
      expect(odds(after(text, rules))).toMatchObject(bruteOdds(after(text, rules)));
    }
  });
});

describe('sampled odds', () => {
  test('the empty seaBattle board is near its known values, and says that it is sampled', () => {
    const { exact, layouts, cells, error } = odds({ rules: seaBattle, shots: [] });
    expect(exact).toBe(false);
    expect(error).toBeGreaterThan(0);
    expect(Math.abs(cells.A1 - 0.236312)).toBeLessThan(0.005);
    expect(layouts / (1_855_545_978_831_780 * 288)).toBeCloseTo(1, 1);
  });

  test('a sample is as symmetric as its position, and no more', () => {
    const sample = (shots) => odds({ rules: seaBattle, shots }, { work: 50_000 }).cells;
    const empty = sample([]);
    expect([empty.I3, empty.B8, empty.C2, empty.H9]).toEqual(Array(4).fill(empty.B3));
    const diagonal = sample(shotsOf('B2x'));
    expect(diagonal.B3).toBe(diagonal.C2);
    expect([diagonal.B2, diagonal.C3]).toEqual([1, 0]);
    expect(diagonal.H8).toBeGreaterThan(0);
  });

  test('the classic fleet without touching is near its known count', () => {
    const { layouts } = odds({ rules: { ...classic, touching: false }, shots: [] }, { work: 2e6 });
    expect(Math.abs(layouts / 3_851_502_784 - 1)).toBeLessThan(0.02);
  });

  test('the same seed gives the same sample, and another seed another', () => {
    const sample = (seed) => odds({ rules: seaBattle, shots: [] }, { work: 10_000, seed });
    expect(sample(1)).toEqual(sample(1));
    expect(sample(1)).not.toEqual(sample(2));
  });

  test('a count beyond the range of numbers stays a finite number', () => {
    const rules = { ...classic, width: 26, height: 26, fleet: shipsOf(Array(300).fill(1)) };
    const { layouts, cells } = odds({ rules, shots: [] }, { work: 1e6 });
    expect(layouts).toBe(Number.MAX_VALUE);
    expect(Object.values(cells).reduce((a, b) => a + b)).toBeCloseTo(300, 6);
  });

  test('a cell is impossible or certain only if it is so in every layout', () => {
    const check = (view, seed) => {
      const truth = bruteOdds(view).cells;
      for (const work of [1, 400]) {
        const { cells } = odds(view, { work, seed });
        const extremes = Object.keys(cells).filter((cell) => cells[cell] % 1 === 0);
        expect(extremes.map((cell) => cells[cell])).toEqual(extremes.map((cell) => truth[cell]));
      }
    };
    fc.assert(fc.property(anyView, fc.nat(), check), { seed: 7, numRuns: 60 });
  });

  test('a small sample of a large board rules out no cell', () => {
    const rules = { ...seaBattle, width: 26, height: 26 };
    const { method, cells } = odds(after('C5', rules), { work: 50_000 });
    expect(method).toBe('sampled');
    expect(Object.keys(cells).filter((cell) => cells[cell] === 0)).toEqual(['C5']);
  });

  test('a sample still shows what the shots prove', () => {
    // The ship runs north from A1, so A2 is part of it and B3 is water beside it.
    const { exact, cells } = odds(after('A1x B1', seaBattle), { work: 100_000 });
    expect([exact, cells.A2, cells.B2, cells.B3]).toEqual([false, 1, 0, 0]);
  });

  test('layouts too rare to sample are estimated, and say so', () => {
    const rules = { ...seaBattle, width: 7, height: 7 };
    const { cells, ...rest } = odds({ rules, shots: [] }, { work: 1 });
    expect(rest).toMatchObject({ exact: false, method: 'estimated', error: 0.5 });
    expect(Object.values(cells).reduce((a, b) => a + b)).toBeCloseTo(20, 6);
  });

  test('a deadline ends a count that has work left', () => {
    // The whole of this work would give an error below 0.0005.
    const { error } = odds({ rules: 'seaBattle', shots: [] }, { work: 1e9, timeMs: 5 });
    expect(error).toBeGreaterThan(0.002);
  });
});

describe('contradictions', () => {
  test.each([
    ['A2 B1 A1x E5', classic, 2, 'A1 cannot hit a ship that stays afloat'],
    ['E5 A1#destroyer', classic, 1, 'A1 cannot sink the destroyer'],
    ['A1x A2 B1 C1', classic, 2, 'B1 cannot be a miss'],
    ['A1xcruiser E5xcruiser', hasbro, 1, 'E5 cannot hit the cruiser'],
    ['E5x F6x', seaBattle, 1, 'F6 cannot hit a ship'],
    ['A1# C1# E1# G1# I1# J10', seaBattle, 4, 'I1 cannot sink a ship'],
    [
      'A1x J1x E3x A6x H7x C10x',
      { ...classic, touching: false, announce: 'hit' },
      5,
      'C10 cannot hit a ship,',
    ],
  ])('%s is refused at its first impossible shot', (text, rules, shot, words) => {
    const view = after(text, rules);
    const message = expect.stringContaining(`Shot ${shot + 1}: ${words}`);
    const error = failure({ code: 'contradiction', shot, cell: view.shots[shot].at, message });
    expect(() => odds(view)).toThrow(error);
    expect(() => possibleAnswers(view, 'H8')).toThrow(error);
  });

  test.each([
    [seaBattle, 6],
    [{ ...seaBattle, announce: 'hit' }, 10],
    [{ ...seaBattle, announce: 'hit', touching: true }, 10],
  ])('there cannot be more far-apart hits than ships to take them (%#)', (base, ships) => {
    const rules = { ...base, width: 26, height: 26 };
    const shots = shotsOf('C3x I3x O3x U3x C9x I9x O9x U9x C15x I15x O15x');
    expect(odds({ rules, shots: shots.slice(0, ships) }, { work: 1e5 }).layouts).toBeGreaterThan(1);
    expect(() => odds({ rules, shots }, { work: 1e5 })).toThrow(
      failure({ code: 'contradiction', shot: ships }),
    );
  });

  test('a false answer is caught exactly where brute force runs out of fleets', () => {
    const check = ({ rules, shots: truth }, pick) => {
      fc.pre(truth.length > 0);
      const shots = truth.map(({ at, ...answer }, i) => {
        if (i !== pick % truth.length) return { at, ...answer };
        return { at, result: answer.result === 'miss' ? 'hit' : 'miss' };
      });
      let fleets = [...everyFleet(rules)];
      const shot = shots.findIndex((_, i) => {
        fleets = agreeing({ rules, shots: shots.slice(0, i + 1) }, fleets);
        return fleets.length === 0;
      });
      if (shot < 0) expect(odds({ rules, shots }).layouts).toBe(fleets.length);
      else expect(() => odds({ rules, shots })).toThrow(failure({ code: 'contradiction', shot }));
    };
    fc.assert(fc.property(anyView, fc.nat(), check), { seed: 2, numRuns: 60 });
  });

  test('a fleet that cannot fit is blamed before any shot', () => {
    const rules = { ...classic, width: 3, height: 3, fleet: shipsOf([2, 2, 1]), touching: false };
    const crowded = { ...rules, fleet: shipsOf([3, 2, 2]) };
    const awkward = { ...rules, width: 4, height: 2, fleet: shipsOf([3, 2]) };
    for (const unfit of [crowded, awkward]) {
      for (const shots of [[], shotsOf('A1 B1')]) {
        expect(() => odds({ rules: unfit, shots })).toThrow(failure({ code: 'fleet-cannot-fit' }));
      }
    }
  });
});

describe('possibleAnswers', () => {
  test('lists exactly the answers that some agreeing fleet gives', () => {
    const check = (view) => {
      const fired = view.shots.map(({ at }) => at);
      const at = everyCell(view.rules).find((cell) => !fired.includes(cell));
      fc.pre(at !== undefined);
      const answers = agreeing(view).map((fleet) =>
        answered(view.rules, fleet, [...fired, at]).at(-1),
      );
      const possible = possibleAnswers(view, at).map((answer) => JSON.stringify({ at, ...answer }));
      expect(possible.sort()).toEqual([...new Set(answers.map((a) => JSON.stringify(a)))].sort());
    };
    fc.assert(fc.property(anyView, check), { seed: 3, numRuns: 50 });
  });

  test('refuses a cell that was shot at', () => {
    expect(() => possibleAnswers(after('E5'), 'e5')).toThrow(failure({ code: 'repeated-shot' }));
  });
});

describe('conflicts', () => {
  test('lead to the slip and to the answer that showed it', () => {
    const found = conflicts(after('E5x F5 E6 D5#cruiser'));
    expect(found).toEqual([
      { shot: 1, at: 'F5', instead: [{ result: 'hit' }] },
      {
        shot: 3,
        at: 'D5',
        instead: [{ result: 'miss' }, { result: 'hit' }, { result: 'sunk', ship: 'destroyer' }],
      },
    ]);
  });

  test('always hold a single slip, with its true answer, and nothing if there is no conflict', () => {
    const check = ({ rules, shots: truth }, pick) => {
      fc.pre(truth.length > 0);
      const shot = pick % truth.length;
      const { at, ...answer } = truth[shot];
      const shots = truth.with(shot, { at, result: answer.result === 'miss' ? 'hit' : 'miss' });
      const found = conflicts({ rules, shots });
      if (agreeing({ rules, shots }).length > 0) expect(found).toEqual([]);
      else expect(found).toContainEqual({ shot, at, instead: expect.arrayContaining([answer]) });
    };
    fc.assert(fc.property(anyView, fc.nat(), check), { seed: 8, numRuns: 40 });
  });

  test('take two slips one at a time', () => {
    const found = conflicts(after('A1x A2 B1 J10x J9 I10'));
    expect(found.map(({ at }) => at)).toEqual(['A1', 'A2', 'B1']);
  });

  test('may be the first answer alone', () => {
    const rules = { ...classic, width: 3, height: 1, fleet: shipsOf([2]), announce: 'hit' };
    expect(conflicts(after('B1', rules))).toEqual([
      { shot: 0, at: 'B1', instead: [{ result: 'hit' }] },
    ]);
  });
});

test.each([
  [{ wrok: 5 }, 'did you mean "work"?'],
  [{ level: 'expert' }, 'has no key "level"'],
  [{ timeMs: 0 }, 'timeMs must be'],
  [{ timeMs: '5' }, 'timeMs must be'],
])('the options %j are refused', (options, words) => {
  expect(() => odds(after('E5'), options)).toThrow(words);
});

test.each([NaN, 2.5, '5', null, 0, 1e10])('a budget of %s is refused', (work) => {
  expect(() => odds(after('E5'), { work })).toThrow(
    failure({ code: 'invalid-argument', path: 'work' }),
  );
});

test.each([
  ['touching', { ...classic, width: 6, height: 6, announce: 'hit' }, 17],
  ['apart', { ...seaBattle, width: 8, height: 8, announce: 'hit' }, 20],
])('estimates for a tight fleet add up to its cells: %s', (_, rules, shipCells) => {
  const estimates = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
    const { shots } = sinkFleet(rules, randomFleet(rules, { seed }), { level: 'random', seed });
    return [8, 16, 24]
      .map((count) => odds({ rules, shots: shots.slice(0, count) }, { work: 1, seed }))
      .filter(({ method }) => method === 'estimated');
  });
  expect(estimates.length).toBeGreaterThan(10);
  for (const { cells } of estimates) {
    expect(Object.values(cells).reduce((a, b) => a + b)).toBeCloseTo(shipCells, 2);
  }
});

test('an estimate knows that a crowded fleet favours the edge', () => {
  // A1 holds a ship with a chance of 0.236312. Each ship on its own would give it 0.11.
  const { method, cells } = odds({ rules: 'seaBattle', shots: [] }, { work: 1 });
  expect(method).toBe('estimated');
  expect(Math.abs(cells.A1 - 0.236312)).toBeLessThan(0.03);
  expect(cells.E5).toBeLessThan(cells.A1);
});

test('hits that can be neither explained nor refuted are over budget, but a shooter answers', () => {
  // No bars of 4 tile a square of 14, which a colouring shows at once and a search does not.
  const fleet = shipsOf(Array(49).fill(4));
  const rules = {
    ...presets.classic,
    width: 16,
    height: 16,
    fleet: [...fleet, { name: 'boat', length: 2 }],
    announce: 'hit',
  };
  const inner = everyCell(rules).filter((cell) => pointOf(cell).every((at) => at < 14));
  const moat = everyCell(rules).filter((cell) => Math.max(...pointOf(cell)) === 14);
  const shots = [
    ...moat.map((at) => ({ at, result: 'miss' })),
    ...inner.map((at) => ({ at, result: 'hit' })),
  ];
  expect(() => odds({ rules, shots }, { work: 1e5 })).toThrow(failure({ code: 'over-budget' }));
  expect(pointOf(chooseShot({ rules, shots }, { seed: 1 }))).toContain(15);
});
