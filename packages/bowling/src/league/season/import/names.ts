// Which team or bowler of a season a name in a file means.
import type { Labels } from '../../entry.js';
import { nameKey, namesake } from '../../names.js';
import { byAnyName } from '../present-name.js';
import type { Bowler, SeasonState, Team } from '../state.js';

export class SeasonNames {
  readonly #teams: Map<string, Team[]>;
  readonly #bowlers: Map<string, Bowler[]>;

  constructor({ teams, bowlers }: Pick<SeasonState, 'teams' | 'bowlers'>) {
    this.#teams = byAnyName(teams);
    // On a roster, namesakes are "Ann Lee (Owls)" and "Ann Lee (Larks)".
    this.#bowlers = byAnyName(bowlers, ({ name }) => [name, name.replace(/ \([^()]*\)$/, '')]);
  }

  /** A team's name in the season, or as it is written if the team is new. */
  team(name: string): string {
    return this.#teams.get(nameKey(name))?.[0]!.name ?? name;
  }

  /** The bowlers whom a row may mean: one, none if the bowler is new, or namesakes that it does not tell apart. */
  bowlers(name: string, { bowlerId, team }: Labels): readonly Bowler[] {
    const all = this.#bowlers.get(nameKey(name)) ?? [];
    const hasId = ({ id }: Bowler) => id !== undefined && bowlerId !== undefined;
    const byId = all.filter(
      (bowler) => hasId(bowler) && nameKey(bowler.id!) === nameKey(bowlerId!),
    );
    if (byId.length > 0) return byId;
    const byTeam = all.filter((bowler) => team !== undefined && bowler.team === team);
    // Another ID alone may be a row's number. With another team as well, it is another bowler.
    return byTeam.length > 0 ? byTeam : all.filter((bowler) => !hasId(bowler));
  }

  /** What to call a bowler who is new, but may have the name of one who is not. */
  newName(name: string, mark: string | undefined): string {
    return mark !== undefined && this.#bowlers.has(nameKey(name)) ? namesake(name, mark) : name;
  }
}
