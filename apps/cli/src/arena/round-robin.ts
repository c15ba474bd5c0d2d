import type { Style } from '../shell/terminal.js';
import type { Entrant } from './entrant.js';
import { Pairing } from './pairing.js';
import { rate } from './ratings.js';
import { COUNT_HEADINGS, countCells, drawRemovals, drawRows, signed, totalsOf } from './report.js';
import type { Run } from './run.js';
import { Tally } from './tally.js';

/** The columns that the cross-table keeps for the places and the names. */
const LABEL_COLUMNS = 24;

/** Every two entrants play `games` games, and all pairings get the same boards. */
export async function playRoundRobin(
  run: Run,
  entrants: readonly Entrant[],
  games: number,
  style: Style,
): Promise<void> {
  const pairs = entrants.flatMap((_, i) =>
    entrants.slice(i + 1).map((__, j) => [i, i + 1 + j] as const),
  );
  const pairings = pairs.map(
    ([i, j], n) => new Pairing([entrants[i]!, entrants[j]!], games, 1 + n * games, run.seed),
  );
  await run.play(pairings, () => `${run.counted} of ${pairings.length * games} games`);

  const against = entrants.map(() => entrants.map((): Tally | undefined => undefined));
  pairs.forEach(([i, j], n) => ([against[i]![j], against[j]![i]] = pairings[n]!.tallies));
  const ratings = rate(against.map((row) => row.map((tally) => tally?.scored ?? 0)));
  const ranked = entrants
    .map(({ name }, entrant) => {
      const tally = new Tally();
      for (const part of against[entrant]!) if (part) tally.absorb(part);
      return { name, entrant, tally, rating: ratings[entrant]! };
    })
    .sort((a, b) => b.rating.elo - a.rating.elo || b.tally.score - a.tally.score);
  const crossTable = ranked.map((own) =>
    ranked.map((other) => {
      const tally = against[own.entrant]![other.entrant];
      return tally?.games ? tally.scored : null;
    }),
  );

  const rows = ranked.map(({ name, tally, rating }, i) => ({
    place: String(i + 1),
    name,
    cells: [
      signed(rating.elo),
      `±${rating.eloError}`,
      ...countCells(tally),
      tally.meanPoints.toFixed(1),
    ],
  }));
  const players = ranked.map(({ name, tally, rating }, i) => ({
    ...totalsOf(name, tally, run.game),
    ...rating,
    against: crossTable[i],
  }));
  run.report({ players }, [
    ...drawRows(['Elo', '95%', ...COUNT_HEADINGS, run.game.points.title], rows, style),
    ...drawRemovals(ranked),
    ...drawCrossTable(rows, crossTable, games, style),
  ]);
}

/** The points that each row took from each column, in as many parts as the width calls for. */
function drawCrossTable(
  rows: readonly { place: string; name: string }[],
  crossTable: readonly (readonly (number | null)[])[],
  games: number,
  style: Style,
): string[] {
  const cells = crossTable.map((row) => row.map((points) => String(points ?? '·')));
  const widest = cells
    .flat()
    .reduce((most, { length }) => Math.max(most, length), String(rows.length).length);
  const across = Math.max(1, Math.floor((style.columns - LABEL_COLUMNS) / (widest + 2)));
  const lines = ['', `Points against each opponent, out of ${games}:`];
  for (let first = 0; first < rows.length; first += across) {
    const headings = rows.slice(first, first + across).map(({ place }) => place.padStart(widest));
    const part = rows.map((row, i) => ({ ...row, cells: cells[i]!.slice(first, first + across) }));
    lines.push(...(first > 0 ? [''] : []), ...drawRows(headings, part, style));
  }
  return lines;
}
