import type { Cell } from '@games/battleship';
import type { Odds } from '@games/battleship/ai';
import type { Notes } from '@games/battleship/save';
import { useMemo, useState } from 'react';
import { announce } from '../../shell/index.js';
import type { Contradiction } from '../solver/tasks.js';
import { basisOf, useHabits } from '../solver/useHabits.js';
import { useSolver } from '../solver/useSolver.js';
import { salvoSize, unanswered } from './entries.js';

export interface Advice {
  /** The last odds stay until the next are ready, so that the map never blinks. */
  readonly odds: Odds | undefined;
  /** The cells to shoot at: the rest of a called salvo, or else the solver's choice. */
  readonly aim: readonly Cell[];
  /** Why that choice is not the likeliest cell. */
  readonly reason: string | undefined;
  /** The habits that the advice goes by, in words. */
  readonly basis: string | undefined;
  readonly contradiction: Contradiction | undefined;
  readonly running: boolean;
  readonly error: string | undefined;
}

/** The same notes always get the same advice, also after a reload, and other notes do not. */
function seedOf(id: string): number {
  return Array.from(id).reduce((seed, letter) => (31 * seed + letter.charCodeAt(0)) >>> 0, 0);
}

/** Advice on some notes. Unless `isPerson`, every layout is taken to be equally likely. */
export function useAdvice(notes: Notes, isPerson: boolean): Advice {
  const { id, rules, actions: shots } = notes;
  const count = salvoSize(notes);
  const called = unanswered(notes);
  const [odds, setOdds] = useState<Odds>();

  const memory = useHabits(notes, { name: notes.opponent });
  const habits = isPerson ? memory.habits : undefined;
  const isLearning = isPerson && memory.isLearning;

  const question = useMemo(
    () =>
      isLearning
        ? undefined
        : { view: { rules, shots }, options: { count, habits, seed: seedOf(id) } },
    [id, rules, shots, count, habits, isLearning],
  );
  const job = useSolver('advice', question, ({ advice, contradiction }) => {
    setOdds(advice?.odds);
    if (contradiction) announce(contradiction.message);
    else if (advice.aim.length > 0 && called.length === 0)
      announce(`Shoot at ${advice.aim.join(', ')}.`);
  });

  const { advice, contradiction } = job.value ?? {};
  const running = isLearning || job.running;
  const error = job.error ?? (isPerson ? memory.error : undefined);
  const isStanding = called.length > 0 && (running || (advice?.aim.length ?? 0) > 0);
  return {
    odds: error === undefined ? odds : undefined,
    aim: isStanding ? called : (advice?.aim ?? []),
    reason: isStanding ? undefined : advice?.reason,
    basis: habits && basisOf(habits, notes.opponent),
    contradiction,
    running,
    error,
  };
}
