import type { State } from '@games/fish';
import { finishingActions, forecast, territory } from '@games/fish/ai';
import { expose } from 'comlink';
import type { Outlook } from './useBot.js';

expose((state: State): Outlook => ({
  forecast: forecast(state),
  territory: territory(state),
  finish: finishingActions(state),
}));
