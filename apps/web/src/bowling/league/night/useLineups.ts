// A season stores only lines that have a score. Who is chosen to bowl, in which order and with what
// agreed handicap, waits beside it until the scores say the same.
import { presentName, type SeasonState } from '@games/bowling/league';
import { useCallback } from 'react';
import * as v from 'valibot';
import { isEqual, useSetting } from '../../../shell/index.js';
import { isBlank, rowsOf, type Row } from './rows.js';

const [name, number] = [v.optional(v.string()), v.optional(v.number())];
const placeSchema = v.object({
  bowler: name,
  placeholder: name,
  position: number,
  handicap: number,
  from: number,
});
const choicesSchema = v.array(
  v.object({
    week: v.number(),
    team: v.string(),
    teamSize: v.number(),
    places: v.array(placeSchema),
  }),
);

type Place = v.InferOutput<typeof placeSchema>;

const noChoices: v.InferOutput<typeof choicesSchema> = [];

const whoOf = ({ bowler, placeholder, position }: Place) => ({ bowler, placeholder, position });

const placeOf = (row: Row): Place => ({ ...whoOf(row), handicap: row.handicap });

/** The chosen places with the stored scores in them, unless the season has gone another way. */
function filled(chosen: readonly Place[], stored: readonly Row[], { bowlers }: SeasonState) {
  const places = chosen.map((place) =>
    place.bowler ? { ...place, bowler: presentName(bowlers, place.bowler) } : place,
  );
  const scored = stored.filter(({ cells }) => !cells.every(isBlank));
  const rows = places.map((place): Row => {
    const index = scored.findIndex((row) => isEqual(whoOf(row), whoOf(place)));
    if (index < 0) return { ...place, cells: stored[0]!.cells.map(() => '') };
    return { ...scored.splice(index, 1)[0]!, from: place.from };
  });
  // One may have been removed, or merged with another in the line-up.
  const names = places.flatMap(({ bowler }) => bowler ?? []);
  const areAllThere = bowlers.filter(({ name }) => names.includes(name)).length === names.length;
  return scored.length === 0 && areAllThere ? rows : undefined;
}

/** The line-ups of a season's week. */
export function useLineups(season: string, week: number) {
  const [choices, setChoices] = useSetting(`bowling/lineups/${season}`, choicesSchema, noChoices);

  /** A team's rows: those that were chosen for it, or else its usual ones. */
  const rowsIn = useCallback(
    (state: SeasonState, team: string): Row[] => {
      const usual = rowsOf(state, week, team);
      const choice = choices.find(
        (choice) => choice.week === week && presentName(state.teams, choice.team) === team,
      );
      if (choice?.teamSize !== state.rules.teamSize) return usual;
      return filled(choice.places, usual, state) ?? usual;
    },
    [choices, week],
  );

  /** Keeps what `state`, in which these teams' scores are stored, does not tell of their rows. */
  function keep(state: SeasonState, teams: ReadonlyMap<string, { rows: readonly Row[] }>): void {
    const others = choices.filter(
      (choice) => choice.week !== week || !teams.has(presentName(state.teams, choice.team)),
    );
    const own = [...teams].flatMap(([team, { rows }]) => {
      if (isEqual(rows.map(placeOf), rowsOf(state, week, team).map(placeOf))) return [];
      const places = rows.map((row) => ({ ...placeOf(row), from: row.from }));
      return { week, team, teamSize: state.rules.teamSize, places };
    });
    if (own.length > 0 || others.length < choices.length) setChoices([...others, ...own]);
  }

  return { rowsIn, keep };
}

export type Lineups = ReturnType<typeof useLineups>;
