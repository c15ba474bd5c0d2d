/*
 * A signature of the counts and choices. A change that is meant to be neutral leaves it alone.
 * After one that is meant to play differently, measure the shooters and then run Vitest with `-u`.
 */
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { shipsOf } from '../../test/rules-model.js';
import { presets, randomFleet } from '../index.js';
import { hideFleet, levels, odds, sinkFleet } from './index.js';

const ruleSets = {
  ...presets,
  apart: { ...presets.classic, width: 8, height: 9, touching: false, announce: 'hit' },
  large: { ...presets.salvo, width: 14, height: 12, fleet: shipsOf([6, 4, 4, 3, 2, 2, 1]) },
};

const digest = (value) =>
  createHash('sha1').update(JSON.stringify(value)).digest('hex').slice(0, 8);

test('the counts and choices are as they were', () => {
  const lines = Object.entries(ruleSets).flatMap(([name, rules], seed) => {
    const fleet = randomFleet(rules, { seed });
    const games = levels.map((level) => sinkFleet(rules, fleet, { level, seed, work: 200_000 }));
    const counts = [0, 12, 30].map((fired) => {
      return odds({ rules, shots: games[1].shots.slice(0, fired) }, { work: 2_000_000 });
    });
    return [
      `${name} shots ${games.map((game) => `${game.shots.length}:${digest(game)}`).join(' ')}`,
      `${name} odds ${counts.map((count) => `${count.layouts.toPrecision(4)}:${digest(count)}`).join(' ')}`,
      `${name} hidden ${digest(hideFleet(rules, { seed }))}`,
    ];
  });
  expect(lines.join('\n')).toMatchInlineSnapshot(`
    "classic shots 100:0ada19ff 57:4a8613c9 50:7fa02896 39:0c78326b
    classic odds 3.009e+10:eca6e44e 8.040e+7:16b7a37a 9.824e+4:08463e16
    classic hidden 04f62a37
    hasbro shots 91:4c749f2a 52:b2147293 47:ce784ad0 47:acc8d5da
    hasbro odds 3.009e+10:eca6e44e 1.039e+8:a46ac14b 5112:abd2aad0
    hasbro hidden c0888db6
    salvo shots 93:178002ba 55:f7bc890f 48:e622d715 56:356e9e22
    salvo odds 3.009e+10:eca6e44e 1.075e+8:2195b272 1579:2b6acad6
    salvo hidden 4b39aa5b
    seaBattle shots 74:006a6d35 58:42dc00e2 62:0bdf2329 58:00bc0fe7
    seaBattle odds 5.370e+17:b11d982d 7.614e+13:1a2562fb 2.696e+7:fd6e75cf
    seaBattle hidden e74d63fd
    apart shots 44:b8d2dea7 38:bab5590a 34:013e2f0d 26:c7669889
    apart odds 1.338e+8:190a97e2 8.724e+5:2aed9a6a 30.00:ea895649
    apart hidden fd429ad2
    large shots 159:ced783f0 109:83191efb 57:7ab99bb0 97:135d6a91
    large odds 2.321e+16:984652d1 5.772e+14:5a38d8bd 1.004e+11:6f4e931d
    large hidden 625d9983"
  `);
});
