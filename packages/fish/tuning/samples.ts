/** Turns recorded games into what the fit learns from: features, and the fish that followed. */
import { FISH } from '../src/ai/board/score.js';
import { Budget } from '../src/ai/budget.js';
import { AMOUNTS, CAPS, COUNTS, NEARER_TILES } from '../src/ai/evaluation/features.js';
import { amounts, contenders, counts } from '../src/ai/evaluation/floe-map.js';
import * as network from '../src/ai/evaluation/network.js';
import { SearchPosition } from '../src/ai/search/position.js';
import { limits } from '../src/index.js';
import { kernelOf, type GameRecord } from './record.js';

/** One position. Fish are divided by its `scale`, so that all sizes of board count alike. */
export interface Sample {
  readonly scale: number;
  readonly size: number;
  readonly phase: number;
  /** For each seat that shares a floe: where its linear weights start, and its true share. */
  readonly starts: number[];
  readonly targets: number[];
  readonly amounts: Float32Array;
  /** For each contender: its index among those seats, its stake, and its rows of weights. */
  readonly owners: number[];
  readonly stakes: number[];
  readonly rows: Uint8Array;
}

/** With no weights, an evaluator's estimates are just the part that is not fitted. */
const blank = new network.Network({
  linear: Array<number>(network.LINEAR_WEIGHTS).fill(0),
  rows: Array<number>(network.FIRST_ROW[COUNTS]! * network.HIDDEN).fill(0),
  outputs: Array<number>(network.HIDDEN).fill(0),
});

/** On a board with more cells than this, λ is raised to look as far into the longer game. */
const STANDARD_CELLS = 68;

const meanOf = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b) / numbers.length;

/**
 * For each turn, each seat's final fish by TD(λ): the margins are a blend of the searches that
 * follow, up to a random move. The mean is the game's own.
 */
function targetsOf({ turns, finalScores }: GameRecord, lambda: number): (readonly number[])[] {
  const mean = meanOf(finalScores);
  let later = finalScores;
  return turns
    .toReversed()
    .map(({ forecast, isRandom }) => {
      const shift = mean - meanOf(forecast);
      const kept = isRandom ? 0 : lambda;
      return (later = later.map(
        (fish, seat) => kept * fish + (1 - kept) * (forecast[seat]! + shift),
      ));
    })
    .reverse();
}

export function* samplesOf(game: GameRecord, lambda: number): Generator<Sample> {
  const position = new SearchPosition(kernelOf(game), new Budget({ work: limits.work }), blank);
  const targets = targetsOf(
    game,
    lambda ** Math.min(STANDARD_CELLS / position.kernel.grid.size, 1),
  );
  for (const [turn, { seat, move }] of game.turns.entries()) {
    position.evaluate(seat);
    yield sampleOf(position, seat, targets[turn]!);
    position.play(seat, move);
  }
}

function sampleOf(position: SearchPosition, turn: number, targets: readonly number[]): Sample {
  const { evaluator, kernel } = position;
  const { sharedFish, sharedTiles, estimates, idle } = evaluator;
  const isPlacing = position.placementsLeft > 0;
  const meanFish = sharedFish / sharedTiles;
  const scale = meanFish * Math.sqrt(1 + sharedTiles / 20);
  const seats = targets
    .map((_, wait) => (turn + wait) % kernel.seats)
    .filter((seat) => isPlacing || idle[seat] !== -1);
  const sample: Sample = {
    scale,
    size: network.sizeOf(sharedTiles),
    phase: evaluator.phase(isPlacing),
    starts: seats.map((_, wait) => network.linearStart(isPlacing, wait === 0)),
    targets: seats.map((seat) => (targets[seat]! - estimates[seat]! / FISH) / scale),
    amounts: new Float32Array(seats.length * AMOUNTS),
    owners: [],
    stakes: [],
    rows: new Uint8Array(contenders.size * COUNTS),
  };
  seats.forEach((seat, index) => {
    for (let amount = 0; amount < AMOUNTS; amount++) {
      const fish = amounts[seat * AMOUNTS + amount]! * (amount < NEARER_TILES ? 1 : meanFish);
      sample.amounts[index * AMOUNTS + amount] = fish / scale;
    }
  });
  for (let contender = 0; contender < contenders.size; contender++) {
    const stake = network.stakeOf(
      contenders.floeTiles[contender]!,
      contenders.floeFish[contender]!,
    );
    sample.owners.push(seats.indexOf(contenders.seat[contender]!));
    sample.stakes.push(stake / scale);
    for (let count = 0, at = contender * COUNTS; count < COUNTS; count++, at++) {
      sample.rows[at] = network.FIRST_ROW[count]! + Math.min(counts[at]!, CAPS[count]!);
    }
  }
  return sample;
}
