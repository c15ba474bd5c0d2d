import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { catalog } from './catalog/index.js';
import { App } from './shell/App.js';
import type { OnlineScreens } from './shell/play/offer.js';
import { guardAgainstSecondTaps } from './shell/second-tap.js';

guardAgainstSecondTaps();

// A games server marks the page that it serves, so a static host is never asked.
const isServed = document.querySelector('meta[name="games-server"]') !== null;
let loading: Promise<OnlineScreens> | undefined;
const loadOnline = () => (loading ??= import('./online/index.js').then(({ screens }) => screens));

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App catalog={catalog} online={isServed ? loadOnline : undefined} />
  </StrictMode>,
);
