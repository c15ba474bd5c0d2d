import type { Color, State } from '@games/fish';
import { useState } from 'react';
import { createWorkers, useJob } from '../../shell/index.js';

/** How a game stands. */
export interface Outlook {
  /** The likely final fish of each player who is still in the game. */
  readonly forecast: Readonly<Partial<Record<Color, number>>>;
  readonly territory: readonly (readonly (Color | null)[])[];
  /** Whether no floe is within reach of two players. */
  readonly isDecided: boolean;
}

const workers = createWorkers<State, Outlook>(
  () => new Worker(new URL('./outlook.worker.ts', import.meta.url), { type: 'module' }),
);

/** The last outlook is kept until the next is ready, so that nothing flickers. */
export function useOutlook(state: State): Outlook | undefined {
  const [outlook, setOutlook] = useState<Outlook>();
  useJob(workers, state, setOutlook);
  return outlook;
}
