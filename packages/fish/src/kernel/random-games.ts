/*
 * Games in which every legal move is equally likely.
 *
 * A slide only ever gets shorter while its penguin stands still, so the moves last counted cover
 * every legal move. One is drawn from those, and only its own slide is measured again. If it
 * turns out to be blocked, another is drawn, which keeps all legal moves equally likely.
 *
 * The games are played in this module's own arrays, whose places and lengths V8 builds into the
 * code. None of a caller's code runs meanwhile, so one set of them is enough.
 */
import type { Random } from '@games/core';
import { colors } from '../game/state.js';
import { limits } from '../limits.js';
import { AXES as IMPORTED_AXES, cellNumber, DIRECTIONS } from './grid.js';
import { moveRules, NONE, type Kernel } from './kernel.js';

const AXES = IMPORTED_AXES;
const { flipCell, gainedCell, runsAround, spansAt } = moveRules;
const SEATS = colors.length;
const PENGUINS = SEATS * limits.penguins;
const CELLS = cellNumber(limits.columns, limits.rows, 0);
/** Along each axis there are no more lines than rows, and none takes more than two words. */
const WORDS = 2 * AXES * limits.rows;

// What no move changes, copied from a kernel and its grid.
const bits = /* @__PURE__ */ new Int32Array(CELLS * AXES);
const steps = /* @__PURE__ */ new Int32Array(DIRECTIONS);
const fish = /* @__PURE__ */ new Int32Array(CELLS);
/** Each seat's first penguin, and then the number of penguins. */
const firsts = /* @__PURE__ */ new Int32Array(SEATS + 1);

// What moves change, in one block, so that one copy starts a game again.
const block = /* @__PURE__ */ new Int32Array(WORDS + 2 * PENGUINS + 3 * SEATS);
const firstBlock = /* @__PURE__ */ new Int32Array(block.length);
let taken = 0;
const take = (length: number) => block.subarray(taken, (taken += length));
/** What each seat has gained since the start, as `Kernel.gain` counts it, and in how many slides. */
const gains = /* @__PURE__ */ take(SEATS);
const slides = /* @__PURE__ */ take(SEATS);
/** Each seat's moves, as last counted. */
const sums = /* @__PURE__ */ take(SEATS);
const penguins = /* @__PURE__ */ take(PENGUINS);
/** Each penguin's `startsAt`, as last measured. */
const counts = /* @__PURE__ */ take(PENGUINS);
const lines = /* @__PURE__ */ take(WORDS);

/** Random numbers of 16 bits, of which the first `drawsLeft` are still to be used. */
const draws = /* @__PURE__ */ new Uint16Array(512);
let drawsLeft = 0;
/** About as many as a game on the standard board takes. */
const DRAWS_A_GAME = 64;

/** V8 builds an array into a loop's code only if it is in hand before the loop starts. */
const inHand = { counts, draws, firsts, fish, gains, penguins, slides, steps, sums };

/** The running sums of a cell's spans: a byte for where each axis's moves start, and the total. */
const startsAt = (cell: number) => Math.imul(spansAt(lines, bits, cell), 0x01010100);
const movesIn = (starts: number) => starts >>> 24;

/** Sums over some games. Lists have an entry for each seat. */
interface Totals {
  readonly wins: number[];
  readonly scores: number[];
  readonly moves: number;
}

/** Plays games from a kernel's position, with `turn` to move. From `NONE`, they are over at once. */
export function randomGames(kernel: Kernel, turn: number, games: number, random: Random): Totals {
  const { seats } = kernel;
  const { scoreLastTiles } = kernel.rules;
  const start = load(kernel);
  const wins = new Float64Array(seats);
  const merits = new Float64Array(seats);
  const scores = wins.map((_, seat) => games * kernel.finalScore(seat));
  const startMerits = wins.map((_, seat) => kernel.merit(seat));
  const perFish = kernel.merit(0, 1, 0) - kernel.merit(0);
  const perTile = kernel.merit(0, 0, 1) - kernel.merit(0);
  let moves = 0;
  drawsLeft = 0;
  for (let played = 0; played < games; played++) {
    block.set(start);
    for (let seat = turn; seat !== NONE; seat = playOn(seat, seats, scoreLastTiles)) {
      if (drawsLeft === 0) refill(random, Math.min(draws.length, DRAWS_A_GAME * (games - played)));
    }
    let best = 0;
    for (let seat = 0; seat < seats; seat++) {
      moves += slides[seat]!;
      scores[seat]! += gains[seat]!;
      merits[seat] = startMerits[seat]! + perFish * gains[seat]! + perTile * slides[seat]!;
      best = Math.max(best, merits[seat]!);
    }
    for (let seat = 0; seat < seats; seat++) wins[seat]! += Number(merits[seat] === best);
  }
  return { wins: [...wins], scores: [...scores], moves };
}

