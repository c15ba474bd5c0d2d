import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { sizes } from './site.js';

export { expect };

/** Playwright's `test`, which also fails on an uncaught error in any of its pages. */
export const test = base.extend<{ persistent: boolean }>({
  /** Whether the browser has agreed to keep the storage, so that no notice warns of its loss. */
  persistent: [true, { option: true }],
  context: async ({ context, persistent }, use) => {
    if (persistent) {
      await context.addInitScript(() => {
        if (navigator.storage) navigator.storage.persisted = async () => true;
      });
    }
    const errors: Error[] = [];
    context.on('weberror', (failure) => errors.push(failure.error()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/**
 * Checks the screen at both sizes in both themes: nothing scrolls sideways, and axe finds nothing
 * (on the light phone and the dark desktop, which between them have each layout and each colour).
 * With SHOTS set to a folder, it also saves `<name>-<size>-<theme>.png` there.
 */
export async function checkScreen(page: Page, name: string) {
  const before = page.viewportSize()!;
  for (const [size, viewport] of Object.entries(sizes)) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      const view = `${name}-${size}-${colorScheme}`;
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${view}.png` });

      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, `the width of ${view}`).toBeLessThanOrEqual(viewport.width);

      if ((size === 'phone') !== (colorScheme === 'light')) continue;
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
      );
      expect.soft(found, `what axe finds on ${view}`).toEqual([]);
    }
  }
  await page.setViewportSize(before);
  await page.emulateMedia({ colorScheme: 'light' });
}

/** What screen readers have been told lately. */
export function announcements(page: Page) {
  return page.getByRole('log', { name: 'Announcements' });
}

/** Presses Tab until the focus is on or in `target`. */
export async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function chooseFromMenu(page: Page, item: string) {
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
}

/** The link that the game's menu offers. */
export async function shareLink(page: Page) {
  await chooseFromMenu(page, 'Share a link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** The text of the file that `trigger` downloads. */
export async function downloaded(page: Page, trigger: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
  return readFile(await download.path(), 'utf8');
}

/** Presses the button that asks for a file, and gives it one. */
export async function upload(page: Page, button: string, text: string, name = 'file.json') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Taps `target`, and again `ms` later and `aside` pixels to the right, whatever is there by then. */
export async function tapTwice(target: Locator, { ms = 150, aside = 0 } = {}) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  // The page's timers stand still, so that a slow machine cannot stretch the pause.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.runFor(ms);
  const right = page.viewportSize()!.width - 1;
  await page.mouse.click(Math.min(x + width / 2 + aside, right), y + height / 2);
  await page.clock.resume();
}
