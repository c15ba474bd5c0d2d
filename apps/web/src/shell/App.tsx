import '@fontsource-variable/bricolage-grotesque/wght.css';
import { Component, Suspense, use, type ReactNode } from 'react';
import {
  CatalogContext,
  findGame,
  HelpContext,
  loadGame,
  type Catalog,
  type Listing,
} from './catalog.js';
import { Home } from './home/Home.js';
import { Library } from './home/Library.js';
import './styles/index.css';
import { useTheme } from './theme.js';
import { pathOf, useAddress } from './route.js';
import { SharedGame } from './saves/SharedLink.js';
import { Button } from './ui/Button.js';
import { messageOf, Messages } from './ui/messages.js';
import { Loading, Problem } from './ui/Page.js';

export function App({ catalog }: { catalog: Catalog }) {
  const address = useAddress();
  const [section, route = '', argument = ''] = pathOf(address) ?? [];
  const game = findGame(catalog, section);
  useTheme();

  let screen = <NotFound />;
  if (section === '') screen = <Home />;
  else if (section === 'saved') screen = <Library />;
  else if (game) screen = <Game game={game} route={route} argument={argument} />;

  return (
    <div className="app" data-game={game?.name}>
      <CatalogContext value={catalog}>
        <ErrorBoundary key={address}>
          <Suspense fallback={<Loading />}>{screen}</Suspense>
        </ErrorBoundary>
      </CatalogContext>
      <Messages />
    </div>
  );
}

function Game({ game, route, argument }: { game: Listing; route: string; argument: string }) {
  const { routes, help } = use(loadGame(game));
  if (route === 'link') return <SharedGame game={game.name} payload={argument} />;
  if (!Object.hasOwn(routes, route)) return <NotFound />;
  return <HelpContext value={help}>{routes[route]!(argument)}</HelpContext>;
}

function NotFound() {
  return <Problem title="Nothing here">No page has this address.</Problem>;
}

/** Shows a screen's failure, such as a game's code that cannot be fetched, as a page. */
class ErrorBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: messageOf(error) };
  }

  override render() {
    if (this.state.failure === undefined) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <Problem title="This page could not be shown" actions={reload}>
        Your saved games are untouched. {this.state.failure}
      </Problem>
    );
  }
}
