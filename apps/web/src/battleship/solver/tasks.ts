// What the solver's worker can be asked.
import {
  BattleshipError,
  chart,
  type Answer,
  type Cell,
  type PlayerView,
  type View,
} from '@games/battleship';
import {
  chooseActions,
  chooseSalvo,
  odds,
  possibleAnswers,
  type ShotOptions,
} from '@games/battleship/ai';

/** Long enough to see one's own shot land before the reply. */
const REPLY_MS = 400;

/** Answers that cannot all be true. */
export interface Conflict {
  readonly message: string;
  /** The entries whose correction alone would mend it. Two slips may leave none. */
  readonly suspects: readonly { shot: number; instead: readonly Answer[] }[];
  /** The indices of those, and of the first entry that could not be true. */
  readonly marked: readonly number[];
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

  odds: ({ view }: { view: View }) => odds(view),

  /** Nothing can be ruled out after answers that contradict each other. */
  answers({ view, at }: { view: View; at: Cell }) {
    try {
      return possibleAnswers(view, at);
    } catch (error) {
      if (isContradiction(error)) return undefined;
      throw error;
    }
  },

  advice({ view, options }: { view: View; options: { count: number; seed: number } }) {
    try {
      const count = Math.min(
        options.count,
        view.rules.width * view.rules.height - view.shots.length,
      );
      const chances = odds(view);
      const aim = chart(view).defeated ? [] : chooseSalvo(view, count, { seed: options.seed });
      return { advice: { odds: chances, aim, reason: undefined } };
    } catch (error) {
      if (!isContradiction(error)) throw error;
      const suspects: Conflict['suspects'] = [];
      const marked = [...new Set([...suspects.map(({ shot }) => shot), error.shot!])];
      const conflict: Conflict = { message: error.message, suspects, marked };
      return { conflict };
    }
  },
};

export type Tasks = typeof tasks;
