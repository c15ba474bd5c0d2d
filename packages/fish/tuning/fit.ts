/**
 * Fits the evaluation to files of games from `self-play.ts`, and rewrites `weights.ts`. Games of
 * two players give the weights for two, and others those for more.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { scrambledRandom, shuffle } from '@games/core';
import { format, resolveConfig } from 'prettier';
import * as fitted from '../src/ai/evaluation/weights.js';
import { Model } from './model.js';
import type { GameRecord } from './record.js';
import { samplesOf, type Sample } from './samples.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** How much of a position's target comes from later positions, not from its own search. */
    lambda: { type: 'string', default: '0.7' },
    epochs: { type: 'string', default: '6' },
    rate: { type: 'string', default: '0.003' },
    decay: { type: 'string', default: '0.02' },
    /** Starts from random weights, as a change of the features needs, and not the present ones. */
    fresh: { type: 'boolean', default: false },
    out: { type: 'string', default: 'src/ai/evaluation/weights.ts' },
  },
});

const BATCH = 256;
const random = scrambledRandom(1);

function fit(name: keyof typeof fitted, games: readonly GameRecord[]) {
  if (games.length === 0) return fitted[name];
  const model = values.fresh ? Model.random(random) : Model.of(fitted[name]);
  const training: Sample[] = [];
  const heldOut: Sample[] = [];
  for (const game of games) {
    const samples = game.board.seed % 13 === 0 ? heldOut : training;
    samples.push(...samplesOf(game, Number(values.lambda)));
  }
  const errorOn = (samples: Sample[]) => {
    const sum = samples.reduce((total, sample) => total + model.squaredError(sample), 0);
    return Math.sqrt(sum / samples.length).toFixed(3);
  };
  const before = errorOn(heldOut);
  const total = Number(values.epochs) * training.length;
  for (let seen = 0; seen < total; seen++) {
    if (seen % training.length === 0) shuffle(random, training);
    model.learn(training[seen % training.length]!);
    if (seen % BATCH === BATCH - 1) {
      model.step(Number(values.rate) * (1 - seen / total), Number(values.decay));
    }
  }
  console.log(
    `${name}: margins are off by ${errorOn(training.slice(0, 50_000))} fish in ${training.length} positions,`,
    `and by ${errorOn(heldOut)} (${before} before) in ${heldOut.length} that were held out`,
  );
  return model.toWeights();
}

const games = positionals
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line) as GameRecord);
const forTwo = fit(
  'forTwo',
  games.filter(({ players }) => players === 2),
);
const forMore = fit(
  'forMore',
  games.filter(({ players }) => players > 2),
);

const source = `/** Written by \`tuning/fit.ts\`. \`network.ts\` says what the weights are for. */
import type { Weights } from './network.js';

export const forTwo: Weights = ${JSON.stringify(forTwo)};

export const forMore: Weights = ${JSON.stringify(forMore)};
`;
const style = await resolveConfig(values.out);
writeFileSync(values.out, await format(source, { ...style, filepath: values.out }));
