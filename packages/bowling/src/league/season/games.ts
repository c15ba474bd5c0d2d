import type { GoodEntry, UnbowledEntry } from '../entry.js';
import { Progress } from './progress.js';
import type { WeekResult } from './results.js';
import { open, type Season } from './season.js';

/**
 * A season's scores as entries, with their handicaps and their blind and vacancy scores worked out.
 * They can go to `formatGames`, or to a table of averages.
 */
export function seasonGames(season: Season): (GoodEntry | UnbowledEntry)[] {
  const { state } = open(season);
  const { variant, handicap: formula } = state.rules;
  const entering = new Map(state.bowlers.map((bowler) => [bowler.name, bowler.entering]));
  const nameOf = (week: number, team: string, line: number) =>
    state.weeks[week - 1]!.lineups.find((lineup) => lineup.team === team)!.lines[line]?.bowler;
  const weeks: WeekResult[] = [];
  new Progress(state, state.weeks.length, (week) => weeks.push(week));
  return weeks.flatMap(({ week, date, matches, unmatched }) => {
    const sides = [
      ...matches.flatMap(({ sides }) =>
        sides.map((side, i) => ({ side, opponent: sides[1 - i]?.team ?? 'BYE' })),
      ),
      ...unmatched.map((side) => ({ side, opponent: undefined })),
    ];
    return sides.flatMap(({ side: { team, lane, lines, games: played }, opponent }) =>
      lines.flatMap(({ bowler, position, handicap, games }, i) =>
        played.flatMap(({ number }) => {
          const game = games[number - 1];
          if (!game) return [];
          return {
            bowler: nameOf(week, team, i) ?? (game.unbowled === 'blind' ? 'Absent' : 'Vacant'),
            team,
            opponent,
            lane: lane ?? undefined,
            position: position ?? undefined,
            night: String(week),
            date: date ?? undefined,
            gameNumber: number,
            handicap: formula ? handicap : undefined,
            variant,
            entering: bowler === null ? undefined : entering.get(bowler),
            total: game.pins,
            unbowled: game.unbowled ?? undefined,
          };
        }),
      ),
    );
  });
}
