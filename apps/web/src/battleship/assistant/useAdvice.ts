import type { Cell } from '@games/battleship';
import type { Odds } from '@games/battleship/ai';
import type { Notes } from '@games/battleship/save';
import { useMemo, useState } from 'react';
import { announce } from '../../shell/index.js';
import type { Conflict } from '../solver/tasks.js';
import { useSolver } from '../solver/useSolver.js';
import { salvoSize, unanswered } from './entries.js';

export interface Advice {
  /** The last odds stay until the next are ready, so that the map never blinks. */
  readonly odds: Odds | undefined;
  /** The cells to shoot at: the rest of a called salvo, or else the solver's choice. */
  readonly aim: readonly Cell[];
  /** Why that choice is not the likeliest cell. */
  readonly reason: string | undefined;
  readonly conflict: Conflict | undefined;
  readonly running: boolean;
  readonly error: string | undefined;
}

/** The same notes always get the same advice, also after a reload, and other notes do not. */
function seedOf(id: string): number {
  return Array.from(id).reduce((seed, letter) => (31 * seed + letter.charCodeAt(0)) >>> 0, 0);
}

export function useAdvice(notes: Notes): Advice {
  const { id, rules, actions: shots } = notes;
  const count = salvoSize(notes);
  const called = unanswered(notes);
  const [odds, setOdds] = useState<Odds>();

  const question = useMemo(
    () => ({ view: { rules, shots }, options: { count, seed: seedOf(id) } }),
    [id, rules, shots, count],
  );
  const { value, error, running } = useSolver('advice', question, ({ advice, conflict }) => {
    setOdds(advice?.odds);
    if (conflict) announce(conflict.message);
    else if (advice.aim.length > 0 && called.length === 0)
      announce(`Shoot at ${advice.aim.join(', ')}.`);
  });

  const { advice, conflict } = value ?? {};
  const isStanding = called.length > 0 && (running || (advice?.aim.length ?? 0) > 0);
  return {
    odds: error === undefined ? odds : undefined,
    aim: isStanding ? called : (advice?.aim ?? []),
    reason: isStanding ? undefined : advice?.reason,
    conflict,
    running,
    error,
  };
}
