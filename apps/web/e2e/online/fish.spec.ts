import type { Page } from '@playwright/test';
import { checkScreen, expect } from '../fixtures.js';
import { button, connection, joinAs, links, openForm, test } from './host.js';

const tiles = (page: Page, name: RegExp) =>
  page.getByRole('group', { name: 'Board', exact: true }).getByRole('button', { name });
const moves = (page: Page) => page.getByRole('group', { name: 'Move list' }).getByRole('button');

async function move(page: Page) {
  await expect(tiles(page, /(open|can move)$/).first()).toBeVisible();
  if ((await tiles(page, /open$/).count()) === 0)
    await tiles(page, /can move$/)
      .first()
      .click();
  await tiles(page, /open$/).last().click();
}

test('two people and a bot play a whole game, through a reload, two cuts and a restart', async ({
  host,
}) => {
  const [ada, ben] = [await host.device(), await host.device()];
  await openForm(ada.page, 'fish', 'Ada');
  await ada.page.getByRole('radio', { name: '3' }).check();
  await ada.page.getByLabel('Player 3').selectOption('Easy bot');
  await checkScreen(ada.page, 'online-new-fish');
  await button(ada.page, 'Start and invite').click();
  await joinAs(ben, (await links(ada.page)).play, 'Ben');

  /** The device whose turn it is, once both agree, or none at the end. */
  async function next() {
    let titles: string[] = [];
    const read = async () => (titles = [await ada.page.title(), await ben.page.title()]).join('\n');
    await expect
      .poll(read)
      .toMatch(/^(Your turn.*\nAda’s|Ben’s.*\nYour turn|Game over.*\nGame over)/);
    return [ada, ben][titles.findIndex((title) => title.startsWith('Your turn'))];
  }

  let turn = 0;
  for (let device = await next(); device; device = await next(), turn++) {
    const { page } = device;
    if (turn === 2) {
      await page.goto('./');
      await page.reload();
      await page.getByRole('link', { name: /Ada, Ben and .* Fish · Online/ }).click();
    }
    if (turn > 0) await expect(moves(page).first()).toBeAttached();
    const before = await moves(page).count();
    if (turn === 3 || turn === 5) device.cut();
    if (turn === 7) await host.restart(() => move(page));
    else await move(page);
    if (turn === 3) {
      await expect(connection(page)).toContainText('1 to send');
      const address = page.url();
      await page.goto('about:blank');
      device.mend();
      await page.goto(address);
    }
    if (turn === 5) {
      await expect(connection(page)).toContainText('Reconnecting');
      device.mend();
    }
    for (const each of [ada, ben]) await expect(moves(each.page).nth(before)).toBeAttached();
    if (turn === 8) await checkScreen(page, 'online-fish');
  }
  expect(turn).toBeGreaterThan(8);

  const record = await moves(ada.page).allTextContents();
  await expect(moves(ben.page)).toHaveText(record);
  await ben.page.goto('./#/saved');
  await ben.page.getByRole('region', { name: 'Finished' }).getByRole('link').click();
  await expect(moves(ben.page)).toHaveText(record);
});
