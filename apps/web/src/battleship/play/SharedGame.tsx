import type { Player } from '@games/battleship';
import { parseShared, type SharedView } from '@games/battleship/save';
import { href, LinkButton, Page } from '../../shell/index.js';
import { rulesTitle } from '../words.js';
import { Watching } from './Watching.js';

export function parseView(text: string): SharedView {
  const shared = parseShared(text);
  if (shared.format === 'games/battleship-view') return shared;
  throw new Error('It should hold a view of a game, but holds a whole one.');
}

/** Someone else's unfinished game, as it stood when they shared it. */
export function SharedGame({ view }: { view: SharedView }) {
  const cast = { names: view.seats.map(({ name }) => name), you: undefined };
  const lastCell = (player: Player) => view.shots[player].slice(-1).map(({ at }) => at);
  return (
    <Page title={rulesTitle(view.rules)} back={href('battleship')} className="bs-page">
      <Watching
        view={view}
        cast={cast}
        news="A view for watching, with both fleets hidden."
        latest={[lastCell(0), lastCell(1)]}
      >
        <LinkButton variant="primary" href={href('battleship')}>
          Play a game
        </LinkButton>
      </Watching>
    </Page>
  );
}
