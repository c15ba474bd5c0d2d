/*
 * The sheet, with a line for each bowler:
 *
 *   ┌────────┬───┬───┬   ┬─────┬───┬─────┐
 *   │        │ 1 │ 2 │ … │ 10  │Hcp│Total│
 *   │ Ann    │ |X│7|/│   │X|8|1│ 12│ 179 │
 *   │ Owls   │ 20│ 39│   │ 167 │   │     │
 */
import { escapeXml } from '@games/core';
import { checkKeys, unexpected } from '../checks.js';
import type { ScoredBall } from '../scoring/ball.js';
import { boxesIn, FRAMES, type Rules } from '../scoring/rules.js';
import { scoreboard, type BowlerResult, type Result } from '../game/scoreboard.js';
import type { CardFrame } from '../scoring/scorecard.js';
import type { State } from '../game/state.js';
import { fit } from './text.js';

/** How to draw a sheet. */
export interface SheetOptions {
  /** The heading. The name of the rules by default. */
  readonly title?: string | undefined;
  /** Whether to show the forward count under the official one. */
  readonly forward?: boolean | undefined;
}

const MARGIN = 20;
const HEADING = 40;
const NUMBERS = 24;
const NAME = 210;
const FIGURE = 68;
const BOX = 28;
const NIGHT = 110;
const TEAM_LINE = 36;
const LONGEST_TITLE = 500;

const INK = '#1c1c28';
const FAINT = '#5a5a6a';
const SHADE = '#f1f1f4';
const RED = '#c0262d';
const GOLD = '#f2b01e';

/** Where the columns are. */
interface Layout {
  readonly frames: readonly { x: number; boxes: number }[];
  /** Where the frames end. */
  readonly end: number;
  readonly right: number;
  readonly lineHeight: number;
  readonly handicaps: boolean;
  readonly forward: boolean;
}

function layOut(rules: Rules, handicaps: boolean, forward: boolean): Layout {
  let end = MARGIN + NAME;
  const frames = Array.from({ length: FRAMES }, (_, i) => {
    const frame = { x: end, boxes: boxesIn(i + 1, rules) };
    end += frame.boxes * BOX;
    return frame;
  });
  const right = end + FIGURE * (handicaps ? 2 : 1);
  return { frames, end, right, lineHeight: forward ? 84 : 66, handicaps, forward };
}

const rect = (x: number, y: number, width: number, height: number, fill = 'none', stroke = 1.25) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" stroke="${INK}" stroke-width="${stroke}"/>`;

/** Text centred on a height. Not every renderer knows `dominant-baseline`. */
function text(x: number, y: number, size: number, words: string | number | null, style = '') {
  if (words === null) return '';
  return `<text x="${x}" y="${Math.round(y + size * 0.36)}" font-size="${size}"${style}>${escapeXml(String(words))}</text>`;
}

function label(x: number, y: number, width: number, size: number, words: string, style: string) {
  const fitted = fit(words, width, size);
  return text(x, y, fitted.size, fitted.text, ` text-anchor="start"${style}`);
}

const BOLD = ' font-weight="bold"';
const QUIET = ` fill="${FAINT}"`;

const crown = (x: number, y: number) =>
  `<path class="crown" transform="translate(${x} ${y})" d="M-10 8-12-6-5 0 0-9 5 0 12-6 10 8Z" fill="${GOLD}" stroke="${INK}" stroke-linejoin="round"><title>Winner</title></path>`;

function drawBall({ mark, split, foul }: ScoredBall, x: number, y: number): string {
  const style = (/^[X/]/.test(mark) ? BOLD : '') + (foul ? ` fill="${RED}"` : '');
  const circle = `<circle class="split" cx="${x}" cy="${y}" r="11" fill="none" stroke="${RED}" stroke-width="1.5"/>`;
  return (split ? circle : '') + text(x, y, mark.length > 2 ? 12 : 16, mark, style);
}

function drawFrame(frame: CardFrame, index: number, y: number, layout: Layout): string {
  const { x, boxes } = layout.frames[index]!;
  const width = boxes * BOX;
  // As on paper, the first ball has no box of its own, and a lone strike goes in the corner.
  const earnsFill = index === FRAMES - 1 && boxes === 3;
  const firstBox = frame.kind === 'strike' && !earnsFill ? boxes - 1 : 0;
  return [
    rect(x, y, width, layout.lineHeight),
    ...Array.from({ length: boxes - 1 }, (_, i) =>
      rect(x + (i + 1) * BOX, y, BOX, BOX, 'none', 0.6),
    ),
    ...frame.balls.map((ball, i) => drawBall(ball, x + (firstBox + i + 0.5) * BOX, y + BOX / 2)),
    text(x + width / 2, y + 47, 19, frame.runningTotal),
    layout.forward ? text(x + width / 2, y + 70, 13, frame.forwardTotal, QUIET) : '',
  ].join('');
}

