// Takes the README's pictures.
import { mkdir, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { sizes } from '../e2e/site.js';
import { leagueNight } from './league-night.js';
import { battleship, bowling, fish, fishTiles, league } from './scenes.js';
import type { Tap } from './taps.js';
import { withSite } from './visit.js';

const folder = new URL('../../../docs/images/', import.meta.url);
const tap: Tap = (target) => target.tap();

async function capture(page: Page): Promise<string> {
  await page.evaluate(() => {
    (document.activeElement as HTMLElement).blur();
    scrollTo(0, 0);
    return document.fonts.ready;
  });
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 88 });
  return data;
}

async function keep(name: string, page: Page): Promise<void> {
  await writeFile(new URL(`web-${name}.webp`, folder), await capture(page), 'base64');
}

async function fishMidGame(page: Page): Promise<void> {
  await fish(page, tap, 'Easy bot', 8);
  const sea = (await page.getByRole('group', { name: 'Board' }).boundingBox())!;
  const centre = { x: sea.x + sea.width / 2, y: sea.y + sea.height / 2 };
  const choices = [];
  for (const penguin of await fishTiles(page, 'can move').all()) {
    const { x, y } = (await penguin.boundingBox())!;
    choices.push({ penguin, offCentre: Math.hypot(x - centre.x, y - centre.y) });
  }
  await choices.sort((a, b) => a.offCentre - b.offCentre)[0]?.penguin.tap();
}

async function battleshipMidGame(page: Page): Promise<void> {
  await battleship(page, tap, 17, true);
  if (page.viewportSize()!.width < 800) await page.getByRole('switch').last().uncheck();
  await page.locator('.bs-cell[aria-label$="%"]').first().waitFor();
}

const phones = [
  ['light', (page: Page) => bowling(page, 2, 7).then(() => page.keyboard.type('7'))],
  ['dark', fishMidGame],
  ['light', battleshipMidGame],
] as const;

const desktops = [
  ['home', 'light', (page: Page) => page.goto('./').then(() => page.getByText('Build').waitFor())],
  ['history', 'dark', (page: Page) => league(page, 10)],
  ['league-night', 'light', leagueNight],
  ['fish', 'light', fishMidGame],
  ['battleship', 'dark', battleshipMidGame],
] as const;

await mkdir(folder, { recursive: true });
await withSite(async (visit) => {
  const reducedMotion = 'reduce';
  for (const [name, colorScheme, play] of desktops) {
    await visit({ viewport: sizes.desktop, colorScheme, reducedMotion }, async (page) => {
      await play(page);
      await keep(name, page);
    });
  }

  const images: string[] = [];
  for (const [colorScheme, play] of phones) {
    await visit({ colorScheme, reducedMotion, deviceScaleFactor: 2 }, async (page) => {
      await play(page);
      await page.evaluate('document.activeElement.blur()');
      const png = (await page.screenshot()).toString('base64');
      images.push(`<img src="data:image/png;base64,${png}">`);
    });
  }
  await visit({ viewport: { width: 1600, height: 1040 } }, async (page) => {
    await page.setContent(`<style>
      body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0;
        background: linear-gradient(90deg, #e4502e 33.9%, #7fd8d2 0 66.1%, #2b4aa8 0) }
      img { width: 450px; border: 10px solid #1d2433; border-radius: 36px }
    </style>${images.join('')}`);
    await keep('phones', page);
  });
});
