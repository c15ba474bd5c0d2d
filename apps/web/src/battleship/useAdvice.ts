import type { Cell, View } from '@games/battleship';
import type { Odds } from '@games/battleship/ai';
import { useMemo, useState } from 'react';
import { announce } from '../shell/index.js';
import { useSolver } from './solver.js';

/**
 * The odds and the cells to shoot at. The last odds stay until the next are ready, and a salvo
 * that has been called stands until each of its shots has its answer.
 */
export function useAdvice(view: View, salvo: number) {
  const [last, setLast] = useState<{ odds?: Odds; aim: readonly Cell[]; salvo: number }>({
    aim: [],
    salvo,
  });
  const fired = view.shots.map(({ at }) => at);
  const following = last.salvo === salvo && last.aim.includes(fired.at(-1) ?? '');
  const unanswered = following ? last.aim.filter((at) => !fired.includes(at)) : [];

  const input = useMemo(() => ({ view, salvo }), [view, salvo]);
  const { value, error, running } = useSolver('advice', input, ({ odds, aim = [], fault }) => {
    const standing = unanswered.length > 0 && aim.length > 0;
    setLast({ odds, aim: standing ? last.aim : aim, salvo });
    if (fault) announce(fault.message);
    else if (aim.length > 0 && !standing) announce(`Shoot at ${aim.join(', ')}.`);
  });

  const aim = running ? unanswered : last.aim.filter((at) => !fired.includes(at));
  return { odds: last.odds, aim: error ? [] : aim, fault: value?.fault, error, running };
}
