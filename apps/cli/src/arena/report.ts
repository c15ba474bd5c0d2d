/** The parts that the arena's tables and its JSON share. */
import { shorten, table, widthOf } from '../shell/layout.js';
import type { Style } from '../shell/terminal.js';
import type { ArenaGame } from './arena-game.js';
import type { Tally } from './tally.js';

/** An entrant's totals, as the last line of `--json` has them. */
export function totalsOf(name: string, tally: Tally, game: ArenaGame) {
  const { wins, draws, losses, removed, score } = tally;
  return { name, wins, draws, losses, removed, score, [game.points.meanKey]: tally.meanPoints };
}

/** Names cut to a width. Where two would then look alike, the start that they share is cut instead. */
export function labelsOf(names: readonly string[], width: number): string[] {
  const cut = names.map((name) => shorten(name, width));
  return names.map((name, i) => {
    const twins = names.filter((other, j) => cut[j] === cut[i] && other !== name);
    if (twins.length === 0) return cut[i]!;
    let shared = 0;
    while (shared < name.length && twins.every((twin) => twin[shared] === name[shared])) shared++;
    const word = /[^\s/\\]{0,6}$/u.exec(name.slice(0, shared))![0];
    return shorten(`…${word}${name.slice(shared)}`, width);
  });
}

export const COUNT_HEADINGS = ['Won', 'Drew', 'Lost', 'Score'];

/** The cells under `COUNT_HEADINGS`. */
export function countCells({ wins, draws, losses, score }: Tally): string[] {
  return [...[wins, draws, losses].map(String), `${(100 * score).toFixed(1)}%`];
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${value}`;
}

const SHORTEST_LABEL = 16;

/** A table with a row of figures for each name. The names get the room that the figures leave. */
export function drawRows(
  headings: readonly string[],
  rows: readonly {
    readonly place?: string;
    readonly name: string;
    readonly cells: readonly string[];
  }[],
  { colors, columns }: Style,
): string[] {
  const isPlaced = rows.some(({ place }) => place !== undefined);
  const align = [
    ...(isPlaced ? ['right' as const] : []),
    'left' as const,
    ...headings.map(() => 'right' as const),
  ];
  const draw = (title: string, labels: readonly string[]) =>
    table(
      [
        ['#', title, ...headings].map(colors.bold),
        ...rows.map(({ place = '', cells }, i) => [place, labels[i] ?? '', ...cells]),
      ].map((row) => row.slice(isPlaced ? 0 : 1)),
      { align },
    );
  const room = Math.max(SHORTEST_LABEL, columns - widthOf(draw('', [])[0]!));
  return draw(
    'Player',
    labelsOf(
      rows.map(({ name }) => name),
      room,
    ),
  );
}

/** A line for each entrant that forfeited games. */
export function drawRemovals(entries: readonly { name: string; tally: Tally }[]): string[] {
  return entries
    .filter(({ tally }) => tally.removed > 0)
    .map(({ name, tally }) => `${name} was removed from ${tally.removed} of the games.`);
}
