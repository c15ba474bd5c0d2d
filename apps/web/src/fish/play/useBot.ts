// Whatever needs the bot runs in a worker, and is dropped as soon as its position is left.
import type { Action, Color, Move, Place, Skip, State } from '@games/fish';
import type { Level } from '@games/fish/ai';
import { useMemo, useState } from 'react';
import { createWorkers, useJob } from '../../shell/index.js';

export type Choice = Place | Move | Skip;

export interface Question {
  readonly state: State;
  readonly level: Level;
  readonly timeMs: number;
  /** The least time to take, so that people can follow a quick bot's moves. */
  readonly pauseMs: number;
}

export interface Outlook {
  /** Each player's likely final fish. */
  readonly forecast: readonly number[];
  readonly territory: readonly (readonly (Color | null)[])[];
  /** The rest of the game, once every floe is decided. */
  readonly finish: readonly Action[];
}

const THINKING_MS = 900;
const SLIDE_MS = 600;

const bots = createWorkers<Question, Choice>(
  () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
);

const outlooks = createWorkers<State, Outlook>(
  () => new Worker(new URL('./outlook.worker.ts', import.meta.url), { type: 'module' }),
);

/** Asks a bot of some level for an action. Without a level, nobody is asked. */
export function useBot(state: State, level: Level | undefined, onDone: (choice: Choice) => void) {
  const question = useMemo(() => {
    const pauseMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SLIDE_MS;
    return level && { state, level, timeMs: THINKING_MS, pauseMs };
  }, [state, level]);
  return useJob(bots, question, onDone);
}

/** How the game stands. The last answer is kept until the next is ready, so nothing flickers. */
export function useOutlook(state: State): { outlook: Outlook | undefined; isFresh: boolean } {
  const [outlook, setOutlook] = useState<Outlook>();
  const { value } = useJob(outlooks, state, setOutlook);
  return { outlook, isFresh: value !== undefined };
}
