/* Whatever a caller passes, the answer is a result or the package's own error. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as ai from '../src/ai/index.js';
import * as engine from '../src/index.js';
import * as saves from '../src/save/index.js';
import * as svg from '../src/svg/index.js';
import { playOut, stacked, thrownBy } from './sample-game.js';

const api = { ...engine, ...ai, ...saves, ...svg };
const ODD = [
  NaN,
  2.5,
  -1,
  1e9,
  '5',
  '',
  'constructor',
  null,
  undefined,
  true,
  [],
  {},
  () => 1,
  Symbol(),
  5n,
];
const rules = structuredClone(engine.presets.salvo);
const { fleets, states, actions } = playOut({ rules });
const seats = [{ name: 'Ann' }, { name: 'Bot', bot: 'random', seed: 1 }];
const save = saves.createSave({
  rules,
  setup: { seats, fleets, first: 0 },
  actions: actions.slice(0, 4),
});
const state = states[4];
const view = { rules, shots: engine.parseShots('A1 hit B1 sunk destroyer C3 miss', rules) };
const small = { ...rules, width: 4, height: 3, fleet: rules.fleet.slice(3) };
const puzzle = { rules: small, shots: view.shots };
const budget = { level: 'expert', seed: 1, work: 10_000 };
const notes = { ...saves.createNotes(rules), actions: view.shots };

/** The fields of these are varied in the copy that `outcome` is given, and in state.test.ts. */
const opaque = new Set([state, state.boards[0], states[0].boards[0], engine.createGame()]);
const [, board, emptyBoard, placing] = opaque;

function* variants(value) {
  yield* ODD;
  if (typeof value !== 'object' || value === null || opaque.has(value)) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 3 : undefined)) {
    for (const variant of variants(value[key])) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: variant });
    }
  }
}

function expectOwnError(call) {
  const error = thrownBy(call);
  if (error && !(error instanceof engine.BattleshipError)) throw error;
  return error;
}

const calls = [
  ['addAction', save, actions[4]],
  ['advise', puzzle, { ...budget, count: 2, timeMs: 1000, habits: ai.learnHabits(small) }],
  ['conflicts', puzzle],
  ['learnHabits', small, [engine.randomFleet(small, { seed: 1 })], { shots: [view.shots] }],
  ['recallHabits', small, 'Ann', [save, notes]],
  ['allSunk', board],
  ['apply', state, { type: 'forfeit', player: 0, reason: 'failed', message: 'It threw.' }],
  ['apply', state, actions[4]],
  ['apply', placing, { type: 'place', player: 0, fleet: stacked }],
  ['attack', board, 'J10'],
  ['chart', view, { odds: undefined }],
  ['chooseActions', engine.playerView(state, state.turn), { level: 'hunter', seed: 1 }],
  ['chooseSalvo', puzzle, 2, budget],
  ['chooseShot', puzzle, budget],
  ['createBoard', { width: 5, height: 5, touching: true, announce: 'sunk' }],
  ['createGame', { rules, fleets, first: 1 }],
  ['createNotes', rules],
  ['createSave', save],
  ['deployFleet', rules, stacked],
  ['describeAction', state, 'Ann'],
  ['describeFire', view.shots, 'Ann'],
  ['describeRules', rules],
  ['describeStatus', engine.spectatorView(states.at(-1)), ['Ann', 'Bo']],
  ['formatFleet', rules.fleet],
  ['latestFire', engine.spectatorView(state)],
  ['namesShip', rules, 'hit'],
  ['outcome', structuredClone(states.at(-1))],
  ['parseFleet', 'frigate:4,2x3,boat:4x1'],
  ['presetOf', rules],
  ['formatCell', { x: 1, y: 1 }],
  ['formatChance', 0.5],
  ['formatNotes', notes],
  ['formatSave', save],
  ['formatShared', save],
  ['formatShip', stacked[0]],
  ['formatShots', view.shots],
  ['gridLines', { width: 5, height: 5 }],
  ['hideFleet', small, { level: 'expert', seed: 1 }],
  ['isOver', state],
  ['odds', puzzle, { seed: 1, work: 10_000 }],
  ['whoseTurn', state],
  ['opponent', 0],
  ['parseCell', 'A1', { width: 5, height: 5 }],
  ['parseDirection', 'n'],
  ['parseNotes', saves.formatNotes(notes)],
  ['parseSave', saves.formatSave(save)],
  ['parseShared', saves.formatShared(save)],
  ['parseShip', 'A1 e', { width: 5, height: 5 }, { length: 2 }],
  ['parseShots', 'A1 hit', rules],
  ['placeShip', engine.createBoard(), { ...stacked[0], name: 'Ark' }],
  ['playerView', state, 1],
  ['possibleAnswers', puzzle, 'D2'],
  ['randomFleet', rules, { seed: 1 }],
  ['renderBoard', view, { title: 'Ann', aim: 'C4' }],
  ['replay', save, 2],
  ['shipCells', stacked[0], { width: 5, height: 5 }],
  ['shipShape', stacked[0], { width: 5, height: 5 }],
  ['shipsAfloat', emptyBoard],
  ['shotsDue', state],
  ['sinkFleet', small, engine.randomFleet(small, { seed: 1 }), budget],
  ['spectatorView', state],
  ['undo', save],
  ['winners', state],
];
opaque.add(calls.find(([name]) => name === 'placeShip')[1]);

