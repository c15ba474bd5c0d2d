// What `standings` changes in a season besides its scores: the size of its teams, and forfeits.
import {
  changeSeason,
  replaySeason,
  usualLineup,
  usualRules,
  type Lineup,
  type RuleChanges,
  type Score,
  type Season,
} from '@games/bowling/league';
import type { Terminal } from '../shell/terminal.js';
import { note } from './league-notes.js';
import type { Forfeit } from './league-options.js';

const bowlersIn = ({ lines }: Lineup) =>
  lines.filter(({ games }) => games.some(Number.isInteger)).length;

const isUnbowled = (score: Score) => score !== null && typeof score !== 'number';

/** Points out a size that only blind and vacancy scores make up, since it may be one too many. */
function noteUnproven(season: Season, teamSize: number, terminal: Terminal): void {
  const lineups = replaySeason(season).weeks.flatMap(({ lineups }) => lineups);
  const isFull = ({ lines }: Lineup) =>
    lines.filter(({ games }) => !games.some(isUnbowled)).length >= teamSize ||
    (lines.length >= teamSize &&
      new Set(lines.flatMap((line) => line.position ?? [])).size === lines.length);
  if (lineups.some(isFull) || !lineups.some(bowlersIn)) return;
  note(
    `A team is taken to be ${teamSize}, but none has that many who bowl. If a blind or vacancy score is one too many, delete it or give "teamSize" in --rules.`,
    terminal,
  );
}

/** A season that is made from files has the line-ups that they have, unless its rules say otherwise. */
export function withUsualLineup(season: Season, given: RuleChanges, terminal: Terminal): Season {
  const { teamSize, games } = { ...usualLineup(season), ...given };
  if (given.teamSize === undefined) noteUnproven(season, teamSize, terminal);
  const { rules } = replaySeason(season);
  const isSame = teamSize === rules.teamSize && games === rules.games;
  return isSame ? season : changeSeason(season, { type: 'league', rules: { teamSize, games } });
}

function hasFullNight(season: Season): boolean {
  const { weeks, teams } = replaySeason(season);
  return weeks.some(({ lineups }) => 2 * lineups.filter(bowlersIn).length > teams.length);
}

/** A stored season that was left with the usual `teamSize` takes that of its first night. */
export function withFirstNight(
  before: Season,
  season: Season,
  given: RuleChanges,
  terminal: Terminal,
): Season {
  const usual = usualRules.teamSize;
  const isOpen = given.teamSize === undefined && replaySeason(season).rules.teamSize === usual;
  if (!isOpen || hasFullNight(before) || !hasFullNight(season)) return season;
  const { teamSize } = usualLineup(season);
  noteUnproven(season, teamSize, terminal);
  if (teamSize === usual) return season;
  note(
    `A team is now ${teamSize}, as in these scores. "teamSize" in --rules overrules that.`,
    terminal,
  );
  return changeSeason(season, { type: 'league', rules: { teamSize } });
}

/** Records a forfeit, or takes it back. Any scores that the team has in that week stay. */
export function withForfeit(season: Season, { week, team }: Forfeit, forfeit: boolean): Season {
  const change = { type: 'scores', week, team } as const;
  const lineupsOf = (of: Season) => replaySeason(of).weeks[week - 1]!.lineups;
  // The season knows which team a spelling means: its line-up is the one that this changes.
  const others = new Set(
    lineupsOf(changeSeason(season, { ...change, lines: [] })).map(({ team }) => team),
  );
  const own = lineupsOf(season).find(({ team }) => !others.has(team));
  if ((own?.forfeit ?? false) === forfeit) return season;
  return changeSeason(season, { ...change, lines: own?.lines ?? [], forfeit });
}
