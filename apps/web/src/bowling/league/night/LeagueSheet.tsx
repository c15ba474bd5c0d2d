import { replaySeason, weekResult, type Season } from '@games/bowling/league';
import type { SavedGame } from '@games/bowling/save';
import { useDeferredValue, useMemo } from 'react';
import {
  attempt,
  go,
  messageOf,
  notify,
  readable,
  storeSave,
  useSaves,
  type OpenGame,
} from '../../../shell/index.js';
import { SavedSheet } from '../../play/SavedSheet.js';
import type { MatchStanding } from '../../play/Teams.js';
import { seasonAddress, type LeagueGame } from '../addresses.js';
import { seasonFormat } from '../format.js';
import { boardIn, seasonOf, withSheet } from './live-sheet.js';
import { useLineups } from './useLineups.js';

const ELSEWHERE = 'The teams’ result needs their league, which cannot be found on this device.';

/** How the teams stand in a season that has the sheet's scores. */
function standingIn(season: Season, save: SavedGame, { week, game }: LeagueGame): MatchStanding {
  const state = replaySeason(season);
  const { teamSize } = state.rules;
  const board = boardIn(state, save);
  const { sides = [] } =
    weekResult(season, week).matches.find(
      ({ sides, games }) =>
        (games?.includes(game) ?? true) &&
        sides.some(({ team }) => board.teams.some(({ name }) => name === team)),
    ) ?? {};
  const teams = sides.map(({ team, games, lines, forfeit }) => ({
    name: team,
    total: games.find(({ number }) => number === game)?.total ?? 0,
    count: lines.filter(({ games }) => games[game - 1]).length,
    forfeit,
  }));
  const [best, other] = teams.toSorted((a, b) => b.total - a.total);
  if (!best) return { teams: [], note: `These teams have no match in week ${week}.` };
  const undecided = teams.map((team) => ({ ...team, winner: false }));
  const uneven = teams.find(({ count, forfeit }) => count !== teamSize && !forfeit);
  if (uneven) {
    const note = `${uneven.name} have ${uneven.count} of ${teamSize} scores. Put that right under the league’s Scores.`;
    return { teams: undecided, note };
  }
  const note = 'With the league’s handicaps, blinds and vacancies.';
  if (!board.over || !other || teams.some(({ forfeit }) => forfeit))
    return { teams: undecided, note };
  return {
    teams: teams.map((team) => ({ ...team, winner: team.total === best.total })),
    note,
    verdict:
      best.total === other.total
        ? `${best.name} and ${other.name} tie at ${best.total}.`
        : `${best.name} win by ${best.total} to ${other.total}.`,
  };
}

/** A week's line-ups, whatever the order in which they were entered. */
function scoresIn(season: Season, week: number): string {
  const { lineups } = replaySeason(season).weeks[week - 1]!;
  return lineups
    .map((lineup) => JSON.stringify(lineup))
    .sort()
    .join();
}

/** The sheet of a league's game. Only those present bowl on it, so the season scores the teams. */
export function LeagueSheet({ game, of }: { game: OpenGame<SavedGame>; of: LeagueGame }) {
  const seasons = useSaves('bowling', seasonFormat.route);
  const id = seasonOf(of, seasons);
  const { stored } = seasons.find(({ address }) => address === seasonAddress('season', id)) ?? {};
  const season = useMemo(() => stored && readable(seasonFormat, stored), [stored]);
  const { rowsIn } = useLineups(id, of.week);

  // A ball shows first, and the teams' totals follow.
  const save = useDeferredValue(game.save);
  const match = useMemo((): MatchStanding => {
    if (!season) return { teams: [], note: ELSEWHERE };
    const { value, error } = attempt(() =>
      standingIn(withSheet(season, rowsIn, save, of), save, of),
    );
    return value ?? { teams: [], note: error };
  }, [season, rowsIn, save, of]);

  function enter(season: Season) {
    try {
      const after = withSheet(season, rowsIn, game.save, of);
      if (scoresIn(after, of.week) !== scoresIn(season, of.week))
        storeSave(seasonFormat, { ...after, savedAt: new Date().toISOString() });
      go(seasonAddress('scores', id, of.week));
      notify(`Game ${of.game} is entered.`);
    } catch (error) {
      notify(messageOf(error), 'error');
    }
  }

  return (
    <SavedSheet
      game={game}
      match={match}
      next={season ? { label: 'Enter in the league', onSelect: () => enter(season) } : undefined}
    />
  );
}
