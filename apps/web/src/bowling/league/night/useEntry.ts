import {
  changeSeason,
  replaySeason,
  type Season,
  type SeasonAction,
  type SeasonChange,
  type SeasonState,
} from '@games/bowling/league';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { attempt, notify } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import { lineupOf, readCell, scoresAction, withVacancies, type Row } from './rows.js';
import type { Lineups } from './useLineups.js';

/** A team's rows as they were typed. They hold for as long as its stored line-up is `stored`. */
interface Typing {
  readonly rows: readonly Row[];
  readonly stored: string;
  readonly isSaved: boolean;
}

type Typed = ReadonlyMap<string, Typing>;

const storedIn = (state: SeasonState, week: number, team: string) =>
  JSON.stringify(lineupOf(state, week, team) ?? null);

/** The action that stores what was typed, and the season after it. None if nothing would change. */
function stepFor(season: Season, week: number, typed: Typed, first: readonly SeasonChange[] = []) {
  const state = replaySeason(season);
  const scores = [...typed].flatMap(([team, { rows, isSaved }]) =>
    isSaved ? [] : scoresAction(state, week, team, rows),
  );
  if (scores.length === 0) return undefined;
  const after = changeSeason(season, { type: 'batch', actions: [...first, ...scores] });
  const isChanged = (team: string) =>
    storedIn(replaySeason(after), week, team) !== storedIn(state, week, team);
  const actions = [...first, ...scores.filter(({ team }) => isChanged(team))];
  const action: SeasonAction | undefined =
    actions.length > 1 ? { type: 'batch', actions } : actions[0];
  return action && { action, after };
}

/**
 * The typing in one match. A team's rows are stored as one step when the cursor leaves them, or
 * the page is left or hidden. Until then, `trial` is the season as it would be.
 */
export function useEntry(
  league: OpenSeason,
  lineups: Lineups,
  week: number,
  teams: readonly string[],
) {
  const { season, state } = league;
  const [all, setTyped] = useState<Typed>(new Map());
  const typed: Typed = useMemo(
    () => new Map([...all].filter(([team, { stored }]) => stored === storedIn(state, week, team))),
    [all, state, week],
  );
  const rowsFor = (team: string) => typed.get(team)?.rows ?? lineups.rowsIn(state, team);
  const withRows = (team: string, rows: readonly Row[]): Typed =>
    new Map(typed).set(team, { rows, stored: storedIn(state, week, team), isSaved: false });

  function store(typed: Typed, step: ReturnType<typeof stepFor>) {
    if (step && !league.apply(step.action)) return;
    const after = step ? replaySeason(step.after) : state;
    const saved = new Map(
      Array.from(typed, ([team, { rows }]) => [
        team,
        {
          rows: withVacancies(state, week, team, rows),
          stored: storedIn(after, week, team),
          isSaved: true,
        },
      ]),
    );
    lineups.keep(after, saved);
    setTyped(saved);
  }

  const { value: step, error: refusal } = useMemo(
    () => attempt(() => stepFor(season, week, typed)),
    [season, week, typed],
  );
  const save = () => step && store(typed, step);

  /** What is wrong with a team's first cell that is no score. */
  function slipIn(team: string): string | undefined {
    const slips = (typed.get(team)?.rows ?? []).flatMap((row) =>
      row.cells.flatMap((_, game) => {
        const { error } = readCell(row, game, state.rules);
        return error ? `${row.bowler ?? team}, game ${game + 1}: ${error}` : [];
      }),
    );
    return slips[0];
  }

  const onInterrupted = useEffectEvent(save);
  const onLeft = useEffectEvent(() => {
    save();
    const slip = refusal ?? teams.map(slipIn).find(Boolean);
    if (slip) notify(`Not saved in week ${week}. ${slip}`, 'error');
  });
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('pagehide', () => onInterrupted(), { signal });
    document.addEventListener('visibilitychange', () => onInterrupted(), { signal });
    // Safari leaves the cursor in its cell when a button such as Undo is tapped.
    const onPress = ({ target }: Event) =>
      (target as Element).closest('a, button') && onInterrupted();
    document.addEventListener('pointerdown', onPress, { signal });
    return () => {
      stop.abort();
      onLeft();
    };
  }, []);

  return {
    rowsFor,
    slipIn,
    refusal,
    trial: step?.after,
    save,
    /** Keeps rows while they are being typed. */
    type: (team: string, rows: readonly Row[]) => setTyped(withRows(team, rows)),
    /** Stores rows at once, after some other changes. Throws the engine's sentence if it cannot. */
    set(team: string, rows: readonly Row[], first?: readonly SeasonChange[]) {
      const next = withRows(team, rows);
      store(next, stepFor(season, week, next, first));
    },
  };
}

export type Entry = ReturnType<typeof useEntry>;
