// The rounds of a knock-out tournament. Playing a table is left to the caller.

/** A finished round. */
export interface Round<Entrant> {
  /** Who sat at each table, in the order of the seats. */
  readonly tables: readonly (readonly Entrant[])[];
  /** Who sat the round out and goes on: only where tables of two leave one over. */
  readonly bye: Entrant | undefined;
  /** Who goes on, in the order of entry. */
  readonly winners: readonly Entrant[];
}

/** A finished knock-out. */
export interface KnockOut<Entrant> {
  /** The rounds, from the first. */
  readonly rounds: readonly Round<Entrant>[];
  /** Who is left at the end: one, several who share the win, or nobody. */
  readonly winners: readonly Entrant[];
}

/** Plays all the tables of a round, and gives everyone who came first at one. */
export type PlayRound<Entrant> = (
  tables: readonly (readonly Entrant[])[],
) => PromiseLike<readonly Entrant[]> | readonly Entrant[];

/** Full tables in the order of entry. One left over takes a player from the last full table. */
function tablesOf<Entrant>(entrants: readonly Entrant[], seats: number): Entrant[][] {
  const tables: Entrant[][] = [];
  for (let first = 0; first < entrants.length;) {
    const size = entrants.length - first === seats + 1 ? seats - 1 : seats;
    tables.push(entrants.slice(first, (first += size)));
  }
  return tables;
}

/**
 * Plays rounds at tables of up to `seats`, until fewer than two are left, a round had one table, or
 * two rounds in a row had the same winners. No value may be in `entrants` twice.
 */
export async function knockOut<Entrant>(
  entrants: readonly Entrant[],
  seats: number,
  playRound: PlayRound<Entrant>,
): Promise<KnockOut<Entrant>> {
  const rounds: Round<Entrant>[] = [];
  let left = entrants;
  while (left.length > 1) {
    const isFresh = (entrant: Entrant) => rounds.every(({ bye }) => bye !== entrant);
    const isOneOver = seats === 2 && left.length % 2 === 1;
    const bye = isOneOver ? (left.findLast(isFresh) ?? left.at(-1)) : undefined;
    const tables = tablesOf(
      left.filter((entrant) => entrant !== bye),
      seats,
    );
    const first = new Set(await playRound(tables));
    const winners = left.filter((entrant) => first.has(entrant) || entrant === bye);
    const isRepeat = rounds.length > 0 && winners.length === left.length;
    const isFinal = tables.length === 1 && !isOneOver;
    rounds.push({ tables, bye, winners });
    left = winners;
    if (isRepeat || isFinal) break;
  }
  return { rounds, winners: left };
}
