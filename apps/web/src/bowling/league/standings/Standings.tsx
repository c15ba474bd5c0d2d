import {
  describeRules,
  formatSeason,
  formatStandings,
  standings,
  type TeamStanding,
} from '@games/bowling/league';
import { CalendarDays, Download, FileText, Pencil } from 'lucide-react';
import { useMemo } from 'react';
import { Button, download, LinkButton, Notice, StorageNotice } from '../../../shell/index.js';
import { seasonAddress } from '../addresses.js';
import { ImportScores } from '../files/ImportScores.js';
import { seasonFormat } from '../format.js';
import type { OpenSeason } from '../open-season.js';
import { fileNameOf, weekToEnter } from '../weeks.js';

/** A season's first page: the table by points, and what there is to do next. */
export function Standings({ league }: { league: OpenSeason }) {
  const { season, state } = league;
  const { id } = season;
  const all = useMemo(() => standings(season), [season]);
  const { teams, parts, through, weeks, outstanding, doubts } = all;

  if (teams.length === 0) {
    return (
      <div className="empty stack">
        <h2>No teams yet</h2>
        <p>Start with the roster. A file of scores also brings its teams, bowlers and matches.</p>
        <div className="row">
          <LinkButton variant="primary" href={seasonAddress('roster', id)}>
            Go to the roster
          </LinkButton>
          <ImportScores league={league} />
        </div>
      </div>
    );
  }

  const next = weekToEnter(state);
  const { finished } = seasonFormat.summarize(season);
  return (
    <>
      {/* Every page of a finished season has this notice in its header. */}
      {!finished && <StorageNotice />}
      <div className="row league-heading">
        <h2>{through === 0 ? 'Before week 1' : `After week ${through} of ${weeks}`}</h2>
        {weeks > 0 && !finished ? (
          <LinkButton variant="primary" icon={Pencil} href={seasonAddress('scores', id, next)}>
            Enter week {next}
          </LinkButton>
        ) : (
          <LinkButton icon={CalendarDays} href={seasonAddress('schedule', id)}>
            {finished ? 'Add weeks' : 'Make the schedule'}
          </LinkButton>
        )}
        <LinkButton icon={FileText} href={seasonAddress('weekly-sheet', id)}>
          Weekly sheet
        </LinkButton>
      </div>
      {doubts.length > 0 && <Notice>{doubts.join(' ')}</Notice>}
      {outstanding.length > 0 && (
        <Notice>
          <strong>Still to be bowled or entered</strong>
          <ul className="league-outstanding">
            {outstanding.map(({ week, teams }, index) => (
              <li key={index}>
                <a href={seasonAddress('scores', id, week)}>
                  Week {week}: {teams.join(' v ')}
                </a>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <div className="league-tables">
        {parts.length > 1 &&
          parts
            .toReversed()
            .map(({ from, to, teams }) => (
              <Table key={from} title={`Weeks ${from} to ${to}`} teams={teams} />
            ))}
        <Table title="Whole season" teams={teams} isAlone={parts.length < 2} />
      </div>
      <p className="hint">{describeRules(state.rules)}</p>
      <div className="row league-files">
        <Button
          icon={Download}
          onClick={() => download(fileNameOf(state, 'json'), formatSeason(season))}
        >
          Download the season
        </Button>
        <Button
          icon={Download}
          onClick={() =>
            download(fileNameOf(state, 'csv', through), formatStandings(season), 'text/csv')
          }
        >
          Export CSV
        </Button>
      </div>
    </>
  );
}

function Table(props: { title: string; teams: readonly TeamStanding[]; isAlone?: boolean }) {
  const { title, teams, isAlone = false } = props;
  return (
    <div className="card bowl-league">
      <table className="bowl-table">
        <caption className={isAlone ? 'sr-only' : undefined}>{title}</caption>
        <thead>
          <tr>
            <th>Team</th>
            <th>Points</th>
            <th>Lost</th>
            <th className="league-roomy">Average</th>
            <th className="league-roomy">High game</th>
            <th className="league-roomy">High series</th>
            <th>Pins</th>
          </tr>
        </thead>
        <tbody>
          {teams.map((team) => (
            <tr key={team.name}>
              <th scope="row">
                <span className="bowl-rank">{team.rank}</span> {team.name}
              </th>
              <td>
                <strong>{team.points}</strong>
              </td>
              <td>{team.lost}</td>
              <td className="league-roomy">{team.average}</td>
              <td className="league-roomy">{team.highGame}</td>
              <td className="league-roomy">{team.highSeries}</td>
              <td>{team.pins.toLocaleString('en')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
