import { DIRECTIONS } from '../../../kernel/grid.js';
import type { Kernel } from '../../../kernel/kernel.js';
import { EXIT_COUNT, lowestBit } from '../../board/exits.js';
import { partition } from '../floe-map.js';
import { add, bitsIn, has, Layout, type Bitboard } from './bitboard.js';

/** A floe that has been found. Its crowd has a byte for each seat's roaming penguins. */
export interface Floe {
  readonly tiles: number;
  readonly fish: number;
  crowd: number;
}

/** The free tiles of a board of any size, and their partition into floes. */
export class Floes {
  readonly layout: Layout;
  /** For each cell, `Kernel.exits`. */
  readonly exits: Uint8Array;
  /** The cells with two or more free neighbours, and with three or more. */
  readonly twoExits: Bitboard;
  readonly threeExits: Bitboard;
  readonly shared: Bitboard;
  /** For each cell, as bits: the seats with a penguin beside it. */
  readonly beside: Uint8Array;
  /** For each shared tile beside a penguin, its floe. */
  readonly floeAt: Floe[];
  private readonly kernel: Kernel;
  private readonly free: Bitboard;
  private readonly seeds: Bitboard;
  private readonly floe: Bitboard;
  /** The free tiles beside penguins. */
  private shores: number[] = [];

  constructor(kernel: Kernel, cells: readonly number[]) {
    const layout = new Layout(kernel);
    this.kernel = kernel;
    this.layout = layout;
    this.exits = new Uint8Array(kernel.grid.size);
    this.beside = new Uint8Array(kernel.grid.size);
    this.floeAt = Array<Floe>(kernel.grid.size).fill({ tiles: 0, fish: 0, crowd: 0 });
    this.twoExits = layout.empty();
    this.threeExits = layout.empty();
    this.shared = layout.empty();
    this.free = layout.empty();
    this.seeds = layout.empty();
    this.floe = layout.empty();
    for (const cell of cells) this.flip(cell);
  }

  flip(cell: number): void {
    const { exits, twoExits, threeExits } = this;
    this.free[cell >> 5]! ^= 1 << cell;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const from = cell - this.kernel.grid.steps[direction]!;
      if (from < 0 || from >= exits.length) continue;
      const others = EXIT_COUNT[exits[from]! & ~(1 << direction)]!;
      exits[from]! ^= 1 << direction;
      twoExits[from >> 5]! ^= Number(others === 1) << from;
      threeExits[from >> 5]! ^= Number(others === 2) << from;
    }
  }

  /** Fills in `partition`. */
  partition(isPlacing: boolean): void {
    const { layout, seeds, floe, free, kernel } = this;
    layout.clear(this.shared);
    partition.sharedTiles = partition.sharedFish = 0;
    this.findShores();
    if (isPlacing) seeds.set(free);
    for (let word = 0; word < layout.words; word++) {
      while (seeds[word] !== 0) {
        layout.clear(floe);
        floe[word] = seeds[word]! & -seeds[word]!;
        while (layout.spread(floe, free));
        this.addFloe(isPlacing);
      }
    }
    for (let seat = 0; seat < kernel.seats; seat++) this.sortPenguins(seat);
    partition.work = 1 + (layout.words >> 1) + (partition.sharedTiles >> 7);
  }

  private findShores(): void {
    const { exits, beside } = this;
    const { seats, first, end, penguins, grid } = this.kernel;
    for (const cell of this.shores) beside[cell] = 0;
    this.shores = [];
    for (let seat = 0; seat < seats; seat++) {
      partition.ownTiles[seat] = partition.ownKeys[2 * seat] = partition.ownKeys[2 * seat + 1] = 0;
      for (let penguin = first[seat]!; penguin < end[seat]!; penguin++) {
        for (let ways = exits[penguins[penguin]!]!; ways !== 0; ways &= ways - 1) {
          const cell = penguins[penguin]! + grid.steps[lowestBit(ways)]!;
          beside[cell]! |= 1 << seat;
          add(this.seeds, cell);
          this.shores.push(cell);
        }
      }
    }
  }

  private addFloe(isPlacing: boolean): void {
    const { layout, floe, shores } = this;
    let seats = 0;
    for (const cell of shores) seats |= this.beside[cell]! & -has(floe, cell);
    const isShared = isPlacing || (seats & (seats - 1)) !== 0;
    const seat = lowestBit(seats);
    let tiles = 0;
    let fish = 0;
    for (let word = 0; word < layout.words; word++) {
      const bits = floe[word]!;
      if (bits === 0) continue;
      this.seeds[word]! &= ~bits;
      tiles += bitsIn(bits);
      if (isShared) {
        fish += layout.fishIn(word, bits);
        this.shared[word]! |= bits;
      } else {
        partition.ownKeys[2 * seat]! ^= mixed(bits, word);
        partition.ownKeys[2 * seat + 1]! ^= mixed(bits, ~word);
      }
    }
    if (!isShared) {
      partition.ownTiles[seat]! += tiles;
      return;
    }
    partition.sharedTiles += tiles;
    partition.sharedFish += fish;
    const found = { tiles, fish, crowd: 0 };
    for (const cell of shores) if (has(floe, cell)) this.floeAt[cell] = found;
  }

  private sortPenguins(seat: number): void {
    const { first, end, penguins, grid } = this.kernel;
    let active = 0;
    let owners = 0;
    for (let penguin = first[seat]!; penguin < end[seat]!; penguin++) {
      for (let ways = this.exits[penguins[penguin]!]!; ways !== 0; ways &= ways - 1) {
        const isShared = has(this.shared, penguins[penguin]! + grid.steps[lowestBit(ways)]!);
        active |= isShared << (penguin - first[seat]!);
        owners |= (isShared ^ 1) << (penguin - first[seat]!);
      }
    }
    partition.active[seat] = active;
    partition.owners[seat] = owners;
  }
}

/** A hash of a word and its place. Multiplying by large odd numbers mixes the bits. */
function mixed(bits: number, place: number): number {
  let hash = bits ^ Math.imul(place + 0x100, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
