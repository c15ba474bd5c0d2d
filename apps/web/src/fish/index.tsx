import { Saved, StartPage, type GameScreens } from '../shell/index.js';
import { Artwork } from './board/Artwork.js';
import { format } from './format.js';
import { offer } from './offer.js';
import { LocalGame } from './play/LocalGame.js';
import { Play } from './play/Play.js';
import { NewGame } from './start/NewGame.js';
import './board/board.css';
import './play/play.css';
import './start/start.css';

const help = (
  <>
    <p>
      Slide your penguins in straight lines, and keep the fish on each tile that you leave. The
      trick is to cut off a big floe for yourself, and to strand the others on small ones.
    </p>
    <p>
      In the boxed game, penguins that can go no further leave the ice with their last tiles, so
      those fish are added at the end. Under the course’s rules they are not.
    </p>
    <p>
      Forecast shows each player’s likely final fish, and Territory who can reach each tile first.
    </p>
  </>
);

export const screens: GameScreens = {
  formats: [format],
  help,
  online: offer,
  play: (table) => <Play table={table} />,
  routes: {
    '': () => (
      <StartPage game="fish">
        <NewGame />
        <Artwork />
      </StartPage>
    ),
    game: (id) => (
      <Saved format={format} id={id}>
        {(game) => <LocalGame key={id} game={game} />}
      </Saved>
    ),
  },
};
