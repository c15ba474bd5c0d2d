// Finding one's way about Battleship's screens.
import type { Page } from '@playwright/test';
import { chooseFromMenu, downloaded } from './fixtures.js';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
export const cell = (page: Page, at: string) =>
  page.locator(`.bs-cell[aria-label="${at}"], .bs-cell[aria-label^="${at},"]`);

export async function start(page: Page, ...choices: string[]) {
  await page.goto('./#/battleship');
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await button(page, /Place your ships|Open the assistant/).click();
}

export async function savedGame(page: Page) {
  return JSON.parse(await downloaded(page, () => chooseFromMenu(page, 'Download')));
}
