import { Saved, type GameScreens } from '../shell/index.js';
import { format } from './format.js';
import { History, ImportedFile } from './history/History.js';
import './history/history.css';
import { importFormat } from './history/imports.js';
import { Play } from './play/Play.js';
import './play/play.css';
import './play/sheet.css';
import './start/lineup.css';
import { Start } from './start/Start.js';

export const screens: GameScreens = {
  formats: [format, importFormat],
  routes: {
    '': () => <Start />,
    history: () => <History />,
    game: (id) => (
      <Saved format={format} id={id}>
        {(game) => <Play game={game} />}
      </Saved>
    ),
    import: (id) => (
      <Saved format={importFormat} id={id}>
        {({ save }) => <ImportedFile file={save} />}
      </Saved>
    ),
  },
};
