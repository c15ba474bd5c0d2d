import { Saved, SharedView, StartPage, type GameScreens } from '../shell/index.js';
import { Assistant } from './Assistant.js';
import { gameFormat, notesFormat } from './formats.js';
import { Game } from './Game.js';
import { NewGame } from './NewGame.js';
import { parseView, Watch } from './Watch.js';
import './sea.css';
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
      your own waters, from its shots alone: it never sees your ships.
    </p>
    <p>With a keyboard, the arrow keys move over a board, Enter taps, and R turns a ship.</p>
  </>
);

export const screens: GameScreens = {
  formats: [gameFormat, notesFormat],
  routes: {
    '': () => (
      <StartPage game="battleship" help={help}>
        <NewGame />
      </StartPage>
    ),
    game: (id) => (
      <Saved format={gameFormat} id={id}>
        {(game) => <Game key={id} game={game} />}
      </Saved>
    ),
    assistant: (id) => (
      <Saved format={notesFormat} id={id}>
        {(game) => <Assistant key={id} game={game} />}
      </Saved>
    ),
    view: (payload) => (
      <SharedView payload={payload} parse={parseView}>
        {(view) => <Watch view={view} />}
      </SharedView>
    ),
  },
};
