import { average, handicap, type HandicapOptions } from './averages.js';
import type { EnteringAverage } from './entry.js';
import { seriesOf, sum, type Series } from './season.js';
import type { Tally } from './statistics.js';
import type { BowlerStanding, Standing } from './table.js';
import { teamNights } from './team-games.js';

/** What a league keeps of a team. */
export interface Team {
  readonly name: string;
  /** The games that count. */
  games: number;
  /** See `packTeamGame`. A game that is left out keeps its place here, with no pins. */
  readonly bowled: number[];
}

/** What a league keeps of a bowler. */
export interface Bowler {
  readonly name: string;
  readonly index: number;
  /** See `packGame`. */
  readonly games: number[];
  readonly teams: Set<string>;
  readonly tally: Tally;
  entering: EnteringAverage | undefined;
}

const TREND_LENGTH = 12;

const highest = (numbers: readonly number[]) => numbers.reduce((a, b) => Math.max(a, b));

/** A standing before it has its rank, and the exact average that will decide it. */
interface Contender<Line> {
  readonly line: Line;
  readonly merit: number;
}

function ranked<Line extends Omit<Standing, 'rank'>>(
  contenders: Contender<Line>[],
  minGames: number,
): (Line & Pick<Standing, 'rank'>)[] {
  const qualifies = ({ line }: Contender<Line>) => Number(line.games >= minGames);
  const byName = new Intl.Collator('en', { numeric: true });
  contenders.sort(
    (a, b) =>
      qualifies(b) - qualifies(a) || b.merit - a.merit || byName.compare(a.line.name, b.line.name),
  );
  let rank = 0;
  return contenders.map((contender, i) => {
    if (contender.merit !== contenders[i - 1]?.merit) rank = i + 1;
    return { rank: qualifies(contender) ? rank : null, ...contender.line };
  });
}

function teamContender({ name, games, bowled }: Team) {
  const nights = teamNights(bowled);
  const series = nights.map(sum);
  const pins = sum(series);
  const line = {
    name,
    games,
    pins,
    average: average(pins, games),
    highGame: highest(nights.map(highest)),
    highSeries: highest(series),
  };
  return { line, merit: pins / games };
}

export function teamStandings(teams: readonly Team[], minGames: number): Standing[] {
  return ranked(teams.filter(({ games }) => games > 0).map(teamContender), minGames);
}

function bowlerContender(bowler: Bowler, nights: readonly string[], formula: HandicapOptions) {
  let pins = 0;
  const high = { highGame: 0, highSeries: 0, highGameWithHandicap: 0, highSeriesWithHandicap: 0 };
  const recent: Series[] = [];
  for (const series of seriesOf(bowler, nights, formula)) {
    const best = highest(series.games);
    pins += series.scratch;
    high.highGame = Math.max(high.highGame, best);
    high.highSeries = Math.max(high.highSeries, series.scratch);
    high.highGameWithHandicap = Math.max(high.highGameWithHandicap, best + series.handicap);
    high.highSeriesWithHandicap = Math.max(high.highSeriesWithHandicap, series.total);
    if (recent.push(series) > TREND_LENGTH) recent.shift();
  }
  const latest = recent.at(-1)!;
  const games = bowler.games.length;
  const line = {
    name: bowler.name,
    teams: [...bowler.teams],
    games,
    pins,
    average: latest.average,
    handicap: handicap(latest.average, formula),
    ...high,
    latest,
    trend:
      recent.length === 1
        ? latest.games.slice(-TREND_LENGTH)
        : recent.map((night) => average(night.scratch, night.games.length)),
    statistics: bowler.tally.statistics(),
  };
  const { average: carried = 0, games: carriedGames = 0 } = bowler.entering ?? {};
  return { line, merit: (pins + carried * carriedGames) / (games + carriedGames) };
}

export function bowlerStandings(
  bowlers: readonly Bowler[],
  nights: readonly string[],
  formula: HandicapOptions,
  minGames: number,
): BowlerStanding[] {
  return ranked(
    bowlers
      .filter(({ games }) => games.length > 0)
      .map((bowler) => bowlerContender(bowler, nights, formula)),
    minGames,
  );
}
