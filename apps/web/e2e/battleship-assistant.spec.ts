import type { Page } from '@playwright/test';
import { announcements, checkScreen, expect, tapTwice, test } from './fixtures.js';
import { button, cell, heading, savedGame, start } from './sea.js';

const answer = (page: Page, name: string) =>
  page.getByRole('group', { name: /What happened at/ }).getByRole('button', { name });
const entries = (page: Page, name: RegExp) => page.getByRole('list', { name }).getByRole('button');

async function note(page: Page, at: string, result: string) {
  await cell(page, at).click();
  await answer(page, result).click();
}

test('an answer that seems impossible leads to the slip, and Undo follows the corrections', async ({
  page,
}) => {
  await start(page, 'Assistant');
  await expect(page.getByText(/% for a hit/)).toBeVisible();
  await expect(answer(page, 'Sunk')).toHaveAccessibleDescription(/Does not fit/);
  await checkScreen(page, 'battleship-assistant-empty');

  await note(page, 'E5', 'Hit');
  await note(page, 'F5', 'Miss');
  await note(page, 'E6', 'Miss');
  await note(page, 'D5', 'Sunk');
  const cruiser = page.getByRole('dialog').getByRole('button', { name: 'Cruiser' });
  await expect(cruiser).toHaveAccessibleDescription(/Does not fit/);
  await checkScreen(page, 'battleship-assistant-ship');
  await cruiser.click();
  await page.reload();
  await expect(heading(page, 'These cannot all be true')).toBeVisible();
  await checkScreen(page, 'battleship-assistant-fault');
  await expect(entries(page, /conflict/)).toHaveText(['4 D5 sunk cruiser', '2 F5 miss']);
  await entries(page, /conflict/)
    .last()
    .click();
  await answer(page, 'Hit').click();
  await expect(cell(page, 'F5')).toHaveAccessibleName('F5, sunk');
  await expect(heading(page, /^Shoot at/)).toBeVisible();
  await checkScreen(page, 'battleship-assistant');

  await button(page, '3 E6 miss').click();
  await button(page, /^Move/).click();
  await cell(page, 'J10').click();
  await button(page, '1 E5 hit').click();
  await button(page, 'Remove').click();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(entries(page, /Shots/)).toHaveText([
    '4 D5 sunk cruiser',
    '3 J10 miss',
    '2 F5 hit',
    '1 E5 hit',
  ]);
});

test('a salvo stands until each of its shots is answered, also after a reload', async ({
  page,
}) => {
  await start(page, 'Assistant', 'Salvo');
  const called = (await heading(page, /^Shoot at/).textContent())!.split(' ').slice(2);
  expect(called).toHaveLength(5);
  await page.reload();
  await expect(heading(page, `Shoot at ${called.join(' ')}`)).toBeVisible();
  await answer(page, 'Miss').click();
  await expect(announcements(page)).toContainText(`${called[0]} miss.`);
  await answer(page, 'Hit').click();
  await page.reload();
  await expect(heading(page, `Shoot at ${called.slice(2).join(' ')}`)).toBeVisible();
  await checkScreen(page, 'battleship-assistant-salvo');
});

// In a salvo the next cell is there at once, so the second tap is sure to meet it.
for (const [ms, aside] of [
  [150, 0],
  [550, 30],
]) {
  test(`a second tap on Miss after ${ms} ms, ${aside} px aside, notes nothing`, async ({
    page,
  }) => {
    await page.clock.install();
    await start(page, 'Assistant', 'Salvo');
    await tapTwice(answer(page, 'Miss'), { ms, aside });
    expect((await savedGame(page)).actions).toHaveLength(1);
  });
}
