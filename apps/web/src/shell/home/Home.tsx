import { Archive, ArrowRight, Copy, Moon, Sun, SunMoon } from 'lucide-react';
import { catalog, gameNames } from '../catalog.js';
import { Emblem } from '../look/Emblem.js';
import { Poster } from '../look/Poster.js';
import { useTheme } from '../look/theme.js';
import { href } from '../route.js';
import { useShelf } from '../saves/shelf.js';
import { ShelfList } from '../saves/ShelfList.js';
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
  const [theme, setTheme] = useTheme();
  const shelf = useShelf();
  const unfinished = shelf.filter(({ entry }) => entry?.finished === false);

  return (
    <>
      <header className="bar home-bar">
        <div className="bar-row">
          <p className="wordmark">
            {gameNames.map((game) => (
              <span key={game} data-game={game}>
                <Emblem game={game} />
              </span>
            ))}
            Games
          </p>
          <IconButton
            icon={themes[theme].icon}
            label={`Theme: ${theme}`}
            onClick={() => setTheme(themes[theme].next)}
          />
          <LinkButton variant="quiet" icon={Archive} href={href('saved')}>
            Saved
          </LinkButton>
        </div>
        <StorageWarning />
      </header>
      <main className="page home">
        <div className="hero">
          <h1 ref={heading} tabIndex={-1}>
            Roll, slide, <em>fire.</em>
          </h1>
          <p>Three good games. No account, no ads, and they work offline.</p>
        </div>
        {shelf.some(({ entry }) => !entry) && (
          <Notice tone="error">
            A saved game is damaged and cannot be read. It has been left untouched under{' '}
            <a href={href('saved')}>Saved games</a>.
          </Notice>
        )}
        {unfinished.length > 0 && (
          <section className="stack" aria-labelledby="continue">
            <h2 id="continue">Continue</h2>
            <ShelfList items={unfinished.slice(0, 3)} />
            {unfinished.length > 3 && (
              <a href={href('saved')}>All {unfinished.length} games in progress</a>
            )}
          </section>
        )}
        <ul className="boxes" aria-label="Games">
          {gameNames.map((game) => (
            <li key={game} data-game={game} className="box">
              <Poster game={game} />
              <div className="box-text">
                <p className="eyebrow">{catalog[game].players}</p>
                <h2>
                  <a href={href(game)}>{catalog[game].title}</a>
                  <ArrowRight />
                </h2>
                <p className="muted">{catalog[game].pitch}</p>
              </div>
            </li>
          ))}
        </ul>
        <InstallLines />
      </main>
    </>
  );
}

function InstallLines() {
  return (
    <section className="engines stack" aria-labelledby="engines">
      <h2 id="engines">Build your own</h2>
      <p className="muted">Each game’s engine is a TypeScript package of its own.</p>
      <ul>
        {gameNames.map((game) => {
          const line = `npm install @games/${game}`;
          return (
            <li key={game} data-game={game}>
              <code>{line}</code>
              <IconButton
                icon={Copy}
                label={`Copy ${line}`}
                onClick={() => copyText(line, 'Install line')}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
