import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, errorOf } from '../../test/arbitraries.js';
import { VARIANTS } from '../../test/model.js';
import { blankGame } from '../scoring/blank-game.js';
import { gameOf } from '../scoring/frames.js';
import { readNotation } from './read.js';
import { readText } from './words.js';

const FRAMES = ['X', 'x', '7/', '9-', '90', '55', '(8)1', 's8/', 'F9', '631', '-X', '15', 'H55'];
const OTHERS = ['10', '9', '7', '', 'XXX', 'X7/', '7,2', '7|2', '⑧1', '8{7-10}1', '\0X', '56', 'F'];
const word = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...FRAMES) },
  fc.constantFrom(...OTHERS),
);
const words = fc.array(word, { maxLength: 12, size: 'max' });

test('words that end alike are told apart', () => {
  const blank = blankGame('ten-pin');
  for (const tenth of ['X(8)1', '(8)1', 'X(8)1', '7/(8)', '6/(8)', '(7)/(8)', '(6)/(8)']) {
    const text = `${'X '.repeat(9)}${tenth}`;
    expect(gameOf(readText(text, blank))).toEqual(gameOf(readNotation(text, blank)));
  }
});

test('a text means the same, whether or not its words have come up before', () => {
  const outcome = (read, text, blank) =>
    errorOf(() => read(text, blank))?.toJSON() ?? gameOf(read(text, blank));
  check(
    [fc.constantFrom('ten-pin', ...VARIANTS), words],
    (rules, all) => {
      const [text, blank] = [all.join(' '), blankGame(rules)];
      expect(outcome(readText, text, blank)).toEqual(outcome(readNotation, text, blank));
    },
    3000,
  );
});