/** A line's name, crown, handicap and total. */
function drawResult(
  result: Result & { team?: string },
  y: number,
  height: number,
  layout: Layout,
): string {
  const { end, right } = layout;
  const middle = y + height / 2;
  const room = NAME - 20 - (result.winner ? 30 : 0);
  const { team } = result;
  return [
    rect(MARGIN, y, right - MARGIN, height),
    label(MARGIN + 10, middle - (team === undefined ? 0 : 9), room, 17, result.name, BOLD),
    team === undefined ? '' : label(MARGIN + 10, middle + 12, room, 13, team, QUIET),
    result.winner ? crown(MARGIN + NAME - 22, middle) : '',
    layout.handicaps
      ? rect(end, y, FIGURE, height) + text(end + FIGURE / 2, middle, 17, result.handicap)
      : '',
    rect(right - FIGURE, y, FIGURE, height, SHADE),
    text(right - FIGURE / 2, middle, 21, result.total, BOLD),
  ].join('');
}

function drawBowler(bowler: BowlerResult, y: number, layout: Layout): string {
  const frames = bowler.card.frames.map((frame, index) => drawFrame(frame, index, y, layout));
  return `<g class="bowler">${drawResult(bowler, y, layout.lineHeight, layout)}${frames.join('')}</g>`;
}

function drawTeam(team: Result, y: number, layout: Layout): string {
  const { x, boxes } = layout.frames[FRAMES - 1]!;
  const scratch = layout.handicaps
    ? text(x + (boxes * BOX) / 2, y + TEAM_LINE / 2, 19, team.scratch)
    : '';
  return `<g class="team">${drawResult(team, y, TEAM_LINE, layout)}${scratch}</g>`;
}

function drawNumbers(y: number, { frames, end, right, handicaps }: Layout): string {
  const title = (x: number, words: string | number) => text(x, y + NUMBERS / 2, 12, words, BOLD);
  return [
    rect(MARGIN, y, right - MARGIN, NUMBERS, SHADE),
    ...frames.map(({ x, boxes }, i) => title(x + (boxes * BOX) / 2, i + 1)),
    handicaps ? title(end + FIGURE / 2, 'Hdcp') : '',
    title(right - FIGURE / 2, 'Total'),
  ].join('');
}

/**
 * A game's score sheet as SVG text, dark on white for printing.
 *
 * @example
 * renderSheet(createGame({ seats: [{ name: 'Ann' }], games: ['X 7/ (8)1'] }));
 */
export function renderSheet(state: State, options: SheetOptions = {}): string {
  const { bowlers, teams } = scoreboard(state);
  const { rules, night } = state;
  checkKeys('options', options, ['title', 'forward']);
  const { title = rules.name, forward = false } = options;
  if (typeof title !== 'string' || title.length > LONGEST_TITLE) {
    throw unexpected('title', `text of at most ${LONGEST_TITLE} characters`, title);
  }
  if (typeof forward !== 'boolean') throw unexpected('forward', 'true or false', forward);
  const hasHandicaps = bowlers.some(({ handicap }) => handicap > 0);
  const layout = layOut(rules, hasHandicaps, forward);

  const bowlersTop = MARGIN + HEADING + NUMBERS;
  const teamsTop = bowlersTop + bowlers.length * layout.lineHeight + (teams.length > 0 ? 12 : 0);
  const bottom = teamsTop + teams.length * TEAM_LINE;
  const width = layout.right + MARGIN;
  const height = bottom + MARGIN + (forward ? 16 : 0);
  const summary = bowlers.map(
    ({ name, total, winner }) => `${name} ${total}${winner ? ', winner' : ''}`,
  );
  const key =
    'The small figures count forward: each ball once, twice or three times as it is bowled.';

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="${INK}">`,
    `<title>${escapeXml(title)}</title><desc>${escapeXml(summary.join('; '))}</desc>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    label(MARGIN, MARGIN + 14, layout.right - MARGIN - (night ? NIGHT : 0), 22, title, BOLD),
    ...(night ? [text(layout.right, MARGIN + 16, 16, night, ' text-anchor="end"')] : []),
    drawNumbers(MARGIN + HEADING, layout),
    ...bowlers.map((bowler, i) => drawBowler(bowler, bowlersTop + i * layout.lineHeight, layout)),
    ...teams.map((team, i) => drawTeam(team, teamsTop + i * TEAM_LINE, layout)),
    ...(forward ? [text(MARGIN, bottom + 16, 12, key, ` text-anchor="start"${QUIET}`)] : []),
    '</svg>\n',
  ].join('\n');
}
