import { expect, test } from 'vitest';
import { shipsOf } from '../../test/rules-model.js';
import { thrownBy } from '../../test/sample-game.js';
import { createGame, namesShip, presetOf, presets } from '../index.js';

const { classic } = presets;

test.each([
  ['classic', [5, 4, 3, 3, 2], true, 'single', 'name-sunk'],
  ['hasbro', [5, 4, 3, 3, 2], true, 'single', 'name-hit'],
  ['salvo', [5, 4, 3, 3, 2], true, 'salvo', 'name-sunk'],
  ['seaBattle', [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, 'again', 'sunk'],
])('%s has its published fleet and options', (name, lengths, touching, turn, announce) => {
  expect(createGame({ rules: { ...presets[name] } }).rules).toMatchObject({
    width: 10,
    height: 10,
    fleet: lengths.map((length) => ({ length })),
    touching,
    turn,
    announce,
  });
});

test('the presets cannot be changed', () => {
  expect(() => (classic.fleet[0].length = 9)).toThrow(TypeError);
  expect(() => classic.fleet.pop()).toThrow(TypeError);
});

test("a game keeps its rules when the caller's object changes", () => {
  const rules = structuredClone(classic);
  const state = createGame({ rules });
  rules.fleet[0].length = 1;
  expect(state.rules).toEqual(classic);
});

test.each([
  [{ width: 0 }, 'rules.width'],
  [{ height: 2.5 }, 'rules.height'],
  [{ width: '5' }, 'rules.width'],
  [{ touching: 'no' }, 'rules.touching'],
  [{ turn: 'twice' }, 'rules.turn'],
  [{ announce: undefined }, 'rules.announce'],
  [{ fleet: null }, 'rules.fleet'],
  [{ fleet: [] }, 'rules.fleet'],

  [{ fleet: [5] }, 'rules.fleet[0]'],
  [{ fleet: shipsOf([2, 0]) }, 'rules.fleet[1].length'],
  [{ fleet: [{ name: ' ', length: 2 }] }, 'rules.fleet[0].name'],
  [{ fleet: [{ name: 'a\u001b[2J', length: 2 }] }, 'rules.fleet[0].name'],
  [{ fleet: [...classic.fleet, { name: 'Carrier', length: 2 }] }, 'rules.fleet[5].name'],
])('bad rules are refused with the path of the field (%#)', (change, path) => {
  const error = thrownBy(() => createGame({ rules: { ...classic, ...change } }));
  expect(error).toMatchObject({ name: 'BattleshipError', code: 'invalid-rules', path });
});

test.each([{ width: 10_000 }, { fleet: shipsOf(Array(677).fill(1)) }])(
  'rules past a limit are refused (%#)',
  (change) => {
    expect(thrownBy(() => createGame({ rules: { ...classic, ...change } })).code).toBe(
      'limit-exceeded',
    );
  },
);

test("a preset's name stands for its rules", () => {
  expect(createGame({ rules: 'salvo' }).rules).toBe(presets.salvo);
  expect(JSON.parse(JSON.stringify(thrownBy(() => createGame({ rules: 'toString' }))))).toEqual({
    code: 'invalid-rules',
    message:
      'rules must be a rule set or one of classic, hasbro, salvo, seaBattle, but got "toString".',
    path: 'rules',
  });
});

test('presetOf knows a preset by its rules, in whatever order they are written', () => {
  const { width, ...rest } = presets.seaBattle;
  expect(presetOf({ ...rest, width })).toBe('seaBattle');
  expect(presetOf({ ...classic, turn: 'salvo' })).toBe('salvo');
  expect(presetOf({ ...classic, width: 9 })).toBeUndefined();
});

test('namesShip follows what the rules announce', () => {
  const named = (rules) => ['miss', 'hit', 'sunk'].filter((result) => namesShip(rules, result));
  expect(['seaBattle', 'classic', 'hasbro'].map(named)).toEqual([[], ['sunk'], ['hit', 'sunk']]);
});
