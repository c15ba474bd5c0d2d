/*
 * Trains the expert's network from scratch by policy gradient, and writes its weights:
 *
 *   pnpm tune
 *
 * The network plays classic games against uniform fleets, drawing each shot in proportion to
 * e^score. The choices of games that were short, luck aside, are then made likelier (REINFORCE,
 * with Adam steps). The fleets come from one stream of their own, so no measurement meets them.
 */
import { writeFileSync } from 'node:fs';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { fitLuck, outcomeOf, type Outcome } from '../bench/luck.js';
import { formatMean, meanOf } from '../bench/shots.js';
import { constraintsOf } from '../src/ai/counting/constraints.js';
import { FEATURES, type Candidate } from '../src/ai/shooters/expert/features.js';
import { activity, score, UNIT_SIZE } from '../src/ai/shooters/expert/network.js';
import { shortlistOf } from '../src/ai/shooters/expert/candidates.js';
import { zeros } from '../src/ai/counting/layout-counts.js';
import { shotSettings } from '../src/ai/options.js';
import { quickCounts } from '../src/ai/shooters/best-counts.js';
import { drawHulls } from '../src/fleet/random-fleet.js';
import { fleetAt } from '../src/fleet/ship.js';
import { cellName } from '../src/game/cell.js';
import { presets } from '../src/game/rules.js';
import type { ReadShot } from '../src/game/shot.js';

const GAMES = 240_000;
const UNITS = 16;
const BATCH = 200;
const LEARNING_RATE = 0.02;
/** The luck is fitted to so many of the latest games. The first ones teach nothing else. */
const LUCK_GAMES = 2_000;

const rules = presets.classic;
const settings = shotSettings(rules, { seed: -1 });
const { random } = settings;

// It starts as a shooter that likes a good chance, a wounded ship and a high yield.
const weights = zeros(FEATURES).with(3, 1).with(4, 4).with(5, 1.5);
for (let unit = 0; unit < UNITS; unit++) {
  for (let i = 0; i < FEATURES; i++) weights.push(0.6 * (uniformFloat32(random) - 0.5));
  weights.push(0, 0.2 * (uniformFloat32(random) - 0.5));
}

/** Adds to `slope` how a candidate's score changes with each weight, `times` over. */
function addSlope(slope: number[], features: readonly number[], times: number): void {
  for (let i = 0; i < FEATURES; i++) slope[i]! += times * features[i]!;
  for (let unit = FEATURES; unit < weights.length; unit += UNIT_SIZE) {
    const output = activity(weights, unit, features);
    if (output === 0) continue;
    const back = times * weights[unit + FEATURES + 1]!;
    for (let i = 0; i < FEATURES; i++) slope[unit + i]! += back * features[i]!;
    slope[unit + FEATURES]! += back;
    slope[unit + FEATURES + 1]! += times * output;
  }
}

/** Draws a cell, and adds to `slope` how the logarithm of its chance changes with each weight. */
function explore(candidates: readonly Candidate[], slope: number[]): number {
  if (candidates.length === 1) return candidates[0]!.cell;
  const scores = candidates.map(({ features }) => score(weights, features));
  const top = Math.max(...scores);
  const shares = scores.map((value) => Math.exp(value - top));
  const sum = shares.reduce((a, b) => a + b);
  let rest = sum * uniformFloat32(random);
  const drawn = Math.max(
    0,
    shares.findIndex((share) => (rest -= share) < 0),
  );
  candidates.forEach(({ features }, i) => {
    const times = Number(i === drawn) - shares[i]! / sum;
    if (Math.abs(times) > 0.003) addSlope(slope, features, times);
  });
  return candidates[drawn]!.cell;
}

/** Plays one game at a fresh fleet. */
function play(slope: number[]): Outcome {
  const hulls = drawHulls(rules, random);
  const afloat = hulls.map(({ length }) => length);
  const shots: ReadShot[] = [];
  while (afloat.some(Boolean)) {
    const constraints = constraintsOf(rules, shots);
    const counts = quickCounts(constraints, settings.budget(), settings);
    const cell = explore(shortlistOf(constraints, counts, random).candidates, slope);
    const [x, y] = [cell % rules.width, Math.floor(cell / rules.width)];
    const ship = hulls.findIndex(
      (at) => x >= at.west && x <= at.east && y >= at.south && y <= at.north,
    );
    if (ship >= 0) afloat[ship]!--;
    const sinks = afloat[ship] === 0;
    const result = ship < 0 ? 'miss' : sinks ? 'sunk' : 'hit';
    shots.push({ cell, result, ship: sinks ? ship : undefined });
  }
  const fired = shots.map(({ cell, result }) => ({ at: cellName(rules, cell), result }));
  return outcomeOf(rules, { fleet: fleetAt(hulls), taste: {} }, fired);
}

function save(): void {
  const list = weights.map((weight) => Number(weight.toFixed(3))).join(', ');
  writeFileSync(
    new URL('../src/ai/shooters/expert/weights.ts', import.meta.url),
    `/** The weights of the expert's network, written by \`pnpm tune\`. */\nexport const WEIGHTS: readonly number[] = [${list}];\n`,
  );
}

const drift = zeros(weights.length);
const spread = zeros(weights.length);
const latest = Array.from({ length: LUCK_GAMES }, () => play(zeros(weights.length)));
let fair = fitLuck(latest);
let usual = meanOf(latest.splice(0).map(fair)).mean;
let recent: number[] = [];
for (let step = 1, steps = GAMES / BATCH; step <= steps; step++) {
  const gradient = zeros(weights.length);
  for (let game = 0; game < BATCH; game++) {
    const slope = zeros(weights.length);
    const outcome = play(slope);
    const shots = fair(outcome);
    if (latest.push(outcome) === LUCK_GAMES) fair = fitLuck(latest.splice(0));
    slope.forEach((value, i) => (gradient[i]! += (shots - usual) * value));
    usual += 0.002 * (shots - usual);
    recent.push(shots);
  }
  const rate = LEARNING_RATE * Math.min(1, (1.5 * (steps - step)) / steps + 0.02);
  gradient.forEach((value, i) => {
    drift[i] = 0.9 * drift[i]! + 0.1 * value;
    spread[i] = 0.99 * spread[i]! + 0.01 * value * value;
    const size = Math.sqrt(spread[i] / (1 - 0.99 ** step)) + 1e-4;
    weights[i]! -= (rate * drift[i]) / (1 - 0.9 ** step) / size;
  });
  if (step % 50 > 0 && step < steps) continue;
  console.log(`${step * BATCH} games: ${formatMean(recent)} shots`);
  recent = [];
  save();
}
