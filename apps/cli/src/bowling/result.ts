import { describeResult, scoreboard, type State } from '@games/bowling';
import { statistics } from '@games/bowling/league';
import { plain } from '../shell/plain.js';
import type { Style } from '../shell/terminal.js';
import { drawTable, statisticsColumns } from './columns.js';
import { drawSheet } from './sheet.js';

/** A finished sheet, its verdict, and the figures of everyone who bowled to the end. */
export function drawResult(state: State, style: Style, forward = false): string[] {
  const rows = scoreboard(state)
    .bowlers.filter(({ card }) => card.complete)
    .map(({ name, card }) => ({ name, statistics: statistics([card]) }));
  const sheet = [
    ...drawSheet(state, style, { forward }),
    ...describeResult(state).map((sentence) => style.colors.bold(plain(sentence))),
  ];
  if (rows.length === 0) return sheet;
  const figures = drawTable<(typeof rows)[number]>(
    rows,
    [
      { title: 'Bowler', kind: 'name', cell: ({ name }) => name },
      ...statisticsColumns(({ made, chances }) => (chances === 0 ? null : `${made} of ${chances}`)),
    ],
    style,
  );
  return [...sheet, '', ...figures];
}
