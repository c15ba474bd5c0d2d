import { cp, readFile, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { announcements, expect, test as base } from './fixtures.js';
import { expectTotal, startBowling, tapKeys } from './lane.js';

/** These tests serve a copy of the site, which they can change or switch off. */
const test = base.extend({
  serviceWorkers: 'allow',
  site: async ({ browserName }, use, testInfo) => {
    const folder = testInfo.outputPath(browserName);
    await cp('dist', folder, { recursive: true });
    const server = await preview({
      configFile: false,
      base: '/copy/',
      build: { outDir: folder },
      preview: { host: '127.0.0.1', port: 0 },
    });
    await use({ folder, url: server.resolvedUrls.local[0], stop: () => server.close() });
    await server.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

async function install(page: Page) {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit to the home page, every game and bot works offline', async ({
  page,
  site,
}) => {
  await install(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });

  await session.send('Network.clearBrowserCache');
  await site.stop();
  await page.reload();
  await startBowling(page);
  await tapKeys(page, 'Strike');
  await expectTotal(page, 'Ada', 10);

  await page.goto('./#/fish');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.getByRole('button', { name: /open$/ }).first().click();
  await expect(page.getByRole('button', { name: /white penguin/ })).toBeVisible();

  await page.goto('./#/battleship');
  await page.getByRole('button', { name: 'Place your ships' }).click();
  await page.getByRole('button', { name: 'Ready' }).click();
  await page.getByRole('button', { name: 'E5' }).click();
  await expect(announcements(page)).toContainText(/Computer\W.*(hit|miss)/);
});

test('a new version waits until the site is closed', async ({ page, context, site }) => {
  await install(page);
  await startBowling(page);
  await tapKeys(page, '7');
  const address = page.url();

  const edit = async (file, from, to) => {
    const path = `${site.folder}/${file}`;
    await writeFile(path, (await readFile(path, 'utf8')).replace(from, to));
  };
  await edit('index.html', '<body', '<body data-release="2"');
  await edit('sw.js', /(index\.html["'`],\s*revision:\s*["'`])/, '$1next');
  await page.evaluate(async () => {
    window.undisturbed = true;
    await (await navigator.serviceWorker.ready).update();
  });
  const waiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(waiting)).toBe(true);

  await tapKeys(page, '2');
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);
  await page.reload();
  await expect(page.locator('body')).not.toHaveAttribute('data-release');
  await page.close();

  await expect(async () => {
    const next = await context.newPage();
    try {
      await next.goto(address);
      expect(await next.locator('body').getAttribute('data-release')).toBe('2');
      await expectTotal(next, 'Ada', 9);
    } finally {
      await next.close();
    }
  }).toPass();
});
