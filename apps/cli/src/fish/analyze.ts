import { formatAction, whoseTurn, type Action } from '@games/fish';
import { analyze, type Analysis } from '@games/fish/ai';
import { pad, shorten, table } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Output, Terminal } from '../shell/terminal.js';
import { budgetOf, type BudgetOptions } from '../arena/budget.js';
import { drawPosition, drawStatus } from './drawing.js';
import { readPosition, type PositionOptions } from './position.js';

export interface AnalyzeOptions extends PositionOptions, BudgetOptions {
  readonly depth?: number;
  readonly alternatives: number;
  readonly json?: boolean;
}

/** `games fish analyze`: the bot's view of a position, depth by depth. */
export async function analyzePosition(
  file: string,
  options: AnalyzeOptions,
  terminal: Terminal,
): Promise<void> {
  const { state, names } = await readPosition(file, options, terminal);
  const { depth, alternatives, json } = options;
  const { out } = terminal;
  const search = (onProgress: (analysis: Analysis) => void) =>
    analyze(state, { ...budgetOf(options), depth, alternatives, onProgress });
  if (json) {
    out.json({ ...search((analysis) => out.json({ ...analysis, final: false })), final: true });
    return;
  }
  out.line([...drawPosition(state, { names }, out), drawStatus(state, names, out)].join('\n'));
  if (!whoseTurn(state)) return;
  out.line(out.colors.dim('\ndepth  value  best line'));
  const result = search((analysis) => out.line(drawProgress(analysis, out)));
  const best = state.players.length > 2 ? 'if everybody plays their best' : 'with perfect play';
  const certainty = result.exact ? best : `by an estimate at depth ${result.depth}`;
  out.line(
    `\nBest: ${out.colors.bold(formatAction(result.action))}, ${drawLead(result.value)} fish ${certainty}`,
  );
  const finals = state.players.map(
    ({ color }, seat) => `${plain(names[color] ?? color)} ${result.forecast[seat]!.toFixed(1)}`,
  );
  out.line(`Likely final fish: ${finals.join(', ')}`);
  const others = result.alternatives.filter(({ action }) => !isSame(action, result.action));
  const rows = others.map(({ action, value }) => ['', formatAction(action), drawLead(value)]);
  if (rows.length > 0)
    out.line(['Alternatives:', ...table(rows, { align: ['left', 'left', 'right'] })].join('\n'));
}

function drawProgress({ depth, value, line }: Analysis, out: Output): string {
  const figures = `${pad(String(depth), 5, 'right')}${pad(drawLead(value), 7, 'right')}`;
  return shorten(`${figures}  ${line.map(formatAction).join(' ')}`, out.columns);
}

function drawLead(value: number): string {
  const rounded = Math.round(value * 10) / 10;
  return `${rounded > 0 ? '+' : ''}${(rounded + 0).toFixed(1)}`;
}

const isSame = (a: Action, b: Action) => formatAction(a) === formatAction(b);
