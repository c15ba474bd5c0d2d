import {
  weekResult,
  type MatchResult,
  type RosterLine,
  type Season,
  type WeekResult,
} from '@games/bowling/league';
import { Ellipsis } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { IconButton, Notice, useHandler } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import type { LiveSheet } from './live-sheet.js';
import { MatchDialog } from './MatchDialog.js';
import { PlaceDialog } from './PlaceDialog.js';
import { isPins } from './rows.js';
import { TeamScores } from './TeamScores.js';
import { useEntry } from './useEntry.js';
import type { Lineups } from './useLineups.js';

const statuses: Readonly<Record<MatchResult['status'], string>> = {
  pending: 'Still to bowl',
  partial: 'In progress',
  final: 'Final',
};

function describe(matches: readonly MatchResult[], team: string): string {
  const [match] = matches;
  if (!match) return 'No match, so no points';
  if (match.games) {
    const opponents = matches.map(({ sides }) => sides.find((side) => side.team !== team)?.team);
    return `Against ${opponents.map((name) => name ?? 'nobody').join(', ')}`;
  }
  const parts = [
    match.lanes && `Lanes ${match.lanes.join('–')}`,
    match.sides.length === 1 && 'Bye',
  ];
  return [...parts, statuses[match.status]].filter(Boolean).join(' · ');
}

/** Each week's result goes through all the weeks before it, so the matches share theirs. */
const results = new WeakMap<Season, WeekResult>();

function resultOf(season: Season, week: number): WeekResult {
  if (results.get(season)?.week !== week) results.set(season, weekResult(season, week));
  return results.get(season)!;
}

interface Props {
  league: OpenSeason;
  lineups: Lineups;
  week: number;
  teams: readonly string[];
  /** The averages and handicaps that the week starts with. */
  roster: readonly RosterLine[];
  /** The live sheets of the week. */
  sheets: readonly LiveSheet[];
}

/** The scores of the teams in a match, with their totals and points as they are typed. */
export function Match({ league, lineups, week, teams, roster, ...props }: Props) {
  const entry = useEntry(league, lineups, week, teams);
  const [open, setOpen] = useState<'match' | { team: string; index: number }>();
  const close = () => setOpen(undefined);
  const onType = useHandler(entry.type);
  const onLeave = useHandler(entry.save);
  const onPlace = useHandler((team: string, index: number) => setOpen({ team, index }));

  // A key or a tap shows first, and the totals follow.
  const result = resultOf(useDeferredValue(entry.trial ?? league.season), week);
  const matches = result.matches.filter(({ sides }) => sides.some(({ team }) => team === teams[0]));
  const sides = [...matches.flatMap(({ sides }) => sides), ...result.unmatched];
  const title = teams.join(' v ');
  const sheets = props.sheets.filter((sheet) => sheet.teams.some((team) => teams.includes(team)));
  const waiting = sheets.filter(({ game }) =>
    teams.every((team) => entry.rowsFor(team).every(({ cells }) => !isPins(cells[game - 1]))),
  );

  return (
    <section className="card league-match" aria-label={title} data-cluster>
      <div className="row">
        <h2 className="eyebrow">{describe(matches, teams[0]!)}</h2>
        <IconButton icon={Ellipsis} label={`More for ${title}`} onClick={() => setOpen('match')} />
      </div>
      <div className="league-sides">
        {teams.map((team) => (
          <TeamScores
            key={team}
            rules={league.state.rules}
            team={team}
            rows={entry.rowsFor(team)}
            slip={entry.slipIn(team)}
            sides={sides.filter((side) => side.team === team)}
            roster={roster}
            {...{ onType, onLeave, onPlace }}
          />
        ))}
      </div>
      {entry.refusal && <Notice tone="error">Not saved. {entry.refusal}</Notice>}
      {waiting.map(({ game, address }) => (
        <Notice key={address}>
          <a href={address}>Game {game} is on a live sheet</a>, and is not entered yet.
        </Notice>
      ))}
      {open === 'match' && (
        <MatchDialog
          league={league}
          week={week}
          rows={new Map(teams.map((team) => [team, entry.rowsFor(team)]))}
          roster={roster}
          sheets={sheets}
          onClose={close}
        />
      )}
      {typeof open === 'object' && entry.rowsFor(open.team)[open.index] && (
        <PlaceDialog state={league.state} entry={entry} {...open} onClose={close} />
      )}
    </section>
  );
}
