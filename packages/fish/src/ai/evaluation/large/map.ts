import type { Kernel } from '../../../kernel/kernel.js';
import { lowestBit, SHAPE } from '../../board/exits.js';
import * as feature from '../features.js';
import { amounts, contenders, counts, type FloeMap } from '../floe-map.js';
import { add, bitsIn, has, type Bitboard } from './bitboard.js';
import { Floes, type Floe } from './floes.js';
import { Voronoi } from './voronoi.js';

/** The floe map of a position of any size. */
export class LargeMap implements FloeMap {
  private readonly kernel: Kernel;
  private readonly floes: Floes;
  private readonly bySteps: Voronoi;
  private readonly bySlide: Voronoi;
  /** For each seat: the shared tiles that it can slide to, those that a rival can, and the nearer. */
  private readonly inReach: Bitboard[];
  private readonly threatened: Bitboard[];
  private readonly nearer: Bitboard[];
  private readonly room: Bitboard;

  constructor(kernel: Kernel, cells: readonly number[]) {
    this.kernel = kernel;
    this.floes = new Floes(kernel, cells);
    const { layout } = this.floes;
    this.bySteps = new Voronoi(layout, kernel.seats);
    this.bySlide = new Voronoi(layout, kernel.seats);
    this.inReach = kernel.first.map(() => layout.empty());
    this.threatened = kernel.first.map(() => layout.empty());
    this.nearer = kernel.first.map(() => layout.empty());
    this.room = layout.empty();
  }

  flip(cell: number): void {
    this.floes.flip(cell);
  }

  isShared(cell: number): boolean {
    return has(this.floes.shared, cell) === 1;
  }

  partition(isPlacing: boolean): void {
    this.floes.partition(isPlacing);
  }

  measure(): void {
    const { layout, shared } = this.floes;
    for (const set of this.inReach) layout.clear(set);
    this.bySteps.clear();
    this.bySlide.clear();
    for (let contender = 0; contender < contenders.size; contender++) this.locate(contender);
    this.bySteps.divide(shared);
    this.bySlide.divide(shared);
    for (let seat = 0; seat < this.kernel.seats; seat++) {
      this.measureTerritory(this.bySteps, seat, feature.BY_STEPS);
      this.measureTerritory(this.bySlide, seat, feature.BY_SLIDE);
      this.measureSeat(seat);
    }
    for (let contender = 0; contender < contenders.size; contender++) {
      this.measureMoves(contender);
      this.measureExits(contender);
      this.measureRoom(contender);
    }
  }

  /** Adds a contender to its floes' crowds, and its exits and reach to its seat's. */
  private locate(contender: number): void {
    const { exits, floeAt } = this.floes;
    const seat = contenders.seat[contender]!;
    const cell = contenders.cell[contender]!;
    const roams = contenders.roams[contender] !== 0;
    const inReach = this.inReach[seat]!;
    const front = this.bySlide.fronts[seat]!;
    const joined: Floe[] = [];
    for (let ways = exits[cell]!; ways !== 0; ways &= ways - 1) {
      const way = ways & -ways;
      const step = this.kernel.grid.steps[lowestBit(way)]!;
      if (!this.isShared(cell + step)) continue;
      const floe = floeAt[cell + step]!;
      if (roams && joined.at(-1) !== floe && !joined.includes(floe)) {
        joined.push(floe);
        floe.crowd += 1 << (8 * seat);
      }
      add(this.bySteps.fronts[seat]!, cell + step);
      for (let to = cell; exits[to]! & way;) {
        add(inReach, (to += step));
        if (roams) add(front, to);
      }
    }
  }

  private measureTerritory(voronoi: Voronoi, seat: number, division: feature.Division): void {
    const { layout } = this.floes;
    const { tied, close } = voronoi;
    const at = seat * feature.AMOUNTS;
    for (let word = 0; word < layout.words; word++) {
      const nearest = voronoi.nearest[seat]![word]!;
      if (nearest === 0) continue;
      amounts[at + division.ahead]! += layout.fishIn(word, nearest & ~tied[word]!);
      amounts[at + division.wellAhead]! += layout.fishIn(word, nearest & ~close[word]!);
      amounts[at + division.tied]! += layout.fishIn(word, nearest & tied[word]!);
      amounts[at + division.tiles]! += bitsIn(nearest & ~tied[word]!);
    }
  }

