import type { MatchResult, RosterLine, WeekResult } from '@games/bowling/league';
import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { IconButton, Notice } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import { sheetsOf } from './live-sheet.js';
import { MatchDialog } from './MatchDialog.js';
import { PlaceDialog } from './PlaceDialog.js';
import { isPins } from './rows.js';
import { TeamScores } from './TeamScores.js';
import { useEntry } from './useEntry.js';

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

interface Props {
  league: OpenSeason;
  teams: readonly string[];
  /** The week as it is stored. */
  stored: WeekResult;
  /** The averages and handicaps that the week starts with. */
  roster: readonly RosterLine[];
}

/** The scores of the teams in a match, with their totals and points as they are typed. */
export function Match({ league, teams, stored, roster }: Props) {
  const { week } = stored;
  const entry = useEntry(league, week, teams);
  const [open, setOpen] = useState<'match' | { team: string; index: number }>();
  const close = () => setOpen(undefined);

  const result = entry.trial ?? stored;
  const sides = [...result.matches.flatMap(({ sides }) => sides), ...result.unmatched];
  const matches = result.matches.filter(({ sides }) => sides.some(({ team }) => team === teams[0]));
  const title = teams.join(' v ');
  const sheets = sheetsOf(league.season.id, week, teams);
  const waiting = sheets.filter(({ game }) =>
    teams.every((team) => entry.rowsFor(team).every(({ cells }) => !isPins(cells[game - 1]))),
  );

  return (
    <section className="card league-match" aria-label={title}>
      <div className="row">
        <h2 className="eyebrow">{describe(matches, teams[0]!)}</h2>
        <IconButton icon={Ellipsis} label={`More for ${title}`} onClick={() => setOpen('match')} />
      </div>
      <div className="league-sides">
        {teams.map((team) => (
          <TeamScores
            key={team}
            state={league.state}
            team={team}
            entry={entry}
            sides={sides.filter((side) => side.team === team)}
            roster={roster}
            onPlace={(index) => setOpen({ team, index })}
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
