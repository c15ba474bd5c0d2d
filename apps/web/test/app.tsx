// The whole site in a simulated page, used as a person would use it.
import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { catalog } from '../src/catalog/index.js';
import { App } from '../src/shell/App.js';

export async function visit(address, online) {
  location.hash = address;
  await act(async () => render(<App catalog={catalog} online={online} />));
}

/** Taps the buttons with these labels, one after another. */
export async function tap(...names) {
  for (const name of names) {
    const matches = (text, element) => [text, element.getAttribute('aria-label')].includes(name);
    await userEvent.click(await screen.findByText(matches, { selector: 'button' }));
  }
}

export const lastSaid = () => screen.getByLabelText('Announcements').lastChild.textContent;
