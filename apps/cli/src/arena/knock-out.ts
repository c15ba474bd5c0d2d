import { knockOut, type Round } from '@games/core';
import type { Style } from '../shell/terminal.js';
import type { Entrant } from './entrant.js';
import { Pairing } from './pairing.js';
import { COUNT_HEADINGS, countCells, drawRemovals, drawRows, totalsOf } from './report.js';
import type { Run } from './run.js';
import { Tally } from './tally.js';

/** Those with the best score at a table, among those that never forfeited there. */
function winnersOf({ entrants, tallies }: Pairing): Entrant[] {
  const scores = tallies.map(({ removed, scored }) => (removed > 0 ? -1 : scored));
  const best = Math.max(0, ...scores);
  // Among three opponents a score is a sum of sixths, which floats do not add exactly.
  return entrants.filter((_, i) => scores[i]! > best - 1e-6);
}

/** The course's knock-out, with `games` games at each table. */
export async function playKnockOut(
  run: Run,
  entrants: readonly Entrant[],
  games: number,
  style: Style,
): Promise<void> {
  const tallies = new Map(entrants.map((entrant) => [entrant, new Tally()]));
  let roundsBegun = 0;
  const played = await knockOut(entrants, run.game.host.seats.max, async (tables) => {
    const seed = run.seed + games * roundsBegun++;
    const pairings = tables.map(
      (table, i) => new Pairing(table, games, run.counted + 1 + i * games, seed),
    );
    await run.play(pairings, () => `Round ${roundsBegun}`);
    for (const pairing of pairings) {
      pairing.entrants.forEach((entrant, i) => tallies.get(entrant)!.absorb(pairing.tallies[i]!));
    }
    return run.isInterrupted ? [] : pairings.flatMap(winnersOf);
  });
  const rounds = run.isInterrupted ? played.rounds.slice(0, -1) : played.rounds;
  const winners = run.isInterrupted ? [] : played.winners;

  const ranked = entrants
    .map((entrant) => ({
      name: entrant.name,
      tally: tallies.get(entrant)!,
      roundsWon: rounds.filter((round) => round.winners.includes(entrant)).length,
    }))
    .sort((a, b) => b.roundsWon - a.roundsWon || b.tally.score - a.tally.score);
  const outcome = {
    players: ranked.map(({ name, tally, roundsWon }) => ({
      ...totalsOf(name, tally, run.game),
      roundsWon,
    })),
    rounds: rounds.map((round) => ({
      tables: round.tables.map(namesOf),
      bye: round.bye?.name,
      winners: namesOf(round.winners),
    })),
    winners: namesOf(winners),
  };
  const rows = ranked.map(({ name, tally, roundsWon }) => ({
    name,
    cells: [String(roundsWon), ...countCells(tally)],
  }));
  run.report(outcome, [
    ...rounds.flatMap(drawRound),
    '',
    ...drawRows(['Rounds', ...COUNT_HEADINGS], rows, style),
    ...drawRemovals(ranked),
    ...(run.isInterrupted ? [] : [style.colors.bold(describeWinners(winners))]),
  ]);
}

const namesOf = (entrants: readonly Entrant[]) => entrants.map(({ name }) => name);

function drawRound({ tables, bye, winners }: Round<Entrant>, index: number): string[] {
  const lines = tables.map((table) => {
    const first = namesOf(table.filter((entrant) => winners.includes(entrant)));
    return `  ${namesOf(table).join(', ')} → ${first.join(', ') || 'nobody'}`;
  });
  return [`Round ${index + 1}`, ...lines, ...(bye ? [`  ${bye.name} has a bye`] : [])];
}

function describeWinners(winners: readonly Entrant[]): string {
  const names = new Intl.ListFormat('en-GB').format(namesOf(winners));
  return `${names || 'Nobody'} ${winners.length > 1 ? 'share the win' : 'wins'}.`;
}
