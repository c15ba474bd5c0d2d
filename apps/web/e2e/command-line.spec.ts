import { execSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { chooseFromMenu, downloaded, expect, test, upload } from './fixtures.js';
import { expectTotal, startBowling, tapKeys } from './lane.js';

test.beforeAll(() => execSync('pnpm --filter @games/cli build'));

/** Downloads the game on show, types a line into it in the terminal, and opens it again. */
async function viaTerminal(page: Page, game: string, line: string) {
  const file = test.info().outputPath('game.json');
  writeFileSync(file, await downloaded(page, () => chooseFromMenu(page, 'Download')));
  spawnSync(process.execPath, ['../cli/dist/main.js', game, 'play', '--resume', file], {
    input: `${line}\n`,
  });
  await page.goto('./#/saved');
  await upload(page, 'Open a saved game', readFileSync(file, 'utf8'));
  await expect(page.getByText('has been brought up to date')).toBeVisible();
}

test('a bowling game goes on in the terminal and comes back', async ({ page }) => {
  await startBowling(page);
  await tapKeys(page, 'Strike 7');
  await viaTerminal(page, 'bowling', '/');
  await expectTotal(page, 'Ada', 30);
});

test('a game of Fish goes on in the terminal and comes back', async ({ page }) => {
  await page.goto('./#/fish');
  await page.getByRole('button', { name: 'Start the game' }).click();
  const open = page.getByRole('button', { name: /open$/ }).first();
  await open.click();
  const [tile] = (await open.getAttribute('aria-label')).split(',');
  await viaTerminal(page, 'fish', tile);
  await expect(page.getByRole('button', { name: `${tile}, 1 fish, red penguin` })).toBeVisible();
  await expect(page.getByRole('button', { name: /red penguin/ })).toHaveCount(2);
});

test('a game of Battleship goes on in the terminal and comes back', async ({ page }) => {
  await page.goto('./#/battleship');
  await page.getByRole('button', { name: 'Place your ships' }).click();
  await page.getByRole('button', { name: 'Ready' }).click();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await viaTerminal(page, 'battleship', 'e5');
  await expect(page.getByRole('button', { name: /^E5, (hit|miss)/ })).toBeVisible();
});
