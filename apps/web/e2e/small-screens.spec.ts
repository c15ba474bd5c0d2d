import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { frame, key, startBowling } from './lane.js';

const four = ['Ada', 'Benjamin', 'Cleo', 'Dev'];

/** The least room, in pixels, that the text of any of these elements leaves inside it. */
function leastRoom(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) =>
    Math.min(
      ...elements.map((element) => {
        const text = new Range();
        text.selectNodeContents(element);
        return element.getBoundingClientRect().width - text.getBoundingClientRect().width;
      }),
    ),
  );
}

for (const width of [320, 360, 390]) {
  test(`four bowlers’ totals stay apart at ${width} px, however large the text`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await startBowling(page, four);
    await page.keyboard.type('x'.repeat(40));
    for (const size of [100, 110, 130, 150, 200]) {
      await page.addStyleTag({ content: `html { font-size: ${size}% }` });
      expect(await leastRoom(page, '.bowl-count'), `totals at ${size}%`).toBeGreaterThan(3);
      expect(await leastRoom(page, '.bowl-entry .button'), `keys at ${size}%`).toBeGreaterThan(3);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

for (const [width, height] of [
  [667, 320],
  [375, 553],
  [390, 720],
]) {
  test(`the keypad and the box that it fills are in sight at ${width} × ${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await startBowling(page, four);
    for (const name of four) {
      for (const label of ['1', 'Strike', 'Undo', 'Pins'])
        await expect(key(page, label)).toBeInViewport({ ratio: 0.99 });
      const box = frame(page, name, 1);
      await expect(box).toBeInViewport({ ratio: 0.95 });
      const isOnTop = await box.evaluate((element) => {
        const { x, width, bottom } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
      });
      expect(isOnTop).toBe(true);
      await page.keyboard.type('x');
    }
  });
}

test('the result of ten bowlers is in sight, and leaves their sheet within reach', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await startBowling(page, [...'ABCDEFGHIJ']);
  await page.keyboard.type('x'.repeat(120));
  await expect(page.getByRole('heading', { name: 'tie at 300' })).toBeInViewport();
  await frame(page, 'A', 1).click();
  await expect(page.getByText('Correct frame 1')).toBeVisible();
});
