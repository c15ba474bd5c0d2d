import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, errorOf, mutationsOf, plainGames, richGames } from '../../test/arbitraries.js';
import { formatGame, limits, parseGame, score, scorecard } from '../index.js';

const typedGames = readFileSync(new URL('../../test/typed-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(typedGames)('$input', ({ input, expected }) => {
  if (expected === 'refused') expect(errorOf(() => score(input)).frame).toBeGreaterThan(0);
  else expect(scorecard(input)).toMatchObject(expected);
});

test.each([
  ['ten-pin', '', ''],
  ['ten-pin', '× 7/ 9—\u00a0g8\r\n', 'X 7/ 9- -8'],
  ['ten-pin', 's8/ 7*2 ⑥- (5)4', '(8)/ (7)2 (6)- (5)4'],
  ['ten-pin', '10 7 3 F 9 (8) 1 - 10', 'X 7/ F9 (8)1 -/'],
  ['ten-pin', '10, 7 3, 9 0', 'X 7/ 9-'],
  ['ten-pin', '10 7,3 9,0', 'X 7/ 9-'],
  ['ten-pin', '10,7 3,9 0', 'X 7/ 9-'],
  ['ten-pin', '10,7, 3,9 ,0', 'X 7/ 9-'],
  ['ten-pin', '10;7;3', 'X 7/'],
  ['ten-pin', '10\t\t7\t3', 'X 7/'],
  ['ten-pin', '10,,7,3', 'X 7/'],
  ['ten-pin', '[[10], [7, 3], [9, 0]]', 'X 7/ 9-'],
  ['ten-pin', 'X | 7 / | 9 -', 'X 7/ 9-'],
  ['ten-pin', 'X,7/,9-', 'X 7/ 9-'],
  ['ten-pin', 'X7/ 9-X', 'X 7/ 9- X'],
  ['ten-pin', '-X FX', '-/ F/'],
  ['ten-pin', 'X 10 X', 'X 1- X'],
  ['ten-pin', '45 7', '45 7'],
  ['ten-pin', '8{7 10}1{10} 9{5}/', '(8){7-10}1{10} 9{5}/'],
  ['ten-pin', '9{10}-{10} -8{4-7}', '9{10}- -8{4-7}'],
  ['ten-pin', '10 8{7,10} 1', 'X (8){7-10}1'],
  ['no-tap', '9 9 -9', 'X X -9'],
  ['candlepin', 'X 63X --X 7/', 'X 631 --X 7/'],
  ['candlepin', '10 0 0 10', 'X --X'],
  ['five-pin', 'X 13/ 535 1122 13F-2', 'X | 13 / | 5 3 5 | 11 2 2 | 13F - 2'],
  ['five-pin', 'X 13/ 5 3 5', 'X | 13 / | 5 3 5'],
  ['five-pin', '13 F 2', '13 -F 2'],
])('%s: %j is written %j', (rules, text, written) => {
  expect(formatGame(text, { rules })).toBe(written);
});

test.each([
  ['ten-pin', 'X 7 81 X', 'short-frame', 2, 2],
  ['ten-pin', 'X 7 21 5, X', 'short-frame', 2, 3],
  ['ten-pin', '10, 7, 2 1', 'short-frame', 2, 2],
  ['ten-pin', '7,,2,1', 'short-frame', 1, 2],
  ['ten-pin', '10,10,01,6', 'invalid-mark', 3, 1],
  ['ten-pin', '10,7,3,90,10', 'invalid-mark', 3, 1],
  ['ten-pin', '10,7,3,1010,5', 'invalid-mark', 3, 1],
  ['ten-pin', '7X', 'invalid-mark', 1, 2],
  ['ten-pin', '4.5', 'invalid-mark', 1, 1],
  ['ten-pin', 'X (8', 'invalid-mark', 2, 1],
  ['ten-pin', 'X (9)/', 'invalid-split', 2, 1],
  ['ten-pin', '7 1{10}', 'invalid-mark', 1, 2],
  ['ten-pin', '8{7-11}', 'invalid-mark', 1, 2],
  ['ten-pin', '8{7-10}1{4}', 'pin-not-standing', 1, 2],
  ['ten-pin', '7{7-10}', 'invalid-ball', 1, 1],
  ['ten-pin', '8{', 'invalid-mark', 1, 2],
  ['ten-pin', `${'X'.repeat(12)}/`, 'game-over', 10, 4],
  ['ten-pin', 'X X X X X X X X X 72 5', 'game-over', 10, 3],
  ['world', 'X X X X X X X X X XXX', 'game-over', 10, 2],
  ['no-tap', '9/', 'invalid-mark', 2, 1],
  ['candlepin', '10, 6 3, 7 3', 'short-frame', 2, 3],
  ['candlepin', '63/', 'invalid-mark', 1, 3],
  ['candlepin', '7X', 'invalid-mark', 1, 2],
  ['five-pin', '14', 'impossible-count', 1, 1],
  ['five-pin', '16', 'too-many-pins', 1, 1],
  ['five-pin', '8*', 'invalid-split', 1, 1],
  ['five-pin', '(8)', 'invalid-mark', 1, 1],
  ['five-pin', '5 H', 'invalid-mark', 1, 2],
  ['five-pin', 'A 3', 'impossible-count', 1, 2],
  ['ten-pin', 'H', 'invalid-mark', 1, 1],
  ['ten-pin', '{10}', 'invalid-mark', 1, 1],
])('%s: %j is refused as %s at frame %i, ball %i', (rules, text, code, frame, ball) => {
  expect(errorOf(() => score(text, { rules }))).toMatchObject({ code, frame, ball });
});

