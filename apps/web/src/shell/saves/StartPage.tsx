import { Wifi } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { findGame, HelpContext, useCatalog } from '../catalog.js';
import { ServedContext } from '../play/offer.js';
import { href } from '../route.js';
import { Poster } from '../ui/art.js';
import { LinkButton } from '../ui/Button.js';
import { BannerContext, Page } from '../ui/Page.js';
import { OpenButton } from './OpenButton.js';
import { StorageNotice } from './StorageNotice.js';
import { useSaves, useUnfinished } from './store.js';
import { SaveList } from './SaveList.js';

interface Props {
  game: string;
  /** The form for a new game. */
  children: ReactNode;
  /** Links and buttons to the game's other screens. */
  more?: ReactNode;
}

/** A game's first page: a new game, those in progress, and how to play. */
export function StartPage({ game, children, more }: Props) {
  const help = use(HelpContext);
  const [roomy] = useState(innerWidth >= 800);
  const listing = findGame(useCatalog(), game)!;
  const { title, pitch } = listing;
  const unfinished = [...useUnfinished(game), ...useSaves(game).filter(({ entry }) => !entry)];

  return (
    <BannerContext value={<StorageNotice />}>
      <Page title={title} className="start">
        <div className="start-poster">
          <Poster game={listing} />
          <p>{pitch}</p>
        </div>
        <section className="start-form card stack" aria-labelledby="new-game">
          <div className="row">
            <h2 id="new-game">New game</h2>
            {use(ServedContext) && (
              <LinkButton icon={Wifi} href={href(game, 'online')}>
                Play online
              </LinkButton>
            )}
          </div>
          {children}
        </section>
        <div className="start-side stack">
          {unfinished.length > 0 && (
            <section className="stack" aria-labelledby="continue">
              <h2 id="continue">Continue</h2>
              <SaveList items={unfinished} />
            </section>
          )}
          <div className="row">
            {more}
            <OpenButton game={game} />
          </div>
          <details className="help" open={roomy}>
            <summary>How to play</summary>
            <div className="stack">{help}</div>
          </details>
        </div>
      </Page>
    </BannerContext>
  );
}
