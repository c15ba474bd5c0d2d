// The scorer's desk: the sheet on the screen, and the question under it.
import { legalBalls, nextBall, whyIllegal, type Action, type State } from '@games/bowling';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Screen } from '../shell/screen.js';
import { HELP, readEntry, type Entry } from './entries.js';
import { drawSheet } from './sheet.js';

/** The frame numbers, the last rule and the footer. */
const OTHER_LINES = 3;

/** As much of the sheet as fits the screen. */
export function drawSheetOn(screen: Screen, state: State, forward = false): string[] {
  const most = Math.max(1, Math.floor((screen.room - OTHER_LINES) / (forward ? 5 : 3)));
  return drawSheet(state, screen, { forward, most });
}

function question(state: State): string {
  const next = nextBall(state);
  if (!next) return 'Enter to finish, or undo or fix:';
  const marks = legalBalls(state, next).filter(({ foul, split }) => !foul && !split);
  const { count, mark } = marks.at(-1)!;
  const name = shorten(plain(state.seats[next.player]!.name), 24);
  const range = `0 to ${count}${mark === String(count) ? '' : `, ${mark}`}`;
  // A skipped bowler comes up only when nobody else has a ball left.
  const orLeave = state.skipped?.includes(next.player) ? '; remove, if gone' : '';
  return `${name}, frame ${next.frame}, ball ${next.ball} (${range}${orLeave}):`;
}

/** An entry that is legal, or would be if the scorer agreed to lose the balls after it. */
function readLegal(answer: string, state: State): Entry {
  const entry = readEntry(answer, state);
  // Balls are checked as they are read.
  if (typeof entry !== 'object' || entry[0].type === 'bowl') return entry;
  const refusal = whyIllegal(state, entry[0]);
  if (refusal && refusal.code !== 'drops-balls') throw new InputError(refusal.message);
  return entry;
}

/** Asks a person what goes on a sheet. */
export class Scorer {
  /** Whether both ways of counting are shown. */
  forward: boolean;

  constructor(forward: boolean) {
    this.forward = forward;
  }

  /** Legal actions to take in order, an undo, or that a finished game needs no more mending. */
  async ask(
    state: State,
    lastNote: string,
    dialogue: Dialogue,
  ): Promise<readonly Action[] | 'undo' | 'done'> {
    const { screen } = dialogue;
    const asked = question(state);
    let note = lastNote;
    let helping = false;
    for (;;) {
      screen.show(helping ? HELP : drawSheetOn(screen, state, this.forward));
      screen.say(shorten(plain(note), screen.columns));
      const entry: Entry | undefined = await dialogue.ask(asked, (answer) =>
        answer === '' && (helping || !nextBall(state)) ? undefined : readLegal(answer, state),
      );
      if (!entry && !helping) return 'done';
      helping = entry === 'help';
      note = helping ? 'Enter goes back to the sheet.' : '';
      if (entry === 'undo') return entry;
      if (entry === 'forward') this.forward = !this.forward;
      if (typeof entry !== 'object') continue;

      const [action] = entry;
      if (action.type !== 'correct') return entry;
      const refusal = whyIllegal(state, action);
      if (!refusal) return entry;
      screen.say(refusal.message);
      if (await dialogue.confirm('Go ahead?')) return [{ ...action, drop: true }];
      note = 'Nothing has changed.';
    }
  }
}