/** Copies a kernel in, and returns the part of the block that its games use. */
function load(kernel: Kernel): Int32Array {
  bits.set(kernel.grid.bits);
  steps.set(kernel.grid.steps);
  fish.set(kernel.fish);
  firsts.set(kernel.end, 1);
  block.fill(0);
  lines.set(kernel.lines);
  penguins.set(kernel.penguins);
  for (let seat = 0; seat < kernel.seats; seat++) {
    for (let penguin = firsts[seat]!; penguin < firsts[seat + 1]!; penguin++) {
      counts[penguin] = startsAt(penguins[penguin]!);
      sums[seat]! += movesIn(counts[penguin]!);
    }
  }
  firstBlock.set(block);
  return firstBlock.subarray(0, block.length - WORDS + kernel.lines.length);
}

function refill(random: Random, count: number): void {
  for (let draw = 0; draw < count; draw += 2) {
    const number = random.next();
    draws[draw] = number;
    draws[draw + 1] = number >> 16;
  }
  drawsLeft = count;
}

/**
 * Plays until the draws run out, and returns the seat to move, or `NONE` at the end. A call for
 * more draws inside the loop would slow every move by a fifth.
 */
function playOn(first: number, seats: number, scoreLastTiles: boolean): number {
  const { counts, draws, firsts, fish, gains, penguins, slides, steps, sums } = inHand;
  let seat = first | 0;
  let draw = drawsLeft | 0;
  for (let stuck = 0; stuck < seats;) {
    const sum = sums[seat]!;
    const next = seat + 1 < seats ? seat + 1 : 0;
    if (sum === 0) {
      stuck++;
      seat = next;
      continue;
    }
    if (draw === 0) {
      drawsLeft = 0;
      return seat;
    }
    // Lemire's method is exactly uniform, and seldom divides.
    const product = Math.imul(draws[--draw]!, sum);
    const fraction = product & 0xffff;
    if (fraction < sum && fraction < 0x10000 % sum) continue;

    // Sign bits stand in for branches, which a random draw would make unpredictable.
    let index = product >> 16;
    let penguin = firsts[seat]!;
    for (let other = penguin, left = index, last = firsts[seat + 1]! - 1; other < last; other++) {
      const count = movesIn(counts[other]!);
      left = (left - count) | 0;
      penguin = (penguin + (~left >>> 31)) | 0;
      index = (index - (count & (~left >> 31))) | 0;
    }
    const starts = counts[penguin]!;
    const axis =
      2 + ((index - ((starts >> 8) & 0xff)) >> 31) + ((index - ((starts >> 16) & 0xff)) >> 31);
    const from = penguins[penguin]!;
    const distance = stopOn(from, axis, index - ((starts >> (8 * axis)) & 0xff));
    const to = from + Math.imul(distance, steps[axis]!);
    if (distance !== 0) {
      flipCell(lines, bits, to);
      penguins[penguin] = to;
      gains[seat]! += fish[gainedCell(scoreLastTiles, from, to)]!;
      slides[seat]!++;
    }
    const now = startsAt(to);
    counts[penguin] = now;
    sums[seat] = sum + movesIn(now) - movesIn(starts);
    if (distance === 0) continue;
    stuck = 0;
    seat = next;
  }
  drawsLeft = draw;
  return NONE;
}

/**
 * The distance along an axis to the stop with this index, counting those ahead and then those
 * behind. Negative for one behind, and 0 if there are not so many.
 */
const stopOn = (cell: number, axis: number, index: number): number => {
  const runs = runsAround(lines, bits[cell * AXES + axis]!);
  const behind = index - (runs & 0xff);
  if (behind >= runs >> 8) return 0;
  const isAhead = behind >> 31;
  return ((index + 1) & isAhead) | (~behind & ~isAhead);
};