  private measureSeat(seat: number): void {
    const { bySteps, inReach } = this;
    const { layout, twoExits, threeExits } = this.floes;
    const at = seat * feature.AMOUNTS;
    for (let word = 0; word < layout.words; word++) {
      let threatened = 0;
      for (let rival = 0; rival < inReach.length; rival++) {
        if (rival !== seat) threatened |= inReach[rival]![word]!;
      }
      const nearer = bySteps.nearest[seat]![word]! & ~bySteps.tied[word]!;
      this.threatened[seat]![word] = threatened;
      this.nearer[seat]![word] = nearer;
      amounts[at + feature.SAFE]! += layout.fishIn(word, nearer & ~threatened);
      amounts[at + feature.DEAD_ENDS]! += layout.fishIn(word, nearer & ~twoExits[word]!);
      amounts[at + feature.CORRIDORS]! += layout.fishIn(word, nearer & ~threeExits[word]!);
      amounts[at + feature.IN_REACH]! += layout.fishIn(word, inReach[seat]![word]!);
    }
  }

  private measureMoves(contender: number): void {
    const { exits, beside, threeExits } = this.floes;
    const { fish, grid } = this.kernel;
    const seat = contenders.seat[contender]!;
    const cell = contenders.cell[contender]!;
    const nearer = this.nearer[seat]!;
    let moves = 0;
    let raids = 0;
    let blocks = 0;
    let openMoves = 0;
    let inReach = 0;
    let bestCatch = 0;
    for (let ways = exits[cell]!; ways !== 0; ways &= ways - 1) {
      const way = ways & -ways;
      const step = grid.steps[lowestBit(way)]!;
      const isShared = this.isShared(cell + step);
      for (let to = cell; exits[to]! & way;) {
        to += step;
        bestCatch = Math.max(bestCatch, fish[to]!);
        if (!isShared) continue;
        moves++;
        raids += has(nearer, to) ^ 1;
        blocks += Number((beside[to]! & ~(1 << seat)) !== 0);
        openMoves += has(threeExits, to);
        inReach += fish[to]!;
      }
    }
    const at = contender * feature.COUNTS;
    counts[at + feature.MOVES] = moves;
    counts[at + feature.RAIDS] = raids;
    counts[at + feature.BLOCKS] = blocks;
    counts[at + feature.OPEN_MOVES] = openMoves;
    if (contenders.roams[contender] === 0) return;
    const sums = seat * feature.AMOUNTS;
    amounts[sums + feature.FISH_IN_REACH]! += inReach;
    amounts[sums + feature.CATCHES]! += bestCatch;
    amounts[sums + feature.BEST_CATCH] = Math.max(amounts[sums + feature.BEST_CATCH]!, bestCatch);
  }

  /** Also leaves the contender's exits to shared tiles in `room`. */
  private measureExits(contender: number): void {
    const { exits, floeAt, twoExits, layout } = this.floes;
    const seat = contenders.seat[contender]!;
    const cell = contenders.cell[contender]!;
    let largest: Floe | undefined;
    let threats = 0;
    let openExits = 0;
    let fish = 0;
    layout.clear(this.room);
    for (let ways = exits[cell]!; ways !== 0; ways &= ways - 1) {
      const exit = cell + this.kernel.grid.steps[lowestBit(ways)]!;
      if (!this.isShared(exit)) continue;
      if (!largest || isLarger(floeAt[exit]!, largest)) largest = floeAt[exit];
      threats += has(this.threatened[seat]!, exit);
      openExits += has(twoExits, exit);
      fish += this.kernel.fish[exit]!;
      add(this.room, exit);
    }
    contenders.floeTiles[contender] = largest!.tiles;
    contenders.floeFish[contender] = largest!.fish;
    contenders.floeCrowd[contender] = largest!.crowd;
    const at = contender * feature.COUNTS;
    counts[at + feature.SHAPE] = SHAPE[exits[cell]!]!;
    counts[at + feature.THREATS] = threats;
    counts[at + feature.OPEN_EXITS] = openExits;
    amounts[seat * feature.AMOUNTS + feature.FISH_BESIDE]! += fish & contenders.roams[contender]!;
  }

  private measureRoom(contender: number): void {
    const { room } = this;
    const { layout, shared } = this.floes;
    const seat = contenders.seat[contender]!;
    let tiles = 0;
    let ownTiles = 0;
    let threatened = 0;
    let fish = 0;
    layout.spread(room, shared);
    for (let word = 0; word < layout.words; word++) {
      if (room[word] === 0) continue;
      const own = room[word]! & this.nearer[seat]![word]!;
      tiles += bitsIn(room[word]!);
      ownTiles += bitsIn(own);
      threatened += bitsIn(room[word]! & this.threatened[seat]![word]!);
      fish += layout.fishIn(word, own);
    }
    const at = contender * feature.COUNTS;
    counts[at + feature.ROOM] = tiles;
    counts[at + feature.OWN_ROOM] = ownTiles;
    counts[at + feature.THREATENED_ROOM] = threatened;
    amounts[seat * feature.AMOUNTS + feature.FISH_IN_ROOM]! += fish & contenders.roams[contender]!;
  }
}

function isLarger(floe: Floe, other: Floe): boolean {
  return (floe.fish - other.fish || floe.tiles - other.tiles || floe.crowd - other.crowd) > 0;
}
