import { formatAction, legalActions, type Action, type Position, type State } from '@games/fish';
import { useMemo, useState } from 'react';
import { announce } from '../../shell/index.js';
import type { FishTable } from './record.js';
import { useBot, type Choice } from './useBot.js';

/** What a person has done so far in their turn. It lapses with the state that it is about. */
interface Progress {
  readonly state: State;
  readonly picked?: Position | undefined;
  readonly wantsHint?: boolean;
  /** Whether the action is on its way. */
  readonly isSent?: boolean;
}

const isSame = (a: Position | undefined, b: Position) => a?.[0] === b[0] && a[1] === b[1];

/** A person's turn: what they can tap, and what a tap does. Nothing, unless `isMyTurn`. */
export function useTurn(state: State, isMyTurn: boolean, dispatch: FishTable['dispatch']) {
  const [latest, setProgress] = useState<Progress>();
  const progress: Progress = latest?.state === state ? latest : { state };
  const isOpen = isMyTurn && !progress.isSent;
  const legal = useMemo(() => (isOpen ? legalActions(state) : []), [state, isOpen]);
  const moves = legal.filter((action) => action.type === 'move');
  const movers = [...new Map(moves.map(({ from }) => [from.join(), from])).values()];
  const picked = movers.length > 1 ? progress.picked : movers[0];
  const open = legal.flatMap((action): { at: Position; action: Action }[] => {
    if (action.type === 'place') return [{ at: action.at, action }];
    return action.type === 'move' && isSame(picked, action.from) ? [{ at: action.to, action }] : [];
  });

  const hint = useBot(state, isOpen && progress.wantsHint ? 'expert' : undefined, showHint);

  function showHint(choice: Choice) {
    announce(`Hint: ${formatAction(choice)}`);
    if (choice.type === 'move') setProgress({ ...progress, picked: choice.from });
  }

  async function send(action: Action) {
    setProgress({ state, isSent: true });
    if (!(await dispatch(action))) setProgress(progress);
  }

  function tap(at: Position) {
    if (!isOpen) return;
    const chosen = open.find((target) => isSame(target.at, at));
    if (chosen) {
      void send(chosen.action);
      return;
    }
    // A second tap on the picked penguin leaves it picked.
    const next = movers.find((mover) => isSame(mover, at));
    setProgress({ ...progress, picked: next });
    const slides = moves.filter(({ from }) => isSame(next, from)).map(formatAction);
    if (next) announce(`Its moves are ${slides.join(', ')}.`);
  }

  return {
    movers,
    picked,
    targets: open.map(({ at }) => at),
    tap,
    hint,
    askForHint: () => setProgress({ ...progress, wantsHint: true }),
  };
}

export type Turn = ReturnType<typeof useTurn>;
