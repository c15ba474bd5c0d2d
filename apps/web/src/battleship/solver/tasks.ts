// What the solver's worker can be asked.
import {
  BattleshipError,
  type Cell,
  type PlayerView,
  type Rules,
  type View,
} from '@games/battleship';
import {
  advise,
  chooseActions,
  conflicts,
  odds,
  possibleAnswers,
  recallHabits,
  type AdviceOptions,
  type Conflict,
  type OddsOptions,
  type ShotOptions,
} from '@games/battleship/ai';
import { parseNotes, parseSave } from '@games/battleship/save';

/** Long enough to see one's own shot land before the reply. */
const REPLY_MS = 400;

/** Answers that cannot all be true. */
export interface Contradiction {
  readonly message: string;
  /** The entries that may be the slip. */
  readonly conflicts: readonly Conflict[];
}

/** A stored game or set of notes. A damaged one teaches nothing, and is reported where it is listed. */
function readStored({ text, isNotes }: Stored) {
  try {
    return [isNotes ? parseNotes(text) : parseSave(text)];
  } catch {
    return [];
  }
}

interface Stored {
  readonly text: string;
  readonly isNotes: boolean;
}

function isContradiction(error: unknown): error is BattleshipError {
  return error instanceof BattleshipError && error.code === 'contradiction';
}

export const tasks = {
  async turn({ view, options }: { view: PlayerView; options: ShotOptions }) {
    const pause = new Promise((resolve) =>
      setTimeout(resolve, view.phase === 'firing' ? REPLY_MS : 0),
    );
    const actions = chooseActions(view, options);
    await pause;
    return actions;
  },

  odds: ({ view, options }: { view: View; options?: OddsOptions }) => odds(view, options),

  /** Nothing can be ruled out after answers that contradict each other. */
  answers({ view, at }: { view: View; at: Cell }) {
    try {
      return possibleAnswers(view, at);
    } catch (error) {
      if (isContradiction(error)) return undefined;
      throw error;
    }
  },

  advice({ view, options }: { view: View; options: AdviceOptions }) {
    try {
      return { advice: advise(view, options) };
    } catch (error) {
      if (!isContradiction(error)) throw error;
      const contradiction: Contradiction = { message: error.message, conflicts: conflicts(view) };
      return { contradiction };
    }
  },

  habits: ({ rules, name, stored }: { rules: Rules; name: string; stored: readonly Stored[] }) =>
    recallHabits(rules, name, stored.flatMap(readStored)),
};

export type Tasks = typeof tasks;
