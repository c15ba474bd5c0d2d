// Bowling as its tests, and those of the shell, play it.
import type { Page } from '@playwright/test';
import { expect } from './fixtures.js';

export async function startBowling(page: Page, names = ['Ada'], variant = 'Ten-pin') {
  await page.goto('./#/bowling');
  for (const [index, name] of names.entries()) {
    if (index > 0) await page.getByRole('button', { name: 'Add a bowler' }).click();
    await page.getByLabel(`Name of bowler ${index + 1}`).fill(name);
  }
  await page.getByRole('radio', { name: variant }).check();
  await page.getByRole('button', { name: 'Start bowling' }).click();
  await expect(key(page, 'Miss')).toBeVisible();
}

export function key(page: Page, name: string) {
  return page
    .getByRole('region', { name: 'Ball entry' })
    .getByRole('button', { name, exact: true });
}

/** Taps the keys named, such as `Strike 7 Spare`. */
export async function tapKeys(page: Page, keys: string) {
  for (const name of keys.split(' ')) await key(page, name).click();
}

export function line(page: Page, name: string) {
  return page.getByRole('group', { name, exact: true });
}

export function frame(page: Page, name: string, number: number) {
  return line(page, name).getByRole('button', { name: `Frame ${number}:` });
}

export async function expectTotal(page: Page, name: string, total: number) {
  await expect(line(page, name).getByText(`Total ${total}`, { exact: true })).toBeVisible();
}
