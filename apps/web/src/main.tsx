import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { catalog } from './catalog/index.js';
import { App } from './shell/App.js';
import { guardAgainstSecondTaps } from './shell/second-tap.js';

guardAgainstSecondTaps();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App catalog={catalog} />
  </StrictMode>,
);
