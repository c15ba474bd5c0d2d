import type { Writable } from '../../checks.js';
import { byName } from '../names.js';
import type { Bests, High, HighLists, LineResult, Side } from './results.js';

const SHOWN = 3;

const NONE: Bests = {
  highGame: 0,
  highSeries: 0,
  highGameWithHandicap: 0,
  highSeriesWithHandicap: 0,
};

type Rising = Writable<Bests>;

function addGame(bests: Rising, scratch: number, total: number): void {
  bests.highGame = Math.max(bests.highGame, scratch);
  bests.highGameWithHandicap = Math.max(bests.highGameWithHandicap, total);
}

function addSeries(bests: Rising, scratch: number, total: number): void {
  bests.highSeries = Math.max(bests.highSeries, scratch);
  bests.highSeriesWithHandicap = Math.max(bests.highSeriesWithHandicap, total);
}

/** The best games and series of teams, or of bowlers. A series is all of a week's games for one team. */
export class BestScores {
  readonly #all = new Map<string, Rising>();

  addTeam(team: string, sides: readonly Side[]): void {
    const bests = this.#own(team);
    let scratch = 0;
    let total = 0;
    for (const side of sides) {
      for (const game of side.games) addGame(bests, game.scratch, game.total);
      scratch += side.scratch;
      total += side.total;
    }
    addSeries(bests, scratch, total);
  }

  /** Takes the games that were bowled in a line-up, where one bowler may have several lines. */
  addBowlers(lines: readonly LineResult[]): void {
    for (const { bowler } of lines) {
      if (bowler === null) continue;
      const bests = this.#own(bowler);
      let scratch = 0;
      let total = 0;
      for (const line of lines) {
        if (line.bowler !== bowler) continue;
        for (const game of line.games) {
          if (game?.unbowled !== null) continue;
          addGame(bests, game.pins, game.pins + line.handicap);
          scratch += game.pins;
          total += game.pins + line.handicap;
        }
      }
      addSeries(bests, scratch, total);
    }
  }

  #own(name: string): Rising {
    let bests = this.#all.get(name);
    if (!bests) this.#all.set(name, (bests = { ...NONE }));
    return bests;
  }

  of(name: string): Bests {
    return this.#all.get(name) ?? NONE;
  }

  lists(): HighLists {
    const top = (kind: keyof Bests): High[] => {
      const all = Array.from(this.#all, ([name, bests]) => ({ name, pins: bests[kind] }));
      const least = Math.max(1, all.sort((a, b) => b.pins - a.pins)[SHOWN - 1]?.pins ?? 0);
      return all
        .filter(({ pins }) => pins >= least)
        .sort((a, b) => b.pins - a.pins || byName(a.name, b.name));
    };
    return {
      highGame: top('highGame'),
      highSeries: top('highSeries'),
      highGameWithHandicap: top('highGameWithHandicap'),
      highSeriesWithHandicap: top('highSeriesWithHandicap'),
    };
  }
}
