import '@fontsource-variable/bricolage-grotesque/wght.css';
import { Component, Suspense, use, type ReactNode } from 'react';
import { CatalogContext, findGame, HelpContext, loadGame, type Catalog } from './catalog.js';
import { Home } from './home/Home.js';
import { Library } from './home/Library.js';
import './styles/index.css';
import { useTheme } from './theme.js';
import { ServedContext, type OnlineScreens } from './play/offer.js';
import { pathOf, useAddress } from './route.js';
import { SharedGame } from './saves/SharedLink.js';
import { Button } from './ui/Button.js';
import { messageOf, Messages } from './ui/messages.js';
import { Loading, Problem } from './ui/Page.js';

interface Props {
  catalog: Catalog;
  /** Fetches the pages of online play, giving the same promise each time. Absent on a static host. */
  online?: (() => Promise<OnlineScreens>) | undefined;
}

export function App({ catalog, online }: Props) {
  const address = useAddress();
  const path = pathOf(address) ?? ['?'];
  useTheme();

  return (
    <div className="app" data-game={findGame(catalog, path[0])?.name}>
      <CatalogContext value={catalog}>
        <ServedContext value={online !== undefined}>
          <ErrorBoundary key={address}>
            <Suspense fallback={<Loading />}>
              <Screen catalog={catalog} online={online} path={path} />
            </Suspense>
          </ErrorBoundary>
        </ServedContext>
      </CatalogContext>
      <Messages />
    </div>
  );
}

function routeIn<Route>(routes: Readonly<Record<string, Route>>, key: string): Route | undefined {
  return Object.hasOwn(routes, key) ? routes[key] : undefined;
}

/** The screen that a path leads to. Its code is fetched on the way. */
function Screen({ catalog, online, path }: Props & { path: readonly string[] }) {
  const [section = '', route = '', argument = ''] = path;
  if (section === '') return <Home />;
  if (section === 'saved') return <Library />;

  const game = findGame(catalog, section);
  if (!game)
    return (online && routeIn(use(online()).links, section)?.(route, argument)) ?? <NotFound />;
  if (route === 'link') return <SharedGame game={game.name} payload={argument} />;

  const { routes, help } = use(loadGame(game));
  const screen =
    routeIn(routes, route)?.(argument) ??
    (online && routeIn(use(online()).routes, route)?.(game.name, argument));
  return <HelpContext value={help}>{screen ?? <NotFound />}</HelpContext>;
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
