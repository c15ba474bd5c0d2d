import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { playThrough, refusal, SEEDED } from '../../test/games.js';
import {
  apply,
  createBoard,
  createGame,
  formatState,
  legalActions,
  parseState,
  presets,
  standings,
} from '../index.js';

const red = { color: 'red', score: 0, places: [[0, 0]] };
const white = { color: 'white', score: 0, places: [[1, 0]] };
const board = [[1, 2], [3], [], [4, 5]];

test('a State reads back as it was written, with the player to act first', () => {
  fc.assert(
    fc.property(positions(), (state) => {
      const json = formatState(state);
      const parsed = parseState(JSON.stringify(json), { rules: state.rules });
      expect(formatState(parsed)).toEqual(json);
      expect(json.players[0].color).toBe(state.players[state.turn].color);
      expect(legalActions(parsed)).toEqual(legalActions(state));
      const ranks = (each) =>
        standings(each)
          .map(({ color, rank }) => color + rank)
          .sort();
      expect(ranks(parsed)).toEqual(ranks(state));
    }),
    SEEDED,
  );
});

test('a new game reads back as itself', () => {
  const start = createGame();
  expect(parseState(formatState(start))).toEqual(start);
});

test.each([2, 3, 4])('every state of a game for %i reads back, also after a removal', (players) => {
  const start = createGame({ players, board: createBoard({ rows: 6, columns: 3, seed: players }) });
  const short = apply(playThrough(start).states[3], {
    type: 'remove',
    player: 'red',
    reason: 'failed',
  });
  for (const state of [...playThrough(start).states, ...playThrough(short).states]) {
    const parsed = parseState(JSON.stringify(formatState(state)));
    expect(parsed.phase).toBe(state.phase);
    expect(formatState(playThrough(parsed).end)).toEqual(formatState(playThrough(state).end));
    if (state.phase !== 'placing')
      expect(Object.keys(formatState(state))).toEqual(['players', 'board']);
  }
});

test('a game that a forfeit has ended reads back as over', () => {
  const state = parseState({ players: [white, red], board: [[1], [1], [1]] });
  const ended = apply(state, { type: 'forfeit', player: 'red', reason: 'resigned' });
  expect(parseState(formatState(ended)).phase).toBe('over');
});

test("a phase that is asked for outranks the State's own, which outranks a guess", () => {
  const json = { players: [white, red], board: Array(4).fill([1, 1]) };
  const phaseOf = (own, phase) => parseState({ ...json, phase: own }, { phase }).phase;
  expect(phaseOf('placing', 'moving')).toBe('moving');
  expect(phaseOf('moving', 'placing')).toBe('placing');
  expect(phaseOf('moving', 'detect')).toBe('moving');
  expect(refusal(() => phaseOf('dancing')).path).toBe('$.phase');
});

test('ragged rows are padded with holes, and the input is left alone', () => {
  const state = parseState({ players: [white, red], board });
  expect(state).toMatchObject({ rules: presets.course, phase: 'moving', turn: 0 });
  expect(state.board).toEqual([
    [1, 2],
    [3, 0],
    [0, 0],
    [4, 5],
  ]);
  expect(board[2]).toEqual([]);
});

test('tiles are written only under rules that count them', () => {
  const json = { players: [{ ...red, tiles: 3 }], board };
  expect(formatState(parseState(json)).players).toStrictEqual([red]);
  expect(formatState(parseState(json, { rules: 'boxed' })).players).toEqual(json.players);
});

test('the phase can be given', () => {
  expect(parseState({ players: [white, red], board }, { phase: 'placing' }).phase).toBe('placing');
});

test.each([
  ['a round of placing', [white, red], 'placing'],
  ['somebody has scored', [white, { ...red, score: 1 }], 'moving'],
  ['the first player is a penguin ahead', [white, { ...red, places: [] }], 'moving'],
  ['the other penguins would not fit', [white, red], 'moving', board],
  ['nobody plays', [], 'over'],
])('the phase is detected: %s', (_, players, phase, ice = Array(4).fill([1, 1])) => {
  const state = parseState({ players, board: ice }, { phase: 'detect' });
  expect(state).toMatchObject({ phase, removed: [] });
});

test.each([
  [[], '$ must be an object with "players", "board", but got a list of 0.'],
  [{ players: [] }, '$.board is missing.'],
  [
    { players: [], board: [[1, 6]] },
    '$.board[0][1] must be a whole number from 0 to 5, but got 6.',
  ],
  [
    { players: [{ ...red, score: '5' }], board },
    '$.players[0].score must be a whole number from 0 to 1000000, but got "5".',
  ],
  [
    { players: [{ ...red, color: 'pink' }], board },
    '$.players[0].color must be one of "red", "white", "brown", "black", but got "pink".',
  ],
  [
    { players: [{ ...red, places: [[0, 0, 0]] }], board },
    '$.players[0].places[0] must be a [row, column] pair, but got a list of 3.',
  ],
  [
    { players: [red, red], board },
    '$.players[1].color repeats "red": each player needs their own.',
  ],
  [
    { players: [red, { ...red, color: 'black' }], board },
    '$.players[1].places[0] is [0,0], where the board has another penguin.',
  ],
  [
    { players: [{ ...red, places: [[1, 1]] }], board },
    '$.players[0].places[0] is [1,1], where the board has no tile.',
  ],
])('a fault is named with its path: %#', (json, message) => {
  expect(refusal(() => parseState(json))).toMatchObject({
    code: 'invalid-input',
    message,
    path: message.split(' ')[0],
  });
});

test('input past a limit is refused before it is read', () => {
  const huge = Array(10_000).fill(Array(10_000).fill(1));
  expect(refusal(() => parseState({ players: [], board: huge })).code).toBe('limit-exceeded');
  expect(refusal(() => parseState(' '.repeat(1_000_001))).code).toBe('limit-exceeded');
  expect(refusal(() => parseState('['.repeat(100_000) + ']'.repeat(100_000))).path).toBe('$');
});

test('unknown rules and broken JSON are refused', () => {
  expect(refusal(() => parseState({ players: [], board }, { rules: 'chess' })).path).toBe('rules');
  expect(refusal(() => parseState('{"players": [')).code).toBe('not-json');
});

test('a rule set in place of the options is refused, not taken for the default rules', () => {
  const json = { players: [], board: [[1]] };
  expect(() => parseState(json, presets.boxed)).toThrow('{ rules: presets.boxed }');
  expect(() => createGame(presets.boxed)).toThrow('{ rules: presets.boxed }');
});

test("the course's JSON with rules and a phase added is still no state", () => {
  const json = { rules: presets.course, phase: 'moving', players: [red, white], board };
  expect(refusal(() => legalActions(json)).path).toBe('state');
});
