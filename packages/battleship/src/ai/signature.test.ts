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
    "classic shots 100:0ada19ff 57:4a8613c9 38:72551241 39:0c78326b
    classic odds 3.009e+10:9208381b 8.040e+7:6dad19d7 9.824e+4:65f10682
    classic hidden 04f62a37
    hasbro shots 91:4c749f2a 52:b2147293 39:cc4d2fe1 47:acc8d5da
    hasbro odds 3.009e+10:9208381b 1.039e+8:fd66876d 5112:85ce2b09
    hasbro hidden c0888db6
    salvo shots 93:178002ba 55:f7bc890f 51:098e67e5 56:356e9e22
    salvo odds 3.009e+10:9208381b 1.075e+8:d0f974db 1579:b198b232
    salvo hidden 4b39aa5b
    seaBattle shots 74:006a6d35 58:42dc00e2 63:af0d9422 57:e5ee1c44
    seaBattle odds 5.313e+17:fb079de1 7.612e+13:584e0a4b 2.696e+7:bb50983a
    seaBattle hidden e74d63fd
    apart shots 44:b8d2dea7 38:bab5590a 32:b6c747f1 32:a89a16dd
    apart odds 1.334e+8:de81eb01 8.724e+5:6f8abf9a 30.00:21af702f
    apart hidden fd429ad2
    large shots 159:ced783f0 109:83191efb 120:2518c092 120:a77b5bdb
    large odds 2.329e+16:efdea623 5.747e+14:60933d73 1.004e+11:792eb22f
    large hidden 625d9983"
  `);
});
