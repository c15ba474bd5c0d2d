import type { SavedGame } from '@games/bowling/save';
import { messageOf, notify } from '../../shell/index.js';
import { leagueGameOf, storedSeason } from './addresses.js';

/** What follows a finished sheet of a league that is on this device. */
export function afterSheet(save: SavedGame) {
  const game = leagueGameOf(save.id);
  if (!game || !storedSeason(game.season)) return undefined;
  const onSelect = () =>
    void import('./night/live-sheet.js')
      .then(({ enterSheet }) => enterSheet(save, game))
      .catch((error: unknown) => notify(messageOf(error), 'error'));
  return { label: 'Enter in the league', onSelect };
}
