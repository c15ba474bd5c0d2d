// Opening a board game's screens, and pressing what is on them.
import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, vi } from 'vitest';
import { catalog } from '../src/catalog/index.js';
import { App } from '../src/shell/App.js';
import { keyOf, unpack } from '../src/shell/saves/store.js';
import { href, storeSave } from '../src/shell/index.js';

beforeEach(() => {
  // jsdom lays nothing out, and has no pointers to capture.
  Element.prototype.setPointerCapture = vi.fn();
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe = vi.fn();
      disconnect = vi.fn();
    },
  );
});

/** Stores a save and shows it in the whole app. Returns a function that reads it back. */
export async function open(format, save) {
  storeSave(format, save);
  location.hash = href(format.game, format.route, save.id);
  await act(async () => render(<App catalog={catalog} />));
  await screen.findByLabelText('Game menu');
  return () => unpack(format, localStorage.getItem(`games:${keyOf(format, save.id)}`));
}

/** A button by its text or its label. Finding it by its role is too slow beside a board. */
export function button(name) {
  return [...document.querySelectorAll('button, [role=button]')].find((element) => {
    const label = element.getAttribute('aria-label') ?? element.textContent.trim();
    return name instanceof RegExp
      ? name.test(label)
      : label === name || label.startsWith(`${name},`);
  });
}

export const isEnabled = (name) => button(name).getAttribute('aria-disabled') !== 'true';

export async function press(...names) {
  for (const name of names) {
    if (!button(name)) throw new Error(`No button is called ${name}.`);
    await userEvent.click(button(name));
  }
}

/** A dispatch that stays on its way until the test answers it. */
export function slowDispatch() {
  const sent = [];
  const answers = [];
  const dispatch = (...actions) => {
    sent.push(...actions);
    return new Promise((resolve) => answers.push(resolve));
  };
  return { dispatch, sent, answer: (isMade) => act(async () => answers.shift()(isMade)) };
}
