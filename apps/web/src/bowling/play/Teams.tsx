import type { State, TeamResult } from '@games/bowling';
import { Crown } from 'lucide-react';

/** How the teams stand. In a league's game that takes more than the sheet: a blind has no line. */
export interface MatchStanding {
  readonly teams: readonly Pick<TeamResult, 'name' | 'total' | 'winner'>[];
  readonly note?: string;
  /** Who has won, as a sentence. */
  readonly verdict?: string | undefined;
}

/** The state to word or draw a result from. Where `match` scores the teams, it has none. */
export function ownResult(state: State, match: MatchStanding | undefined): State {
  if (!match) return state;
  return { ...state, seats: state.seats.map(({ name, handicap = 0 }) => ({ name, handicap })) };
}

/** Each team's total, handicaps included. */
export function Teams({ teams, note }: MatchStanding) {
  return (
    <>
      {teams.length > 0 && (
        <dl className="bowl-teams">
          {teams.map(({ name, total, winner }) => (
            <div key={name}>
              <dt>
                {winner && <Crown className="bowl-crown" role="img" aria-label="Winner:" />}
                {name}
              </dt>
              <dd>{total}</dd>
            </div>
          ))}
        </dl>
      )}
      {note && <p className="hint bowl-teams-note">{note}</p>}
    </>
  );
}
