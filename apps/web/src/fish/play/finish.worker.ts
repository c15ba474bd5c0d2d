import { finishingActions } from '@games/fish/ai';
import { expose } from 'comlink';
import type { Ending } from './LocalGame.js';

expose(({ state, bots }: Ending) => finishingActions(state, { bots }));
