import { chooseAction } from '@games/fish/ai';
import { expose } from 'comlink';
import type { Question } from './useBot.js';

expose(async ({ state, level, timeMs, pauseMs }: Question) => {
  const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
  const action = chooseAction(state, { level, timeMs });
  await pause;
  return action;
});
