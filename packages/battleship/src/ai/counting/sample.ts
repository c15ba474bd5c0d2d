/*
 * Sampling layouts, under any rules. A sample covers the bare hits and then drops each remaining
 * ship on one of its open placements. Left at that, it would favour layouts that leave later ships
 * little room. So each sample is weighted by the inverse of its chance of being drawn (importance
 * sampling), which makes every layout count the same.
 *
 * Weights are kept relative to the number of placements that each ship has on its own, which stops
 * them from overflowing with a large fleet.
 */
import type { Random } from '@games/core';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { Meter, workOnly, type Budget } from './budget.js';
import type { Constraints } from './constraints.js';
import type { LayoutCounts } from './layout-counts.js';
import { PartialLayout, type Cover } from './partial-layout.js';
import { bitCount, bitOfRank } from './placement.js';

/** How much likelier a placement is proposed for each further hit that it explains. */
export const HIT_APPEAL = 5;

/** How many times the usual room makes a choice roomy. */
const ROOMY = 1.2;

/** Up to this many words of choices, it pays to try each choice before the first sample. */
const FEW_WORDS = 48;

/** Draws layouts for as long as it is asked to, and keeps their counts. */
export class Sampler {
  private readonly constraints: Constraints;
  private readonly layout: PartialLayout;
  private readonly random: Random;
  /** By the number of hits under a cover. */
  private readonly appeals = [0, 1];
  /** Running sums, over the covers of a hit and over the words of a group. */
  private readonly appealSums: number[] = [0.5];
  private readonly bitSums: Int32Array;
  private readonly roomy: Int32Array;

  private samples = 0;
  /** The first weight, of which the others are multiples. */
  private unit = 0;
  private total = 0;
  private squares = 0;

  constructor(constraints: Constraints, random: Random) {
    this.constraints = constraints;
    this.layout = new PartialLayout(constraints, workOnly(Infinity));
    this.random = random;
    this.bitSums = new Int32Array(this.layout.words);
    const isSmall = this.layout.words <= FEW_WORDS;
    if (isSmall) this.layout.tabulate();
    this.roomy = isSmall ? roomyChoices(this.layout) : new Int32Array(this.layout.words);
    for (let hits = 1; hits < (constraints.groups[0]?.length ?? 0); hits++) {
      this.appeals.push(this.appeals[hits]! * HIT_APPEAL);
    }
  }

  /** Draws as many more as the budget pays for. The total of the counts is 0 if all are dead ends. */
  sample(budget: Budget): LayoutCounts {
    const { layout } = this;
    layout.meter = new Meter(budget);
    do this.addSample();
    while (!layout.meter.isSpent());
    const { total } = this;
    let layouts = (total / this.samples) * this.unit;
    this.constraints.groups.forEach(({ ships }, group) => {
      for (let n = 0; n < ships; n++) layouts *= layout.room[group]!;
    });
    // The samples are worth total² / squares unweighted ones, and a share varies most at one half.
    const error = total > 0 ? Math.sqrt(this.squares) / total / 2 : 1;
    return { layouts, total, weights: layout.weights, error };
  }

  private addSample(): void {
    const { layout } = this;
    this.samples++;
    const drawn = this.draw();
    if (drawn === 0) return;
    const weight = drawn / (this.unit ||= drawn);
    this.total += weight;
    this.squares += weight * weight;
    for (let ship = 0; ship < layout.depth; ship++) layout.credit(layout.placed[ship]!, weight);
  }

  /** Draws a layout and returns its weight, which is 0 at a dead end. */
  private draw(): number {
    const { layout } = this;
    layout.clear();
    layout.meter.work++;
    let weight = 1;
    for (let covers; weight > 0 && (covers = layout.nextCovers());) weight *= this.cover(covers);
    for (let group = 0; group < layout.left.length; group++) {
      while (weight > 0 && layout.left[group]! > 0) weight *= this.drop(group);
    }
    return weight;
  }

  private cover(covers: readonly Cover[]): number {
    const { layout, appeals, appealSums } = this;
    let sum = 0;
    for (let i = 0; i < covers.length; i++) {
      const cover = covers[i]!;
      const { group, hits } = cover;
      if (layout.allows(cover)) sum += (appeals[hits]! * layout.left[group]!) / layout.room[group]!;
      appealSums[i] = sum;
    }
    if (sum === 0) return 0;
    const drawn = sum * uniformFloat32(this.random);
    let index = 0;
    while (appealSums[index]! <= drawn) index++;
    const { choice, hits } = covers[index]!;
    layout.place(choice);
    return sum / appeals[hits]!;
  }

  private drop(group: number): number {
    const { layout, bitSums, roomy } = this;
    const { stack, firstWord } = layout;
    const top = layout.depth * layout.words;
    const first = firstWord[group]!;
    const end = firstWord[group + 1]!;
    // The low half of a sum counts the open choices, and the high half the roomy ones among them.
    let sum = 0;
    for (let word = first; word < end; word++) {
      const open = stack[top + word]!;
      bitSums[word] = sum;
      sum += bitCount(open) + (bitCount(open & roomy[word]!) << 16);
    }
    const count = sum & 0xffff;
    const tickets = count + (sum >> 16);
    if (count === 0) return 0;
    let rank = (tickets * uniformFloat32(this.random)) | 0;
    // Sign bits take the place of branches, which would be mispredicted half of the time.
    const isSecond = (count - 1 - rank) >> 31;
    const half = isSecond & 16;
    rank -= isSecond & count;
    let word = first;
    for (let next = first + 1; next < end; next++) {
      word += (((bitSums[next]! >> half) & 0xffff) - rank - 1) >>> 31;
    }
    const bits = stack[top + word]! & (roomy[word]! | ~isSecond);
    const bit = bitOfRank(bits, rank - ((bitSums[word]! >> half) & 0xffff));
    layout.meter.work += 2 * (end - first);
    layout.place((word << 5) | bit, layout.left[group]! > 1 ? first : end);
    return tickets / (layout.room[group]! << ((roomy[word]! >> bit) & 1));
  }
}

/**
 * The choices that leave the later groups much more room than is usual for their group, such as
 * those along the edge of a crowded board. Far more layouts have them, so each gets two tickets.
 */
function roomyChoices(layout: PartialLayout): Int32Array {
  const { words, firstWord, room, left } = layout;
  const roomy = new Int32Array(words);
  room.forEach((choices, group) => {
    const first = 32 * firstWord[group]!;
    const rooms = Array.from({ length: choices }, (_, i) => {
      layout.place(first + i);
      let product = 1;
      left.forEach((ships, other) => {
        const share = layout.openCount(other) / room[other]!;
        for (let n = 0; other > group && n < ships; n++) product *= share;
      });
      layout.lift();
      return product;
    });
    const usual = rooms.reduce((a, b) => a + b, 0) / choices;
    rooms.forEach((own, i) => {
      if (own > ROOMY * usual) roomy[(first + i) >> 5]! |= 1 << i;
    });
  });
  return roomy;
}