test("X on a candlepin rack's third ball earns no bonus, in the tenth either", () => {
  expect(score('63X 5', { rules: 'candlepin' })).toBe(15);
  expect(scorecard(`${'--- '.repeat(9)}63X`, { rules: 'candlepin' })).toMatchObject({
    total: 10,
    complete: true,
  });
});

test('what is written reads back as the same card', () => {
  check([richGames], ({ rules, game }) => {
    const text = formatGame(game, { rules });
    expect(scorecard(parseGame(text, { rules }), { rules })).toEqual(scorecard(game, { rules }));
  });
});

test('pin counts read the same under every separator', () => {
  check(
    [plainGames],
    ({ rules, frames }) => {
      const card = scorecard(frames, { rules });
      for (const [balls, between] of [
        [' ', ' '],
        [',', ','],
        [', ', ', '],
        [' ', ', '],
        [',', ' '],
        [' ', '|'],
      ]) {
        expect(
          scorecard(frames.map((frame) => frame.join(balls)).join(between), { rules }),
        ).toEqual(card);
      }
    },
    100,
  );
});

test('a frame that waits behind later ones cannot be written', () => {
  expect(errorOf(() => formatGame([[7], [3, 4]]))).toMatchObject({
    code: 'short-frame',
    frame: 1,
    ball: 2,
  });
});

test('mutated text gives a card that survives a round trip, or a BowlingError', () => {
  const texts = mutationsOf('X 7/ F/ 9F X X (8){7-10}1 -/ 63 X9/', [
    ...'X/-F0159 ,|(){}*S⑧.\n\0😀',
  ]);
  for (const rules of ['ten-pin', 'candlepin', 'five-pin']) {
    check(
      [texts],
      (text) => {
        if (errorOf(() => score(text, { rules }))) return;
        expect(score(formatGame(text, { rules }), { rules })).toBe(score(text, { rules }));
      },
      1000,
    );
  }
});

test('text past the limit is refused', () => {
  expect(score(' '.repeat(limits.notationLength))).toBe(0);
  expect(errorOf(() => score(' '.repeat(limits.notationLength + 1))).code).toBe('limit-exceeded');
});

test.each([
  ['H 5 5 | hp 2 - | S 5 2 | HS /', '5 5 5 | 5 2 - | 8 5 2 | 8 /'],
  ['C 3 2, a 2 2, L/, r - 2', '10 3 2 | 11 2 2 | 13 / | 13 - 2'],
  ['H55 S52 X RF 2', '5 5 5 | 8 5 2 | X | 13F /'],
  ['X X X X X X X X X X H /', 'X | X | X | X | X | X | X | X | X | X 5 /'],
])('five-pin letters: %s', (text, counts) => {
  expect(formatGame(text, { rules: 'five-pin' })).toBe(counts);
});

test('a 0 after a leave is a miss, and no pin', () => {
  expect(scorecard('9{7}0').frames[0].balls).toMatchObject([{ leave: [7] }, { count: 0 }]);
});
