import { standings, type WeekResult } from '@games/bowling/league';
import { useEffect, useState } from 'react';
import { isEqual, LinkButton, Notice } from '../../../shell/index.js';
import { seasonAddress } from '../addresses.js';
import { ImportScores } from '../files/ImportScores.js';
import type { OpenSeason } from '../open-season.js';
import { WeekPicker } from '../WeekPicker.js';
import { weekOptions, weekToEnter } from '../weeks.js';
import { sheetsOf } from './live-sheet.js';
import { Match } from './Match.js';
import { useLineups } from './useLineups.js';

/** The teams that share a card: those of a match, or one alone that has several matches or none. */
function cardsOf({ matches }: WeekResult, teams: readonly string[]): string[][] {
  const cards = matches.flatMap(({ sides, games }) =>
    games ? [] : [sides.map(({ team }) => team)],
  );
  const paired = new Set(cards.flat());
  return [...cards, ...teams.filter((team) => !paired.has(team)).map((team) => [team])];
}

/** All the scores of one week, on one screen. */
export function Night({ league, week: first }: { league: OpenSeason; week: number | undefined }) {
  const { season, state } = league;
  const [wanted, setWanted] = useState(first ?? weekToEnter(state));
  const week = Math.min(Math.max(wanted, 1), state.weeks.length);
  // A reload comes back to this week. A navigation would take the focus from the picker.
  useEffect(() => {
    if (week > 0) history.replaceState(history.state, '', seasonAddress('scores', season.id, week));
  }, [season.id, week]);

  if (week === 0) {
    return (
      <div className="empty stack">
        <h2>No weeks yet</h2>
        <p>Make a schedule, or take one from a file of scores.</p>
        <div className="row">
          <LinkButton variant="primary" href={seasonAddress('schedule', season.id)}>
            Go to the schedule
          </LinkButton>
          <ImportScores league={league} />
        </div>
      </div>
    );
  }
  return (
    <>
      <div className="row league-heading">
        <WeekPicker options={weekOptions(state)} week={week} onChange={setWanted} />
        <ImportScores league={league} week={week} />
      </div>
      <Week key={week} league={league} week={week} />
    </>
  );
}

/** The standings that a week starts from. Its own scores do not change them. */
function useStandingsBefore({ season, state }: OpenSeason, week: number) {
  const plan = { ...state.weeks[week - 1], lineups: [] };
  const basis = { ...state, weeks: [...state.weeks.slice(0, week - 1), plan] };
  const reckon = () => ({ basis, before: standings(season, { through: week - 1 }) });
  const [known, setKnown] = useState(reckon);
  if (!isEqual(known.basis, basis)) setKnown(reckon());
  return known.before;
}

function Week({ league, week }: { league: OpenSeason; week: number }) {
  const { season, state } = league;
  const before = useStandingsBefore(league, week);
  const lineups = useLineups(season.id, week);
  const sheets = sheetsOf(season, week);
  const { positionRound, matches } = state.weeks[week - 1]!;
  const teams = state.teams.map(({ name }) => name);

  return (
    <>
      <p className="hint">
        Type a score, <kbd>b</kbd> for an absent bowler or <kbd>v</kbd> for a vacancy, and press
        Enter. A name opens the choice of a substitute. It is all saved as you go.
      </p>
      {positionRound && matches.length === 0 && (
        <Notice>
          The standings pair this position round, and its first scores fix the pairs.{' '}
          {before.outstanding.length > 0 && 'Some earlier matches are not in those standings yet.'}
        </Notice>
      )}
      <div className="league-night">
        {cardsOf(before.nextWeek!, teams).map((teams) => (
          <Match
            key={teams.join('\n')}
            {...{ league, lineups, week, teams, sheets }}
            roster={before.bowlers}
          />
        ))}
      </div>
    </>
  );
}
