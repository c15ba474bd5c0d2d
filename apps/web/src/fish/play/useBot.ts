// The bot thinks in a worker, and is stopped as soon as its position is left.
import type { Move, Place, Skip, State } from '@games/fish';
import type { Level } from '@games/fish/ai';
import { useMemo } from 'react';
import { createWorkers, useJob } from '../../shell/index.js';

export type Choice = Place | Move | Skip;

export interface Question {
  readonly state: State;
  readonly level: Level;
  readonly timeMs: number;
  /** The least time to take, so that people can follow a quick bot's moves. */
  readonly pauseMs: number;
}

const THINKING_MS = 900;
const SLIDE_MS = 600;

const bots = createWorkers<Question, Choice>(
  () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
);

/** Asks a bot of some level for an action. Without a level, nobody is asked. */
export function useBot(state: State, level: Level | undefined, onDone: (choice: Choice) => void) {
  const question = useMemo(() => {
    const pauseMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SLIDE_MS;
    return level && { state, level, timeMs: THINKING_MS, pauseMs };
  }, [state, level]);
  return useJob(bots, question, onDone);
}
