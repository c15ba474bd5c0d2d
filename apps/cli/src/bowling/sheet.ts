// The live sheet of a game between named bowlers.
import { nextBall, scoreboard, type BowlerResult, type Result, type State } from '@games/bowling';
import { shorten, widthOf } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Colors, Style } from '../shell/terminal.js';
import { drawCards } from './cards.js';
import type { Measured } from './grid.js';

const CROWN = '♛';

/** Users' text, cut to leave room for what follows it. */
export function labelOf(name: string, after: string, colors: Colors): (room: number) => Measured {
  return (room) => {
    const more = after === '' ? 0 : widthOf(after);
    const shown = shorten(plain(name), room - more);
    return { text: colors.bold(shown) + after, width: widthOf(shown) + more };
  };
}

function noteOn(
  { winner, card, handicap, skipped, forfeit }: BowlerResult,
  colors: Colors,
): string {
  if (forfeit) return colors.yellow(' · left');
  if (skipped) return colors.yellow(' · skipped');
  if (winner) return ` ${colors.yellow(CROWN)}`;
  return card.complete ? '' : colors.dim(` · max ${card.maxPossible + handicap}`);
}

const teamTotal = ({ name, total, winner }: Result) =>
  `${shorten(plain(name), 20)} ${total}${winner ? ` ${CROWN}` : ''}`;

/** With `most`, a longer sheet shows only that many bowlers, round the one who is up or bowled last. */
export function drawSheet(
  state: State,
  style: Style,
  { forward = false, most = Infinity } = {},
): string[] {
  const { colors, columns } = style;
  const { bowlers, teams } = scoreboard(state);
  const next = nextBall(state);
  const lines = bowlers.map((bowler, player) => ({
    card: bowler.card,
    handicap: bowler.handicap,
    next: player === next?.player ? next.frame : undefined,
    label: labelOf(
      bowler.team === undefined ? bowler.name : `${bowler.name} (${bowler.team})`,
      noteOn(bowler, colors),
      colors,
    ),
  }));
  const first = Math.max(0, Math.min((next?.player ?? lines.length) - 1, lines.length - most));
  const shown = lines.slice(first, first + most);
  const footer = [
    ...(shown.length < lines.length
      ? [`Bowlers ${first + 1} to ${first + shown.length} of ${lines.length}`]
      : []),
    ...teams.map(teamTotal),
  ].join(' · ');
  const drawing = drawCards(shown, forward, style);
  return footer ? [...drawing, most === Infinity ? footer : shorten(footer, columns)] : drawing;
}
