import { ArrowLeft } from 'lucide-react';
import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { href } from '../route.js';
import { useStorageTrouble } from '../storage.js';
import { LinkButton } from './Button.js';
import { Notice } from './messages.js';

/** What goes under the header of the page inside, from whoever keeps its game. */
export const BannerContext = createContext<ReactNode>(undefined);

/** What leads the tab's title, such as whose turn it is. */
export const TabNoteContext = createContext<string | undefined>(undefined);

interface PageProps {
  title: string;
  /** Where the back arrow leads: the home page unless given. */
  back?: string;
  /** Buttons at the end of the header. A phone has room for three icons. */
  actions?: ReactNode;
  /** For the `main` element, which is a column that fills the window's height. */
  className?: string;
  children: ReactNode;
}

/** A ref for a page's heading, which takes the focus on arrival as a new document would. */
export function useArrival(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return heading;
}

export function Page({ title, back = href(), actions, className = '', children }: PageProps) {
  const heading = useArrival([use(TabNoteContext), title, 'Games'].filter(Boolean).join(' · '));
  return (
    <>
      <header className="bar">
        <div className="bar-row">
          <LinkButton
            href={back}
            variant="quiet"
            className="icon"
            icon={ArrowLeft}
            aria-label={back === href() ? 'All games' : 'Back'}
          />
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {actions}
        </div>
        <StorageWarning />
        {use(BannerContext)}
      </header>
      <main className={`page ${className}`}>{children}</main>
    </>
  );
}

export function StorageWarning() {
  const trouble = useStorageTrouble();
  if (!trouble) return null;
  return (
    <Notice tone="error">
      {trouble === 'full' ? 'This browser’s storage is full' : 'This browser blocks storage'}, so
      new moves last only while this tab is open. <a href={href('saved')}>Back up your games</a>
      {trouble === 'full' && ', then delete some'}.
    </Notice>
  );
}

export function Loading() {
  return (
    <main className="page loading" aria-busy>
      <p role="status">Loading…</p>
    </main>
  );
}

/** A page that explains why another cannot be shown. */
export function Problem(props: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <Page title="Games" className="problem">
      <svg viewBox="0 0 160 110" aria-hidden>
        <path d="M8 100h144" stroke="var(--line)" strokeWidth="4" strokeLinecap="round" />
        <g transform="rotate(-14 80 58)">
          <rect x="44" y="22" width="72" height="72" rx="16" fill="var(--accent)" />
          <g fill="var(--on-accent)">
            <circle cx="66" cy="50" r="6" />
            <circle cx="94" cy="50" r="6" />
            <rect x="64" y="70" width="32" height="7" rx="3.5" />
          </g>
        </g>
      </svg>
      <h2>{props.title}</h2>
      <p role="alert">{props.children}</p>
      <div className="row">
        {props.actions}
        <LinkButton variant="primary" href={href()}>
          Go to the games
        </LinkButton>
      </div>
    </Page>
  );
}