test.each(calls)('%s survives odd values in every argument and field', (name, ...args) => {
  expect(thrownBy(() => api[name](...args))).toBeUndefined();
  const odd = [...variants(args)].slice(ODD.length);
  expect(
    odd.filter((variant) => expectOwnError(() => api[name](...variant))).length,
  ).toBeGreaterThan(0);
});

test.each(calls.filter(([name]) => name.startsWith('parse')))(
  '%s survives mutated text',
  (name, text, ...rest) => {
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'019AJZaehns"[]{},:- .\n'), maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const mutated = edits.reduce((old, [where, cut, insert]) => {
          const at = where % (old.length + 1);
          return old.slice(0, at) + insert + old.slice(at + cut);
        }, text);
        expectOwnError(() => api[name](mutated, ...rest));
      }),
      { seed: 8, numRuns: 1000 },
    );
  },
);

test.each([
  ['createGame', engine.presets.salvo, 'width is part of the rules'],
  ['createGame', { turn: 'salvo' }, 'turn is part of the rules'],
  ['createGame', fleets, 'must be an object, but got a list'],
  ['createBoard', [8, 8], 'must be an object, but got a list'],
  ['renderBoard', state, 'such as playerView gives'],
])('%s explains a value of the wrong kind, and does not ignore it (%#)', (name, value, words) => {
  expect(() => api[name](value)).toThrow(words);
});

test('a ship or a shot whose cell is in another field is told of at', () => {
  const ship = { origin: 'A1', length: 2, direction: 'e' };
  expect(() => engine.placeShip(engine.createBoard(), ship)).toThrow('but got one without at');
  const shot = { type: 'fire', player: state.turn, cell: 'J10' };
  expect(engine.whyIllegal(state, shot)).toMatchObject({ code: 'invalid-cell', path: 'at' });
});

const { classic } = engine.presets;

test.each([
  ['rules', 'createGame', { preset: 'seaBattle' }],
  ['touching', 'createGame', { rules: { ...classic, touch: false } }],
  ['length', 'describeRules', { ...classic, fleet: [{ name: 'a', length: 2, lenght: 3 }] }],
  ['width', 'createBoard', { widht: 8 }],
  ['name', 'placeShip', engine.createBoard(), { ...stacked[0], nmae: 'Ark' }],
  ['player', 'apply', state, { ...actions[4], playr: 1 }],
  ['seed', 'randomFleet', classic, { sead: 1 }],
  ['length', 'parseShip', 'A1 2 e', classic, { len: 2 }],
  ['ship', 'chart', { rules, shots: [{ at: 'A1', result: 'hit', shp: 'carrier' }] }],
  ['odds', 'chart', view, { odd: {} }],
  ['title', 'renderBoard', view, { titel: 'Ann' }],
  ['actions', 'createSave', { rules, setup: { seats }, action: [] }],
  ['first', 'createSave', { rules, setup: { seats, frist: 1 } }],
  ['first', 'replay', { ...save, setup: { seats, frist: 1 } }],
  ['bot', 'createSave', { rules, setup: { seats: [seats[0], { name: 'B', bots: 'expert' }] } }],
  ['opponent', 'createNotes', rules, { oponent: 'Bo' }],
])('a misspelt %s is refused by %s with the right name', (key, name, ...args) => {
  expect(() => api[name](...args)).toThrow(`did you mean "${key}"?`);
});

test.each([
  ['chart', (rules) => [{ rules, shots: view.shots }]],
  ['createBoard', (rules) => [rules]],
  ['deployFleet', (rules) => [rules, stacked]],
  ['describeRules', (rules) => [rules]],
  ['gridLines', (rules) => [rules]],
  ['parseCell', (rules) => ['B7', rules]],
  ['parseShip', (rules) => ['A1 2 e', rules]],
  ['parseShots', (rules) => ['A1 sunk des', rules]],
  ['randomFleet', (rules) => [rules, { seed: 1 }]],
  ['renderBoard', (rules) => [{ rules, shots: view.shots }]],
  ['shipCells', (rules) => [stacked[0], rules]],
  ['shipShape', (rules) => [stacked[0], rules]],
])("%s takes a preset's name for its rules", (name, args) => {
  expect(api[name](...args('hasbro'))).toEqual(api[name](...args(engine.presets.hasbro)));
  expect(thrownBy(() => api[name](...args('hasbo'))).code).toBe('invalid-rules');
});

test('a title that XML cannot hold is not written into a picture', () => {
  expect(svg.renderBoard(view, { title: 'a\uffff<b' })).not.toMatch(/\uffff|<b/);
});
