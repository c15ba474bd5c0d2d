import '@fontsource-variable/bricolage-grotesque/wght.css';
import { Component, Suspense, use, type ReactNode } from 'react';
import { isGameName, loadGame, type GameName } from './catalog.js';
import { Home } from './home/Home.js';
import { Library } from './home/Library.js';
import './look/index.css';
import { useTheme } from './look/theme.js';
import { pathOf, useAddress } from './route.js';
import { SharedGame } from './saves/SharedLink.js';
import { Button } from './ui/Button.js';
import { messageOf, Messages } from './ui/messages.js';
import { Loading, Problem } from './ui/Page.js';

export function App() {
  const address = useAddress();
  const [section, route = '', argument = ''] = pathOf(address) ?? [];
  useTheme();

  let screen = <NotFound />;
  if (section === '') screen = <Home />;
  else if (section === 'saved') screen = <Library />;
  else if (isGameName(section)) screen = <Game name={section} route={route} argument={argument} />;

  return (
    <div className="app" data-game={isGameName(section) ? section : undefined}>
      <Guard key={address}>
        <Suspense fallback={<Loading />}>{screen}</Suspense>
      </Guard>
      <Messages />
    </div>
  );
}

function Game({ name, route, argument }: { name: GameName; route: string; argument: string }) {
  const { routes } = use(loadGame(name));
  if (route === 'link') return <SharedGame game={name} payload={argument} />;
  return Object.hasOwn(routes, route) ? routes[route]!(argument) : <NotFound />;
}

function NotFound() {
  return <Problem title="Nothing here">No page has this address.</Problem>;
}

/** Shows a screen's failure, such as a game's code that cannot be fetched, as a page. */
class Guard extends Component<{ children: ReactNode }, { failure?: string }> {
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
