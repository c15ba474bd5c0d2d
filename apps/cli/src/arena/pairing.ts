import type { Entrant } from './entrant.js';
import type { PlayedGame, SeatResult } from './leg.js';
import { Tally } from './tally.js';

/** Some entrants that play a number of games together. Its games are counted in their order. */
export class Pairing {
  readonly entrants: readonly Entrant[];
  readonly games: number;
  /** The number of its first game in the run, counted from 1. */
  readonly first: number;
  /** The seed of its first board. */
  readonly seed: number;
  readonly tallies: readonly Tally[];
  /** For each entrant, what the games so far have taught it. */
  readonly lessons: readonly unknown[][];
  /** How many of its games have been counted. */
  counted = 0;
  /** Games that finished before an earlier one did. */
  readonly #early = new Map<number, PlayedGame>();

  constructor(entrants: readonly Entrant[], games: number, first: number, seed: number) {
    this.entrants = entrants;
    this.games = games;
    this.first = first;
    this.seed = seed;
    this.tallies = entrants.map(() => new Tally());
    this.lessons = entrants.map(() => []);
  }

  /** Takes a finished game, to be counted when its turn comes. */
  receive(game: PlayedGame): void {
    this.#early.set(game.index, game);
  }

  /** The next game to count, if it has finished. */
  takeNext(): PlayedGame | undefined {
    const game = this.#early.get(this.counted);
    this.#early.delete(this.counted);
    return game;
  }

  count(results: readonly SeatResult[]): void {
    results.forEach((own, entrant) => {
      this.tallies[entrant]!.add(own, results.toSpliced(entrant, 1));
      if (own.lesson !== undefined) this.lessons[entrant]!.push(own.lesson);
    });
    this.counted++;
  }
}
