import { byName } from '../names.js';
import type { Bests, High, HighLists, Highs, LineResult, Side, WeekResult } from './results.js';

const SHOWN = 3;

const NONE: Bests = {
  highGame: 0,
  highSeries: 0,
  highGameWithHandicap: 0,
  highSeriesWithHandicap: 0,
};

/** The best games and series of teams, or of bowlers. */
class BestsByName {
  readonly #all = new Map<string, { -readonly [Kind in keyof Bests]: number }>();

  /** Takes the games of one series. */
  add(
    name: string,
    games: readonly { readonly scratch: number; readonly handicap: number }[],
  ): void {
    let bests = this.#all.get(name);
    if (!bests) this.#all.set(name, (bests = { ...NONE }));
    let [series, withHandicap] = [0, 0];
    for (const { scratch, handicap } of games) {
      bests.highGame = Math.max(bests.highGame, scratch);
      bests.highGameWithHandicap = Math.max(bests.highGameWithHandicap, scratch + handicap);
      series += scratch;
      withHandicap += scratch + handicap;
    }
    bests.highSeries = Math.max(bests.highSeries, series);
    bests.highSeriesWithHandicap = Math.max(bests.highSeriesWithHandicap, withHandicap);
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

/** A week's sides by team. A team that met several opponents has several. */
export function sidesByTeam({ matches, unmatched }: WeekResult): Map<string, Side[]> {
  const byTeam = new Map<string, Side[]>();
  for (const side of [...matches.flatMap(({ sides }) => sides), ...unmatched])
    if (!byTeam.get(side.team)?.push(side)) byTeam.set(side.team, [side]);
  return byTeam;
}

/** The bests of some weeks. A series is all of a week's games for one team. */
export class BestScores {
  readonly teams = new BestsByName();
  readonly bowlers = new BestsByName();

  constructor(weeks: readonly WeekResult[]) {
    for (const week of weeks) {
      for (const [team, sides] of sidesByTeam(week)) {
        this.teams.add(
          team,
          sides.length === 1 ? sides[0]!.games : sides.flatMap(({ games }) => games),
        );
        this.#addLines(sides[0]!.lines);
      }
    }
  }

  #addLines(lines: readonly LineResult[]): void {
    const byBowler = new Map<string, { scratch: number; handicap: number }[]>();
    for (const { bowler, games, handicap } of lines) {
      if (bowler === null) continue;
      const own = byBowler.get(bowler) ?? [];
      byBowler.set(bowler, own);
      for (const game of games)
        if (game?.unbowled === null) own.push({ scratch: game.pins, handicap });
    }
    for (const [bowler, games] of byBowler) this.bowlers.add(bowler, games);
  }

  highs(): Highs {
    return { teams: this.teams.lists(), bowlers: this.bowlers.lists() };
  }
}
