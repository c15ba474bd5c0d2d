import type { Bitboard, Layout } from './bitboard.js';

/** Divides some floes among the seats by who is the fewest steps away, as `small/voronoi.ts` does. */
export class Voronoi {
  /** The tiles that each seat starts from. `divide` uses them up. */
  readonly fronts: Bitboard[];
  /** The tiles that no rival gets to before each seat. */
  readonly nearest: Bitboard[];
  /** The tiles that two seats get to at once, and at most one step apart. */
  readonly tied: Bitboard;
  readonly close: Bitboard;
  private readonly reached: Bitboard;
  private readonly latest: Bitboard;
  private readonly layout: Layout;

  constructor(layout: Layout, seats: number) {
    this.layout = layout;
    this.fronts = Array.from({ length: seats }, () => layout.empty());
    this.nearest = this.fronts.map(() => layout.empty());
    this.tied = layout.empty();
    this.close = layout.empty();
    this.reached = layout.empty();
    this.latest = layout.empty();
  }

  clear(): void {
    const { layout } = this;
    for (const set of this.fronts) layout.clear(set);
    for (const set of this.nearest) layout.clear(set);
    layout.clear(this.tied);
    layout.clear(this.close);
    layout.clear(this.reached);
  }

  divide(ice: Bitboard): void {
    while (this.claim()) for (const front of this.fronts) this.layout.spread(front, ice);
  }

  /** Gives the seats the tiles that they have just got to. Returns whether there were any. */
  private claim(): boolean {
    const { fronts, nearest, tied, close, reached, latest } = this;
    let any = 0;
    for (let word = 0; word < this.layout.words; word++) {
      const before = reached[word]!;
      let once = 0;
      let twice = 0;
      for (let seat = 0; seat < fronts.length; seat++) {
        const front = fronts[seat]![word]!;
        nearest[seat]![word]! |= front & ~before;
        twice |= once & front;
        once |= front;
      }
      const fresh = once & ~before;
      close[word]! |= latest[word]! & twice;
      tied[word]! |= fresh & twice;
      latest[word] = fresh;
      reached[word] = once;
      any |= fresh;
    }
    return any !== 0;
  }
}
