// Play between devices. This folder runs only where a games server is, and imports no game.
import type { OnlineScreens } from '../shell/play/offer.js';
import './online.css';
import { OnlineGame } from './play/OnlineGame.js';
import { Arrival } from './start/Arrival.js';
import { NewGame } from './start/NewGame.js';

export const screens: OnlineScreens = {
  links: {
    join: (id, invite) => <Arrival id={id} invite={invite} />,
    watch: (id) => <Arrival id={id} />,
  },
  routes: {
    online: (game, id) => (id ? <OnlineGame game={game} id={id} /> : <NewGame game={game} />),
    watch: (game, id) => <OnlineGame game={game} id={id} watches />,
  },
};
