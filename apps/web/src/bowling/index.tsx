import { Saved, type GameScreens } from '../shell/index.js';
import { format } from './format.js';
import { help } from './help.js';
import { History, ImportedFile } from './history/History.js';
import './history/history.css';
import { importFormat } from './history/imports.js';
import { offer } from './offer.js';
import { Play } from './play/Play.js';
import { SavedSheet } from './play/SavedSheet.js';
import type { SheetTable } from './play/useEntry.js';
import './play/play.css';
import './play/sheet.css';
import './start/lineup.css';
import { Start } from './start/Start.js';

export const screens: GameScreens = {
  formats: [format, importFormat],
  help,
  online: offer,
  play: (table: SheetTable) => <Play table={table} />,
  routes: {
    '': () => <Start />,
    history: () => <History />,
    game: (id) => (
      <Saved format={format} id={id}>
        {(game) => <SavedSheet game={game} />}
      </Saved>
    ),
    import: (id) => (
      <Saved format={importFormat} id={id}>
        {({ save }) => <ImportedFile file={save} />}
      </Saved>
    ),
  },
};
