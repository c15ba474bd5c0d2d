import fc from 'fast-check';
import { expect } from 'vitest';
import {
  apply,
  BowlingError,
  createGame,
  legalBalls,
  nextBall,
  standingPins,
} from '../src/index.js';
import { gameFrom, VARIANTS } from './model.js';

export const check = (arbitraries, test, numRuns = 200) =>
  fc.assert(fc.property(...arbitraries, test), { seed: 300, numRuns });

const picks = fc.array(fc.noBias(fc.nat(9999)), { minLength: 30, maxLength: 30 });
const variants = fc.constantFrom(...VARIANTS);
const lengths = fc.oneof(fc.constant(30), fc.nat(30));

/** Games of plain counts from the model, finished or not. */
export const plainGames = fc
  .tuple(variants, picks, lengths)
  .map(([rules, each, length]) => ({ rules, frames: gameFrom(rules, each, length) }));

/** Games with fouls, splits and named pins. */
export const richGames = fc.tuple(variants, picks, lengths).map(([rules, each, length]) => {
  let state = createGame({ rules });
  for (const pick of each.slice(0, length)) {
    if (!nextBall(state)) break;
    const legal = legalBalls(state);
    const pins = pick % 3 === 0 && standingPins(state)?.filter((pin) => (pick >> pin) & 1);
    const result = pins ? { pins } : legal[pick % legal.length].result;
    state = apply(state, { type: 'bowl', player: 0, result });
  }
  return { rules, state, game: state.games[0] };
});

/** A text with a few characters inserted, replaced or cut out. */
export function mutationsOf(text, alphabet) {
  const edit = fc.tuple(
    fc.noBias(fc.nat(text.length)),
    fc.nat(3),
    fc.constantFrom('', ...alphabet),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
    );
}

/** The error that a call throws, which must be the package's own. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(BowlingError);
    return error;
  }
  return undefined;
}

export const ODD_VALUES = [
  NaN,
  2.5,
  -1,
  Infinity,
  '5',
  '',
  null,
  undefined,
  true,
  5n,
  Symbol('five'),
  {},
  [],
  [null],
  () => 5,
  Object.create(null),
];

/** Copies of a value, each with one field at any depth replaced by a wrong value. */
export function* spoilt(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 3 : undefined)) {
    for (const inner of [...ODD_VALUES, ...spoilt(value[key])]) {
      yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: inner });
    }
  }
}
