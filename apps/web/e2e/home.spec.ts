import { gzipSync } from 'node:zlib';
import { checkScreen, expect, test } from './fixtures.js';

test('the home page shows the three games and how to pack their engines', async ({ page }) => {
  await page.goto('./');
  for (const game of ['Bowling', 'Fish', 'Battleship']) {
    await expect(page.getByRole('link', { name: game, exact: true })).toBeVisible();
    await expect(page.getByText(`pnpm -C packages/${game.toLowerCase()} pack`)).toBeVisible();
  }
  await checkScreen(page, 'home');
});

test('a game’s code is fetched only when it is opened, and all from the site', async ({
  page,
  baseURL,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('./', { waitUntil: 'networkidle' });
  const games = () => new Set(requests.join().match(/(?<=assets\/)(bowling|fish|battleship)/g));
  expect(games()).toEqual(new Set());

  await page.getByRole('link', { name: 'Bowling', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Bowling' })).toBeFocused();
  expect(games()).toEqual(new Set(['bowling']));
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test('a chosen theme outlasts a reload', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Theme: auto' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('motion stops for those who ask for less of it', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: /Copy.*fish/ }).click();
  const toast = page.locator('.toast');
  await expect(toast).toHaveCSS('animation-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.getByRole('button', { name: /Copy.*fish/ }).click();
  await expect(toast).toHaveCSS('animation-duration', '0.2s');
});

test('the first load is at most 100 kB of gzipped JavaScript', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await page.goto('./', { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(100_000);
});

test('a static host shows nothing of online play, and is asked for none of it', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const game of ['bowling', 'fish', 'battleship']) {
    await page.goto(`./#/${game}`);
    await expect(page.getByRole('heading', { name: 'New game' })).toBeVisible();
    await expect(page.getByText(/online/i)).toHaveCount(0);
  }
  for (const address of ['fish/online', 'join/a/b', 'watch/a']) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('alert')).toHaveText('No page has this address.');
  }
  expect(requests.filter((url) => /\/api\/|online/.test(url.split('#')[0]))).toEqual([]);
});
