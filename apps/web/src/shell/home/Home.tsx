import { Archive, ArrowRight, Copy, Moon, Sun, SunMoon } from 'lucide-react';
import { useCatalog } from '../catalog.js';
import { useTheme } from '../theme.js';
import { href } from '../route.js';
import { useSaves, useUnfinished } from '../saves/store.js';
import { SaveList } from '../saves/SaveList.js';
import { StorageNotice } from '../saves/StorageNotice.js';
import { Emblem, Poster } from '../ui/art.js';
import { IconButton, LinkButton } from '../ui/Button.js';
import { copyText } from '../ui/clipboard.js';
import { Notice } from '../ui/messages.js';
import { StorageWarning, useArrival } from '../ui/Page.js';

const themes = {
  auto: { icon: SunMoon, next: 'dark' },
  dark: { icon: Moon, next: 'light' },
  light: { icon: Sun, next: 'auto' },
} as const;

export function Home() {
  const heading = useArrival('Games: Bowling, Fish and Battleship');
  const catalog = useCatalog();
  const [theme, setTheme] = useTheme();
  const saves = useSaves();
  const unfinished = useUnfinished();

  return (
    <>
      <header className="bar home-bar">
        <div className="bar-row">
          <p className="wordmark">
            {catalog.map((game) => (
              <span key={game.name} data-game={game.name}>
                <Emblem game={game} />
              </span>
            ))}
            Games
          </p>
          <IconButton
            icon={themes[theme].icon}
            data-quick
            label={`Theme: ${theme}`}
            onClick={() => setTheme(themes[theme].next)}
          />
          <LinkButton variant="quiet" icon={Archive} href={href('saved')}>
            Saved
          </LinkButton>
        </div>
        <StorageWarning />
        <StorageNotice />
      </header>
      <main className="page home">
        <div className="hero">
          <h1 ref={heading} tabIndex={-1}>
            Roll, slide, <em>fire.</em>
          </h1>
          <p>Three good games. No account, no ads, and they work offline.</p>
        </div>
        {saves.some(({ entry }) => !entry) && (
          <Notice tone="error">
            A saved game is damaged and cannot be read. It has been left untouched under{' '}
            <a href={href('saved')}>Saved games</a>.
          </Notice>
        )}
        {unfinished.length > 0 && (
          <section className="stack" aria-labelledby="continue">
            <h2 id="continue">Continue</h2>
            <SaveList items={unfinished.slice(0, 3)} />
            {unfinished.length > 3 && (
              <a href={href('saved')}>All {unfinished.length} games in progress</a>
            )}
          </section>
        )}
        <ul className="boxes" aria-label="Games">
          {catalog.map((game) => (
            <li key={game.name} data-game={game.name} className="box">
              <Poster game={game} />
              <div className="box-text">
                <p className="eyebrow">{game.players}</p>
                <h2>
                  <a href={href(game.name)}>{game.title}</a>
                  <ArrowRight />
                </h2>
                <p className="muted">{game.pitch}</p>
              </div>
            </li>
          ))}
        </ul>
        <Engines />
      </main>
    </>
  );
}

function Engines() {
  const catalog = useCatalog();
  return (
    <section className="engines stack" aria-labelledby="engines">
      <h2 id="engines">Build your own</h2>
      <p className="muted">
        Each game’s engine is a TypeScript package of its own. None is on npm yet. In a clone of the
        source, run <code>pnpm install</code>, pack an engine, and install that file in your
        project.
      </p>
      <ul>
        {catalog.map((game) => {
          const line = `pnpm -C packages/${game.name} pack`;
          return (
            <li key={game.name} data-game={game.name}>
              <code>{line}</code>
              <IconButton
                icon={Copy}
                label={`Copy ${line}`}
                onClick={() => copyText(line, 'Command')}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
