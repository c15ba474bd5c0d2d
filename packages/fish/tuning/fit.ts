/** Fits the evaluator's weights to files of games from `self-play.ts`, and rewrites `weights.ts`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { Budget } from '../src/ai/budget.js';
import { tuning, WEIGHT_BITS } from '../src/ai/evaluation/shared-floes.js';
import { FISH } from '../src/ai/evaluation/evaluator.js';
import { moveCode } from '../src/ai/board/move-code.js';
import { SearchPosition } from '../src/ai/search/position.js';
import { FEATURES, WEIGHT_COUNT } from '../src/ai/evaluation/features.js';
import { weights } from '../src/ai/evaluation/weights.js';
import { load } from '../src/kernel/load.js';
import { colors, createGame, limits, type Action } from '../src/index.js';
import type { Kernel } from '../src/kernel/kernel.js';
import { LeastSquares } from './least-squares.js';
import type { GameRecord } from './record.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** How much of a position's target comes from later positions, not from its own search. */
    lambda: { type: 'string', default: '0.7' },
    /** The file to write. */
    out: { type: 'string', default: 'src/ai/evaluation/weights.ts' },
    /** Keeps the weights of rare features small. */
    penalty: { type: 'string', default: '2e7' },
  },
});
const lambda = Number(values.lambda);

/** The weights for the seat to act and for the others are fitted together, as one model. */
const MODEL_SIZE = 4 * FEATURES;
const MODELS = [
  'two players moving',
  'two players placing',
  'more players moving',
  'more players placing',
];
const PER_FISH = FISH << WEIGHT_BITS;

/** A position: the weights' amounts, and the lead that they should add up to. */
interface Sample {
  readonly model: number;
  readonly indexes: number[];
  readonly amounts: number[];
  readonly target: number;
}

/** The seats of the player to act and of the next. */
function seatsOf({ players }: GameRecord, { player }: Action): [number, number] {
  const seat = colors.indexOf(player);
  return [seat, (seat + 1) % players];
}

/**
 * For each turn, the lead of the player to act over the next. With two players it is a blend of
 * the values of the searches that follow, up to a random action. With more, those values expect
 * the rivals to unite, so the final scores are used.
 */
function targetsOf(game: GameRecord): number[] {
  const { turns, finalScores, players } = game;
  const targets: number[] = [];
  let redLead = finalScores[0]! - finalScores[1]!;
  for (const { action, value, isRandom } of turns.toReversed()) {
    const [seat, next] = seatsOf(game, action);
    const sign = seat === 0 ? 1 : -1;
    redLead = isRandom ? sign * value : lambda * redLead + (1 - lambda) * sign * value;
    targets.push(players === 2 ? sign * redLead : finalScores[seat]! - finalScores[next]!);
  }
  return targets.reverse();
}

function codeOf(kernel: Kernel, action: Action): number {
  if (action.type === 'place')
    return moveCode(0, kernel.cellAt(action.at), kernel.cellAt(action.at));
  if (action.type !== 'move') throw new Error(`Self-play has no ${action.type} actions.`);
  const from = kernel.cellAt(action.from);
  return moveCode(kernel.penguins.indexOf(from), from, kernel.cellAt(action.to));
}

function* samplesOf(game: GameRecord): Generator<Sample> {
  const kernel = load(createGame(game));
  const position = new SearchPosition(kernel, new Budget({ work: limits.work }));
  const { evaluator } = position;
  const targets = targetsOf(game);
  const dense = new Float64Array(MODEL_SIZE);
  for (const [turn, { action }] of game.turns.entries()) {
    const [seat, next] = seatsOf(game, action);
    let model = -1;
    dense.fill(0);
    tuning.trace = (whose, feature, a, b) => {
      const sign = Number(whose === seat) - Number(whose === next);
      model = Math.floor((2 * feature) / MODEL_SIZE);
      dense[(2 * feature) % MODEL_SIZE]! += sign * a;
      dense[((2 * feature) % MODEL_SIZE) + 1]! += sign * b;
    };
    evaluator.evaluate(seat, seat, position.placementsLeft > 0);
    const indexes: number[] = [];
    dense.forEach((amount, index) => amount !== 0 && indexes.push(index));
    const amounts = indexes.map((index) => dense[index]!);
    const safeLead = (evaluator.estimates[seat]! - evaluator.estimates[next]!) / FISH;
    if (model >= 0) yield { model, indexes, amounts, target: targets[turn]! - safeLead };
    position.play(seat, codeOf(kernel, action));
  }
}

// Without weights, the evaluator's estimates are just the fish that are safe.
weights.fill(0);
const models = MODELS.map(() => new LeastSquares(MODEL_SIZE));
const heldOut: Sample[] = [];
for (const file of positionals) {
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
    const game = JSON.parse(line) as GameRecord;
    for (const sample of samplesOf(game)) {
      if (game.seed % 11 === 0) heldOut.push(sample);
      else models[sample.model]!.add(sample.indexes, sample.amounts, sample.target * PER_FISH);
    }
  }
}

const fitted = new Int32Array(WEIGHT_COUNT);
models.forEach((model, index) => {
  if (!heldOut.some((sample) => sample.model === index)) {
    throw new Error(`The files have too few games of ${MODELS[index]!}.`);
  }
  const solved = model.solve(Number(values.penalty)).map(Math.round);
  fitted.set(solved, index * MODEL_SIZE);
  const errors = heldOut
    .filter((sample) => sample.model === index)
    .map(({ indexes, amounts, target }) =>
      indexes.reduce((left, at, k) => left - (solved[at]! * amounts[k]!) / PER_FISH, target),
    );
  const rms = Math.sqrt(errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length);
  console.log(
    `${MODELS[index]!}: off by ${rms.toFixed(3)} fish in ${errors.length} held-out positions`,
  );
});

const source = `/** Written by \`tuning/fit.ts\`. \`features.ts\` says what each weight is for. */
export const weights = Int32Array.from([${fitted.join(', ')}]);`;
const style = await resolveConfig(values.out);
writeFileSync(values.out, await format(source, { ...style, filepath: values.out }));
