import { Saved, SharedView, StartPage, type GameScreens } from '../shell/index.js';
import { Assistant } from './assistant/Assistant.js';
import { gameFormat, notesFormat } from './formats.js';
import { offer } from './offer.js';
import { LocalGame } from './play/LocalGame.js';
import { Play } from './play/Play.js';
import { parseView, SharedGame } from './play/SharedGame.js';
import { NewGame } from './start/NewGame.js';
import './board/sea.css';
import './screens.css';
import './wide.css';

const help = (
  <>
    <p>
      Each player hides a fleet, then you take turns firing at each other’s waters. A ship sinks
      when every cell of it is hit, and the first to sink the whole fleet wins.
    </p>
    <p>
      A dot is a miss, a burst is a hit, and crosses mark a sunk ship. Where ships may not touch, a
      wave marks water that you need not try.
    </p>
    <p>
      “My odds” shows each cell’s chance of a ship, in percent. “Computer’s odds” shows the same for
      your own waters, as it reckons them: it never sees your ships.
    </p>
    <p>
      The expert and the assistant expect ships where people tend to put them. Given a name, they
      also learn from that person’s finished games on this device, never from the game in hand.
    </p>
    <p>With a keyboard, the arrow keys move over a board, Enter taps, and R turns a ship.</p>
  </>
);

export const screens: GameScreens = {
  formats: [gameFormat, notesFormat],
  help,
  online: offer,
  play: (table) => <Play table={table} />,
  routes: {
    '': () => (
      <StartPage game="battleship">
        <NewGame />
      </StartPage>
    ),
    game: (id) => (
      <Saved format={gameFormat} id={id}>
        {(game) => <LocalGame key={id} game={game} />}
      </Saved>
    ),
    assistant: (id) => (
      <Saved format={notesFormat} id={id}>
        {(game) => <Assistant key={id} game={game} />}
      </Saved>
    ),
    view: (payload) => (
      <SharedView payload={payload} parse={parseView}>
        {(view) => <SharedGame view={view} />}
      </SharedView>
    ),
  },
};
