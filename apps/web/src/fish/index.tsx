import { Saved, StartPage, type GameScreens } from '../shell/index.js';
import { Artwork } from './board/Artwork.js';
import { format } from './format.js';
import { NewGame } from './start/NewGame.js';
import { Play } from './play/Play.js';
import './board/board.css';
import './play/play.css';
import './start/start.css';

const help = (
  <>
    <p>
      Take turns to place your penguins on the ice. Then take turns to slide one in a straight line,
      as far as you like, but never over open water or another penguin.
    </p>
    <p>
      You keep the fish on the tile that you leave, and that tile sinks. Whoever cannot move is
      passed over. When nobody can move, the most fish wins.
    </p>
    <p>The trick is to cut off a big floe for yourself, and to strand the others on small ones.</p>
  </>
);

export const screens: GameScreens = {
  formats: [format],
  routes: {
    '': () => (
      <StartPage game="fish" help={help}>
        <NewGame />
        <Artwork />
      </StartPage>
    ),
    game: (id) => (
      <Saved format={format} id={id}>
        {(game) => <Play key={id} game={game} />}
      </Saved>
    ),
  },
};
