import { ranked } from '../ranks.js';
import { BestScores } from './bests.js';
import type { Side, TeamStanding, WeekResult } from './results.js';
import type { Team } from './state.js';

/** A week's sides by team. A team that met several opponents has several. */
export type SidesByTeam = ReadonlyMap<string, readonly Side[]>;

export function sidesByTeam({ matches, unmatched }: WeekResult): SidesByTeam {
  const byTeam = new Map<string, Side[]>();
  function add(sides: readonly Side[]): void {
    for (const side of sides) if (!byTeam.get(side.team)?.push(side)) byTeam.set(side.team, [side]);
  }
  for (const { sides } of matches) add(sides);
  add(unmatched);
  return byTeam;
}

/** The teams' points and pins, added up a week at a time. */
export class TeamTable {
  readonly bests = new BestScores();
  readonly #totals;

  constructor(teams: readonly Team[]) {
    this.#totals = new Map(
      teams.map(({ name }) => [
        name,
        { name, points: 0, lost: 0, pins: 0, pinsWithHandicap: 0, games: 0 },
      ]),
    );
  }

  add(week: SidesByTeam): void {
    for (const [team, sides] of week) {
      const total = this.#totals.get(team)!;
      this.bests.addTeam(team, sides);
      for (const side of sides) {
        total.points += side.points;
        total.lost += side.lost;
        total.pins += side.scratch;
        total.pinsWithHandicap += side.total;
        total.games += side.games.length;
      }
    }
  }

  /** By points, and then by pins. */
  standings(): TeamStanding[] {
    const order = ranked(
      [...this.#totals.values()],
      (a, b) => b.points - a.points || b.pins - a.pins,
    );
    return order.map(([{ name, points, lost, pins, pinsWithHandicap, games }, rank]) => {
      const share = points + lost > 0 ? points / (points + lost) : null;
      const average = games > 0 ? Math.floor(pins / games) : 0;
      return {
        rank,
        name,
        points,
        lost,
        share,
        pins,
        pinsWithHandicap,
        games,
        average,
        ...this.bests.of(name),
      };
    });
  }
}
