import { chart, formatChance, type Cell, type View } from '@games/battleship';
import {
  advise as adviseOn,
  type Advice as EngineAdvice,
  type Habits,
  type Level,
} from '@games/battleship/ai';
import { roomLeft, sideBySide, widthOf } from '../shell/layout.js';
import type { Style } from '../shell/terminal.js';
import { drawPanel } from './draw.js';

const GAP = 4;

/** The odds after some shots, and where to shoot next: nowhere once the fleet is sunk. */
export interface Advice extends EngineAdvice {
  readonly view: View;
  readonly byHabits: boolean;
}

export interface AdviceOptions {
  readonly level: Level;
  readonly seed?: number;
  /** The budget for counting layouts. */
  readonly work?: number;
  /** How many cells to advise. */
  readonly salvo?: number;
}

/** The same shots get the same advice, unless a seed asks for another. */
export function advise(
  view: View,
  { level, seed = 0, work, salvo }: AdviceOptions,
  habits?: Habits,
): Advice {
  const advice = adviseOn(view, { level, seed, work, habits, count: salvo });
  return { view, ...advice, byHabits: habits !== undefined };
}

/** The advice in one line. */
export function describeAdvice({ view, odds, aim }: Advice): string {
  if (aim.length === 0) return `The whole fleet is sunk, in ${view.shots.length} shots.`;
  return `Shoot at ${aim.map((cell) => `${cell} (${formatChance(odds.cells[cell]!)}%)`).join(', ')}`;
}

function describeCount({ odds, byHabits }: Advice): string[] {
  const { exact, method, layouts, error } = odds;
  if (byHabits) return ['Estimated from habits.', '--no-habits counts them.'];
  if (method === 'estimated') return ['These odds are an estimate.', 'More --work may count them.'];
  const count = layouts.toLocaleString(
    'en',
    exact || layouts < 1000
      ? { maximumFractionDigits: 0 }
      : { notation: 'scientific', maximumSignificantDigits: 2 },
  );
  const noun = layouts === 1 ? 'layout fits' : 'layouts fit';
  if (exact) return [`${count} ${noun}.`, 'The odds are exact.'];
  return [`About ${count.toLowerCase()} ${noun}.`, `Sampled: ±${(100 * error).toFixed(1)} points.`];
}

/** The heat map with its key, and the advice below. A map too large shows the part near `look`. */
export function drawAdvice(advice: Advice, style: Style, look?: Cell): string[] {
  const { colors, columns } = style;
  const { view, odds, aim } = advice;
  const key = ['[ ] advised', ' !! certain', '  · impossible', '  o miss', '  X hit', '  # sunk'];
  if (!view.rules.touching) key.push('  ~ known water');
  const notes = ['', ...describeCount(advice), '', ...key.map(colors.dim)];
  const below = [colors.dim(advice.reason ?? ''), colors.bold(describeAdvice(advice))];
  const map = drawPanel(
    {
      title: 'Chance of a ship, in percent',
      chart: chart(view, { odds: odds.cells }),
      picked: aim,
      focus: look ?? aim[0] ?? view.shots.at(-1)?.at,
    },
    roomLeft(style, below, GAP + Math.max(...notes.map(widthOf))),
  );
  return [...sideBySide([map, notes], { columns, gap: GAP }), ...below];
}
