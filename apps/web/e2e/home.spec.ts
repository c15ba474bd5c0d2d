import { checkScreen, expect, test } from './fixtures.js';

test('the home page shows the three games and their install lines', async ({ page }) => {
  await page.goto('./');
  for (const game of ['Bowling', 'Fish', 'Battleship']) {
    await expect(page.getByRole('link', { name: game, exact: true })).toBeVisible();
    await expect(page.getByText(`npm install @games/${game.toLowerCase()}`)).toBeVisible();
  }
  await checkScreen(page, 'home');
});
