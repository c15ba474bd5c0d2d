import { expect, tapTwice, test } from './fixtures.js';
import { expectTotal, frame, key, startBowling, tapKeys } from './lane.js';

test.beforeEach(({ page }) => page.clock.install());

for (const second of [{ ms: 150 }, { ms: 550 }, { ms: 300, aside: 30 }, { ms: 300, aside: -30 }]) {
  test(`a second tap does nothing: ${JSON.stringify(second)}`, async ({ page }) => {
    await startBowling(page);
    await page.keyboard.type(`${'9-'.repeat(9)}2`);

    await tapTwice(key(page, '7'), second);
    await expect(page.getByRole('heading', { name: 'Ada finishes with 90' })).toBeVisible();

    await tapTwice(key(page, 'Bowl again'), second);
    await tapKeys(page, '3');
    await expect(frame(page, 'Ada', 1)).toHaveAccessibleName('Frame 1: 3');

    await frame(page, 'Ada', 1).click();
    await tapTwice(key(page, '4'), second);
    await expect(frame(page, 'Ada', 1)).toHaveAccessibleName('Frame 1: 4');

    await tapTwice(page.getByRole('button', { name: 'Game menu' }), second);
    await expect(page.getByRole('dialog', { name: 'Game menu' })).toBeVisible();

    await tapTwice(page.getByRole('button', { name: 'Print the sheet' }), second);
    await expectTotal(page, 'Ada', 4);
  });
}

test('the keypad and the pins take taps as fast as they come', async ({ page }) => {
  await startBowling(page);
  await tapTwice(key(page, 'Strike'), { ms: 50 });
  await tapTwice(key(page, '3'), { ms: 50 });
  await expectTotal(page, 'Ada', 45);

  await tapKeys(page, 'Pins');
  await tapTwice(key(page, 'Pin 10'), { ms: 50, aside: 50 });
  await expect(frame(page, 'Ada', 4)).toHaveAccessibleName('Frame 4: miss');
});

test('a bowler who moves up the list is not removed by a tap meant for the last', async ({
  page,
}) => {
  await page.goto('./#/bowling');
  for (let added = 0; added < 2; added++)
    await page.getByRole('button', { name: 'Add a bowler' }).click();
  for (const [index, name] of ['Ada', 'Ben', 'Cleo'].entries())
    await page.getByLabel(`Name of bowler ${index + 1}`).fill(name);
  await tapTwice(page.getByRole('button', { name: 'Remove bowler 1' }));
  await expect(page.getByLabel(/Name of bowler/)).toHaveCount(2);
});

test('a tap beside a menu or a dialog gives the focus back', async ({ page }) => {
  await startBowling(page);
  const menu = page.getByRole('button', { name: 'Game menu' });
  for (const item of [undefined, 'Edit bowlers']) {
    await menu.press('Enter');
    if (item) await page.getByRole('button', { name: item }).press('Enter');
    await page.clock.runFor(1_000);
    await page.mouse.click(5, 5);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(menu).toBeFocused();
  }
});
