import { BattleshipError, chart, type Cell, type PlayerView, type View } from '@games/battleship';
import {
  chooseActions,
  chooseSalvo,
  odds,
  possibleAnswers,
  type Odds,
  type ShotOptions,
} from '@games/battleship/ai';
import { expose } from 'comlink';

/** Long enough to see one's own shot land before the reply. */
const REPLY_MS = 400;

/** Where to shoot, or else the first shot that cannot be true. */
export type Advice =
  | { readonly odds: Odds; readonly aim: readonly Cell[]; readonly fault?: undefined }
  | {
      readonly odds?: undefined;
      readonly aim?: undefined;
      readonly fault: { message: string; cell?: Cell };
    };

const tasks = {
  async turn({ view, options }: { view: PlayerView; options: ShotOptions }) {
    const pause = new Promise((resolve) =>
      setTimeout(resolve, view.phase === 'firing' ? REPLY_MS : 0),
    );
    const actions = chooseActions(view, options);
    await pause;
    return actions;
  },

  odds: ({ view }: { view: View }) => odds(view),

  answers: ({ view, at }: { view: View; at: Cell }) => possibleAnswers(view, at),

  advice({ view, salvo }: { view: View; salvo: number }): Advice {
    const open = view.rules.width * view.rules.height - view.shots.length;
    try {
      return {
        odds: odds(view),
        aim: chart(view).defeated ? [] : chooseSalvo(view, Math.min(salvo, open)),
      };
    } catch (error) {
      if (!(error instanceof BattleshipError) || error.code !== 'contradiction') throw error;
      return { fault: { message: error.message, cell: error.cell } };
    }
  },
};

export type Tasks = typeof tasks;

expose((job: { task: keyof Tasks }) => tasks[job.task](job as never));
