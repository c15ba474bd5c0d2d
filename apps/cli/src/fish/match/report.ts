import { shorten, table } from '../../shell/layout.js';
import { plain } from '../../shell/plain.js';
import type { Style } from '../../shell/terminal.js';
import type { Summary } from './tally.js';

const LONGEST_NAME = 16;
const HEADER = ['Player', 'Won', 'Drew', 'Lost', 'Score', 'Elo', '95% interval', 'Fish', 'Slowest'];

export function drawReport(summaries: readonly Summary[], { colors }: Style): string[] {
  const rows = summaries.map((summary) => [
    shorten(plain(summary.name), LONGEST_NAME),
    ...[summary.wins, summary.draws, summary.losses].map(String),
    `${(100 * summary.score).toFixed(1)}%`,
    signed(summary.elo, summary.score > 0 ? '+∞' : '-∞'),
    `${signed(summary.eloLow, '-∞')} to ${signed(summary.eloHigh, '+∞')}`,
    summary.meanFish.toFixed(1),
    `${summary.slowestMs} ms`,
  ]);
  const align = HEADER.map((_, column) => (column === 0 ? 'left' : 'right'));
  const removals = summaries
    .filter(({ removed }) => removed > 0)
    .map(({ name, removed }) => `${plain(name)} was removed from ${removed} of the games.`);
  return [...table([HEADER.map(colors.bold), ...rows], { align }), ...removals];
}

function signed(elo: number | null, infinite: string): string {
  return elo === null ? infinite : `${elo > 0 ? '+' : ''}${elo}`;
}
