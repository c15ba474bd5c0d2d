import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  checkScreen,
  chooseFromMenu,
  downloaded,
  expect,
  shareLink,
  test,
  upload,
} from './fixtures.js';
import { expectTotal, startBowling, tapKeys } from './lane.js';

const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const fillStorage = (page: Page) =>
  page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
const clearStorage = (page: Page) => page.evaluate(() => localStorage.clear());

test('a reload loses nothing, and the home page resumes the game', async ({ page }) => {
  await startBowling(page);
  await tapKeys(page, 'Strike 7');
  await page.reload();
  await expectTotal(page, 'Ada', 24);

  await page.goto('./');
  await checkScreen(page, 'home-resume');
  await page.getByRole('link', { name: 'Ada Bowling · Frame 2' }).click();
  await tapKeys(page, 'Undo');
  await expectTotal(page, 'Ada', 10);
});

test('starting a game asks for persistent storage', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
  });
  await startBowling(page);
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test('two tabs follow each other, and neither loses a ball', async ({ page, context }) => {
  await startBowling(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await tapKeys(other, '4');
  await expectTotal(page, 'Ada', 4);
  await tapKeys(page, '3');
  await expectTotal(other, 'Ada', 7);

  await startBowling(other, ['Ben']);
  await tapKeys(other, '9');
  await tapKeys(page, '2');
  await Promise.all([page.reload(), other.reload()]);
  await expectTotal(page, 'Ada', 9);
  await expectTotal(other, 'Ben', 9);
});

test('a link and a download each carry the game to another device', async ({ page }) => {
  await startBowling(page, ['Zoë <b>']);
  await tapKeys(page, 'Strike 7 2');
  await page.getByRole('button', { name: 'Game menu' }).click();
  await checkScreen(page, 'menu');
  await page.getByRole('button', { name: 'Share a link' }).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  await checkScreen(page, 'share');
  await page.keyboard.press('Escape');
  const link = await shareLink(page);
  const file = await downloaded(page, () => chooseFromMenu(page, 'Download'));

  await clearStorage(page);
  await page.reload();
  await expect(page.getByText('This game is not on this device')).toBeVisible();
  await page.goto(link);
  await expectTotal(page, 'Zoë <b>', 28);

  await clearStorage(page);
  await page.goto('./#/saved');
  await upload(page, 'Open a saved game', file.slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('file.json: This is not a whole saved game');
  await upload(page, 'Open a saved game', file);
  await expectTotal(page, 'Zoë <b>', 28);
});

test('a broken link says so and stores nothing', async ({ page }) => {
  await startBowling(page);
  const link = await shareLink(page);
  const before = await storage(page);
  const linkTo = (text) => `./#/bowling/link/${deflateSync(text).toString('base64url')}`;

  for (const [address, cause] of [
    [linkTo(' '.repeat(100e6)), 'the limit for a link'],
    [linkTo('{"format":"games/bowling","version":9}'), 'version 9'],
    ['./#/bowling/link/%E0%A4%A', 'No page has this address'],
    [link.slice(0, -9), 'cut short'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await checkScreen(page, 'broken-link');
  expect(await storage(page)).toEqual(before);
});

test('corrupt storage gives a message and is never wiped', async ({ page }) => {
  await startBowling(page);
  const address = page.url();
  const key = Object.keys(await storage(page)).find((key) => key.includes('save/'));
  await page.evaluate((key) => localStorage.setItem(key, '{"title":"Ad'), key);

  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.goto(address);
  await expect(page.getByText('This game cannot be read')).toBeVisible();
  await checkScreen(page, 'corrupt');
  const rescue = () => page.getByRole('button', { name: 'Download it as it is' }).click();
  expect(await downloaded(page, rescue)).toBe('{"title":"Ad');

  await startBowling(page, ['Ben']);
  await tapKeys(page, '5');
  expect((await storage(page))[key]).toBe('{"title":"Ad');
});

test('with storage full, play goes on and is saved once there is room', async ({ page }) => {
  await startBowling(page);
  await fillStorage(page);
  await tapKeys(page, 'Strike 7');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expectTotal(page, 'Ada', 24);
  await checkScreen(page, 'storage-full');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await tapKeys(page, '2');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expectTotal(page, 'Ada', 28);
});

test('with storage blocked, a game can be played and backed up', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await startBowling(page);
  await tapKeys(page, '7');
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  await page.getByRole('link', { name: 'Back up your games' }).click();
  const backUp = () => page.getByRole('button', { name: 'Back up everything' }).click();
  expect(JSON.parse(await downloaded(page, backUp)).saves).toHaveLength(1);
});

test('a backup restores what is gone and leaves a newer game alone', async ({ page }) => {
  await startBowling(page, ['Ben']);
  await startBowling(page, ['Ada']);
  await tapKeys(page, '7');
  const ada = page.url();
  await page.goto('./#/saved');
  const backUp = () => page.getByRole('button', { name: 'Back up everything' }).click();
  const backup = await downloaded(page, backUp);

  await page.getByRole('button', { name: 'Delete Ben' }).click();
  await checkScreen(page, 'delete');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.goto(ada);
  await tapKeys(page, '2');

  await page.goto('./#/saved');
  await upload(page, 'Restore a backup', backup);
  await expect(page.getByRole('status')).toContainText('1 added; 1 left alone');
  await expect(page.getByRole('link', { name: 'Ben' })).toBeVisible();
  await checkScreen(page, 'saved');
  await page.goto(ada);
  await expectTotal(page, 'Ada', 9);
});

test('a restore into full storage says that nothing was stored', async ({ page }) => {
  await startBowling(page);
  await page.goto('./#/saved');
  const backUp = () => page.getByRole('button', { name: 'Back up everything' }).click();
  const backup = await downloaded(page, backUp);
  await clearStorage(page);
  await fillStorage(page);
  await upload(page, 'Restore a backup', backup);
  await expect(page.getByRole('status')).toContainText('restored: none.1 could not be stored');
});

test('Undo reverses a change of names, even after a reload, and Redo makes it again', async ({
  page,
}) => {
  await startBowling(page);
  await tapKeys(page, '7');
  await chooseFromMenu(page, 'Edit bowlers');
  await page.getByLabel('Name of bowler 1').fill('Ben');
  await page.keyboard.press('Enter');
  await page.reload();
  await tapKeys(page, 'Undo');
  await expectTotal(page, 'Ada', 7);
  await page.reload();
  await page.getByRole('button', { name: 'Redo' }).click();
  await expectTotal(page, 'Ben', 7);
});

test.describe('in a browser that has not agreed to keep the storage', () => {
  test.use({ persistent: false });

  test('the end of the first game says so, once, and offers a backup', async ({ page }) => {
    const notice = page.getByText('Safari does after seven days');
    await page.goto('./', { waitUntil: 'networkidle' });
    await expect(notice).toBeHidden();
    await startBowling(page);
    await expect(notice).toBeHidden();
    await page.keyboard.type('x'.repeat(12));
    await expect(notice).toBeVisible();
    await checkScreen(page, 'storage-notice');

    await page.getByRole('button', { name: 'Keep them safe' }).click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    await checkScreen(page, 'storage-advice');
    const backUp = () => page.getByRole('button', { name: 'Download a backup' }).click();
    expect(JSON.parse(await downloaded(page, backUp)).saves).toHaveLength(1);
    await page.keyboard.press('Escape');
    await page.goto('./', { waitUntil: 'networkidle' });
    await expect(notice).toBeHidden();
  });
});
