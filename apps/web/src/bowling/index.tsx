import { lazy } from 'react';
import { Saved, type GameScreens } from '../shell/index.js';
import { format } from './format.js';
import { help } from './help.js';
import './history/history.css';
import { leagueGameOf, seasonPages } from './league/addresses.js';
import { offer } from './offer.js';
import { Play } from './play/Play.js';
import { SavedSheet } from './play/SavedSheet.js';
import type { SheetTable } from './play/useEntry.js';
import './play/play.css';
import './play/sheet.css';
import './start/lineup.css';
import { Start } from './start/Start.js';

// Keeping a score needs none of the code for files and leagues, so that is fetched on first use.
const history = () => import('./history/History.js');
const History = lazy(async () => ({ default: (await history()).History }));
const ImportedFile = lazy(async () => ({ default: (await history()).ImportedFile }));
const league = () => import('./league/index.js');
const Leagues = lazy(async () => ({ default: (await league()).Leagues }));
const LeagueSheet = lazy(async () => ({ default: (await league()).LeagueSheet }));
const SeasonPage = lazy(async () => ({ default: (await league()).SeasonPage }));

export const screens: GameScreens = {
  formats: [format],
  lazyFormats: {
    'games/bowling-import': async () => (await import('./history/imports.js')).importFormat,
    'games/bowling-season': async () => (await import('./league/format.js')).seasonFormat,
  },
  help,
  online: offer,
  play: (table: SheetTable) => <Play table={table} />,
  routes: {
    '': () => <Start />,
    game(id) {
      const of = leagueGameOf(id);
      return (
        <Saved format={format} id={id}>
          {(game) => (of ? <LeagueSheet game={game} of={of} /> : <SavedSheet game={game} />)}
        </Saved>
      );
    },
    history: () => <History />,
    import: (id) => <ImportedFile id={id} />,
    leagues: () => <Leagues />,
    ...Object.fromEntries(
      seasonPages.map((page) => [
        page,
        (argument: string) => <SeasonPage page={page} argument={argument} />,
      ]),
    ),
  },
};
