// A scorer's actions in words.
import { scorecard, type Action, type CorrectAction, type Seat, type State } from '@games/bowling';
import { describeForfeit } from '@games/core';

/** The marks in one frame of a bowler's card. */
function marksIn({ games, rules }: State, player: number, frame: number): string[] {
  const { balls } = scorecard(games[player]!, { rules }).frames[frame - 1]!;
  return balls.map(({ mark, split }) => (split ? `(${mark})` : mark));
}

function describeBall(player: number, before: State, after: State): string {
  const earlier = before.games[player]!;
  const frame = 1 + after.games[player]!.findIndex(({ length }, i) => length > earlier[i]!.length);
  const marks = marksIn(after, player, frame);
  return `frame ${frame}, ball ${marks.length}: ${marks.at(-1)!}`;
}

function describeCorrection(action: CorrectAction, before: State, after: State): string {
  const { player, frame, ball } = action;
  const [old, now] = [marksIn(before, player, frame), marksIn(after, player, frame)];
  const dropped = old.length - now.length;
  const loss =
    dropped === 0 ? '' : `, and ${dropped === 1 ? 'the ball' : 'the two balls'} after it dropped`;
  return `frame ${frame}, ball ${ball}: ${old[ball - 1]!} corrected to ${now[ball - 1]!}${loss}`;
}

function describeLatecomer({ name, team, handicap }: Seat): string {
  const extra = handicap ? `, with a handicap of ${handicap}` : '';
  return `${name} joins ${team ?? 'the game'}${extra}`;
}

/** An action in words, given the states on both sides of it. */
export function describe(action: Action, before: State, after: State): string {
  const { name } = after.seats[action.player]!;
  switch (action.type) {
    case 'bowl':
      return `${name}, ${describeBall(action.player, before, after)}`;
    case 'correct':
      return `${name}, ${describeCorrection(action, before, after)}`;
    case 'skip':
      return `${name} is skipped`;
    case 'resume':
      return `${name} is back`;
    case 'add':
      return describeLatecomer(action.seat);
    case 'forfeit':
      return `${name} ${action.reason === 'resigned' ? 'left the game' : describeForfeit(action.reason)}`;
  }
}
