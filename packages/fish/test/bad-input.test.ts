import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as course from '../src/course/index.js';
import * as fish from '../src/index.js';
import { mutablePosition } from '../src/position/index.js';
import * as saves from '../src/save/index.js';
import * as svg from '../src/svg/index.js';
import { playThrough } from './games.js';

const RUNS = { seed: 7, numRuns: 400 };
const ODD = [
  NaN,
  2.5,
  '5',
  -1,
  1e9,
  null,
  undefined,
  true,
  '',
  [],
  {},
  [[]],
  () => 0,
  5n,
  Symbol('odd'),
];

const start = fish.createGame({
  rules: 'boxed',
  board: fish.createBoard({ rows: 6, columns: 3, seed: 1 }),
});
const { states, actions } = playThrough(start);
const [state, move] = [states[9], actions[9]];
const json = fish.formatState(state);
const seats = [{ name: 'Ada' }, { name: 'Bot', bot: 'easy' }];
const save = saves.createSave({
  rules: 'boxed',
  setup: saves.setupOf(state, seats),
  actions: actions.slice(9),
});
const first = (each) => fish.legalActions(each)[0];

/** Runs a call, and says whether it was accepted. Only a `FishError` with a short message may stop it. */
function accepts(call) {
  try {
    call();
    return true;
  } catch (error) {
    if (!(error instanceof fish.FishError)) throw error;
    expect(error.message.length).toBeLessThan(300);
    return false;
  }
}

const pathsOf = (value) =>
  typeof value === 'object' && value !== null
    ? [
        [],
        ...Object.keys(value).flatMap((key) => pathsOf(value[key]).map((path) => [key, ...path])),
      ]
    : [[]];

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

const mutatedValues = (value) =>
  fc
    .tuple(fc.constantFrom(...pathsOf(value)), fc.oneof(fc.constantFrom(...ODD), fc.nat(6)))
    .map(([path, replacement]) => replaced(value, path, replacement));

const mutatedTexts = (text) =>
  fc
    .tuple(
      fc.nat(text.length),
      fc.nat(3),
      fc.oneof(fc.string({ maxLength: 2 }), fc.nat(6).map(String)),
    )
    .map(([at, cut, pasted]) => text.slice(0, at) + pasted + text.slice(at + cut));

/** Whatever is accepted must be a state that can be played to its end and drawn. */
const usable = (accepted) =>
  expect(svg.renderState(playThrough(accepted).end)).not.toMatch(/NaN|undefined/);

test.each([
  ['parseState', mutatedValues(json), (input) => usable(fish.parseState(input))],
  [
    'parseState of text',
    mutatedTexts(JSON.stringify(json)),
    (input) => usable(fish.parseState(input)),
  ],
  [
    'createGame',
    mutatedValues({ rules: start.rules, players: 2, board: start.board }),
    (input) => usable(fish.createGame(input)),
  ],
  ['a state while placing', mutatedValues(states[3]), usable],
  ['a state while moving', mutatedValues(state), usable],
  ['apply', mutatedValues(move), (input) => usable(fish.apply(state, input))],
  [
    'parseBoard',
    mutatedTexts(fish.formatBoard(start.board)),
    (input) => fish.formatBoard(fish.parseBoard(input)),
  ],
  [
    'parseAction',
    mutatedTexts('a1-b2'),
    (input) => fish.formatAction(fish.parseAction(input, 'red')),
  ],
  [
    'parseSave',
    mutatedTexts(saves.formatSave(save)),
    (input) => usable(saves.replay(saves.parseSave(input))),
  ],
  ['createSave', mutatedValues(save), (input) => usable(saves.replay(saves.createSave(input)))],
  ['replay', mutatedValues(save), (input) => usable(saves.replay(input))],
  ['xboard', mutatedValues({ position: [1, 1], board: start.board }), course.xboard],
  ['xstate', mutatedValues(json), course.xstate],
  ['xtree', mutatedValues({ state: json, from: move.from, to: move.to }), course.xtree],
  ['xstrategy', mutatedValues([1, json]), course.xstrategy],
  [
    'xref',
    mutatedValues({
      row: 3,
      column: 3,
      fish: 1,
      players: [
        ['a', 1],
        ['b', 1],
      ],
    }),
    course.xref,
  ],
  [
    'answerCall',
    mutatedValues(['take-turn', [json, []]]),
    (input) => course.answerCall(input, first),
  ],
])('%s gives a result or a FishError for mutated input', (_, inputs, use) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(inputs, (input) => void outcomes.add(accepts(() => use(input)))),
    RUNS,
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test.each(
  [
    [fish.apply, [state, move]],
    [fish.whyIllegal, [state, move]],
    [fish.canMove, [state, 'red']],
    [fish.reachable, [state, [0, 0]]],
    [fish.describeAction, [state, move, {}]],
    [fish.describeState, [state, {}]],
    [fish.parseState, [json, {}]],
    [fish.parseAction, ['a1', 'red']],
    [course.answerCall, [['take-turn', [json, []]], first, {}]],
    [saves.replay, [save, 1]],
    [saves.setupOf, [state, seats]],
    [svg.renderState, [state, {}]],
    ...[
      ...[
        fish.createBoard,
        fish.createGame,
        fish.formatAction,
        fish.formatBoard,
        fish.formatState,
        fish.formatTile,
      ],
      ...[
        fish.gameTree,
        fish.describeResult,
        fish.describeRules,
        fish.presetOf,
        mutablePosition,
        fish.isOver,
        fish.legalActions,
        fish.parseBoard,
        fish.parseTile,
        fish.standings,
        fish.whoseTurn,
        fish.winners,
      ],
      ...[
        saves.createSave,
        saves.formatSave,
        saves.history,
        saves.parseSave,
        saves.seating,
        saves.undo,
      ],
      ...[course.remoteContestant, svg.boardSize, svg.tileCentre],
    ].map((call) => [call, [undefined]]),
  ].map(([call, args]) => [call.name, call, args]),
)('%s throws only a FishError at odd arguments', (_, call, args) => {
  const outcomes = args.flatMap((_, index) =>
    ODD.map((odd) => accepts(() => call(...args.with(index, odd)))),
  );
  expect(outcomes).toContain(false);
});
