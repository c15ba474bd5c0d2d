import type { State } from '@games/fish';
import { forecast, isDecided, territory } from '@games/fish/ai';
import { expose } from 'comlink';
import type { Outlook } from './useOutlook.js';

expose((state: State): Outlook => {
  const fish = forecast(state);
  return {
    forecast: Object.fromEntries(state.players.map(({ color }, seat) => [color, fish[seat]])),
    territory: territory(state),
    isDecided: isDecided(state),
  };
});
