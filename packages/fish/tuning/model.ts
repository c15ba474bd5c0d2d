/** The model of `network.ts` in floating point, trained by gradient descent with Adam. */
import { below, type Random } from '@games/core';
import { AMOUNTS, COUNTS } from '../src/ai/evaluation/features.js';
import * as network from '../src/ai/evaluation/network.js';
import type { Sample } from './samples.js';

const { HIDDEN, BASES, ONE } = network;
const ROWS = network.LINEAR_WEIGHTS;
const OUTPUTS = ROWS + network.FIRST_ROW[COUNTS]! * HIDDEN;
const SIZE = OUTPUTS + HIDDEN;

/** Margins decide games, so an error in all seats alike counts for this much less. */
const LEVEL_WEIGHT = 0.03;
/** Errors beyond this, mostly tactics that no evaluation sees, pull no harder (Huber's loss). */
const LARGE_ERROR = 1.5;
/** Keeps a hidden unit's sum within its lane. */
const LARGEST_IN_ROW = Math.floor((network.LANE_OFFSET - 1) / COUNTS) / network.ROW_ONE;

const clamp = (number: number, most: number) => Math.max(-most, Math.min(most, number));
const isInRow = (at: number) => at >= ROWS && at < OUTPUTS;
const oneAt = (at: number) => (isInRow(at) ? network.ROW_ONE : ONE);

export class Model {
  private readonly weights = new Float64Array(SIZE);
  private readonly gradient = new Float64Array(SIZE);
  private readonly momentum = new Float64Array(SIZE);
  private readonly variance = new Float64Array(SIZE);
  private readonly hidden = new Float64Array(64 * HIDDEN);
  private readonly errors = new Float64Array(4);
  private steps = 0;

  static random(random: Random): Model {
    const model = new Model();
    for (let at = ROWS; at < OUTPUTS; at++) model.weights[at] = (below(random, 201) - 90) / 2000;
    for (let unit = 0; unit < HIDDEN; unit++) model.weights[OUTPUTS + unit] = unit % 2 ? 0.1 : -0.1;
    return model;
  }

  static of({ linear, rows, outputs }: network.Weights): Model {
    const model = new Model();
    model.weights.set([...linear, ...rows, ...outputs].map((weight, at) => weight / oneAt(at)));
    return model;
  }

  toWeights(): network.Weights {
    const all = Array.from(this.weights, (weight, at) => Math.round(weight * oneAt(at)) + 0);
    return {
      linear: all.slice(0, ROWS),
      rows: all.slice(ROWS, OUTPUTS),
      outputs: all.slice(OUTPUTS),
    };
  }

  /** The mean square of the errors in a sample's margins, in fish. */
  squaredError(sample: Sample): number {
    const level = this.predict(sample);
    const seats = sample.targets.length;
    let sum = 0;
    for (let seat = 0; seat < seats; seat++) sum += (this.errors[seat]! - level) ** 2;
    return (2 * sum * sample.scale ** 2) / (seats - 1);
  }

  /** Adds a sample's gradient to that of the batch. */
  learn(sample: Sample): void {
    const { weights, gradient, hidden, errors } = this;
    const { starts, amounts, owners, stakes, rows, size, phase } = sample;
    const level = this.predict(sample);
    for (let seat = 0; seat < starts.length; seat++) {
      const margin = clamp(errors[seat]! - level, LARGE_ERROR);
      errors[seat] = margin + LEVEL_WEIGHT * level;
      for (let index = 0, at = starts[seat]!; index < AMOUNTS; index++, at += BASES) {
        const slope = errors[seat]! * amounts[seat * AMOUNTS + index]!;
        gradient[at]! += slope;
        gradient[at + 1]! += slope * size;
        gradient[at + 2]! += slope * phase;
      }
    }
    for (let contender = 0; contender < owners.length; contender++) {
      const error = errors[owners[contender]!]! * stakes[contender]!;
      for (let unit = 0; unit < HIDDEN; unit++) {
        const activation = hidden[contender * HIDDEN + unit]!;
        if (activation <= 0) continue;
        gradient[OUTPUTS + unit]! += error * activation;
        const slope = error * weights[OUTPUTS + unit]!;
        for (let at = contender * COUNTS; at < (contender + 1) * COUNTS; at++) {
          gradient[ROWS + rows[at]! * HIDDEN + unit]! += slope;
        }
      }
    }
  }

  /** Ends a batch. `decay` pulls the network's rows towards 0. */
  step(rate: number, decay: number): void {
    const { weights, gradient, momentum, variance } = this;
    const corrected = rate * Math.sqrt(1 - 0.995 ** ++this.steps);
    for (let at = 0; at < SIZE; at++) {
      momentum[at]! += 0.1 * (gradient[at]! - momentum[at]!);
      variance[at]! += 0.005 * (gradient[at]! ** 2 - variance[at]!);
      const change = (corrected * momentum[at]!) / (Math.sqrt(variance[at]!) + 0.01);
      weights[at] = isInRow(at)
        ? clamp(weights[at]! * (1 - rate * decay) - change, LARGEST_IN_ROW)
        : weights[at]! - change / 2;
      gradient[at] = 0;
    }
  }

  /** Leaves each seat's error in `errors`, and returns their mean. */
  private predict({ starts, targets, amounts, owners, stakes, rows, size, phase }: Sample): number {
    const { weights, hidden, errors } = this;
    for (let seat = 0; seat < starts.length; seat++) {
      let share = 0;
      for (let index = 0, at = starts[seat]!; index < AMOUNTS; index++, at += BASES) {
        const weight = weights[at]! + weights[at + 1]! * size + weights[at + 2]! * phase;
        share += weight * amounts[seat * AMOUNTS + index]!;
      }
      errors[seat] = share - targets[seat]!;
    }
    for (let contender = 0; contender < owners.length; contender++) {
      let output = 0;
      for (let unit = 0; unit < HIDDEN; unit += 4) {
        let a = 0, b = 0, c = 0, d = 0; // prettier-ignore
        for (let at = contender * COUNTS; at < (contender + 1) * COUNTS; at++) {
          const row = ROWS + rows[at]! * HIDDEN + unit;
          a += weights[row]!;
          b += weights[row + 1]!;
          c += weights[row + 2]!;
          d += weights[row + 3]!;
        }
        const at = contender * HIDDEN + unit;
        hidden[at] = a;
        hidden[at + 1] = b;
        hidden[at + 2] = c;
        hidden[at + 3] = d;
      }
      for (let unit = 0; unit < HIDDEN; unit++) {
        const sum = hidden[contender * HIDDEN + unit]!;
        output += ((sum + Math.abs(sum)) / 2) * weights[OUTPUTS + unit]!;
      }
      errors[owners[contender]!]! += output * stakes[contender]!;
    }
    let total = 0;
    for (let seat = 0; seat < starts.length; seat++) total += errors[seat]!;
    return total / starts.length;
  }
}
