import { checkScreen, chooseFromMenu, expect } from '../fixtures.js';
import { cell, heading } from '../sea.js';
import { lanName } from '../site.js';
import { button, connection, joinAs, links, openForm, test } from './host.js';

const cells = Array.from(
  { length: 100 },
  (_, i) => 'ABCDEFGHIJ'[i % 10] + (Math.floor(i / 10) + 1),
);

/** The cells of the fleet that a player is placing. */
async function fleetOf(page) {
  await expect(page.locator('[data-ship]')).toHaveCount(17);
  const labels = await page
    .locator('[data-ship]')
    .evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
  return labels.map((label) => label.split(',')[0]);
}

async function fire(page, at) {
  await expect(heading(page, 'Your turn')).toBeVisible();
  await cell(page, at).click();
}

test('a whole game on plain http, through a reload, a cut and a restart, and then a rematch', async ({
  host,
}) => {
  const [ada, ben, tv] = [
    await host.device(lanName),
    await host.device(lanName),
    await host.device(lanName),
  ];
  await openForm(ada.page, 'battleship', 'Ada');
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  await checkScreen(ada.page, 'online-new');
  await button(ada.page, 'Start and invite').click();
  await expect(ada.page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await checkScreen(ada.page, 'online-waiting');
  await button(ada.page, 'Copy link').click();
  await expect(ada.page.getByText('Link copied.')).toBeVisible();
  const { play, watch } = await links(ada.page);

  // The starter who opens her own invitation is back in her own seat.
  await ada.follow(play);
  await expect(heading(ada.page, 'Waiting for players')).toBeVisible();

  await ben.follow(play);
  await ben.page.getByLabel('Your name').fill('ada');
  await expect(ben.page.getByText('More than one player is called Ada')).toBeVisible();
  await checkScreen(ben.page, 'online-join');
  await joinAs(ben, play, '<b>Ben</b>');
  await tv.follow(play);
  await expect(heading(tv.page, 'Every seat is taken')).toBeVisible();
  await tv.follow(watch);

  const [adas, bens] = [await fleetOf(ada.page), await fleetOf(ben.page)];
  const water = cells.filter((at) => !adas.includes(at));
  for (const { page } of [ben, ada]) await button(page, 'Ready').click();
  await expect(ada.page).toHaveTitle(/^Your turn/);
  await expect(ben.page).toHaveTitle(/^Ada’s turn/);
  await expect(connection(ada.page)).toHaveText('Ada<b>Ben</b>');

  for (const [turn, at] of bens.entries()) {
    if (turn === 3) await ada.page.reload();
    if (turn === 5) {
      await expect(heading(ada.page, 'Your turn')).toBeVisible();
      ada.cut();
      await expect(connection(ben.page)).toContainText('Adaaway');
      await fire(ada.page, at);
      await expect(connection(ada.page)).toContainText('Reconnecting');
      await checkScreen(ada.page, 'online-cut');
      ada.mend();
    } else if (turn === 9) {
      await expect(heading(ada.page, 'Your turn')).toBeVisible();
      await host.restart(() => fire(ada.page, at));
    } else await fire(ada.page, at);
    if (turn === 7) await checkScreen(tv.page, 'online-watching');
    if (turn < 16) await fire(ben.page, water[turn]);
  }
  for (const { page } of [ada, ben, tv]) await expect(page).toHaveTitle(/^Game over/);
  await expect(tv.page.getByRole('main')).toContainText(/Ada (wins|won)/);

  await button(ben.page, 'Play again').click();
  await expect(connection(ada.page)).toContainText('<b>Ben</b> would like a rematch');
  await checkScreen(ada.page, 'online-rematch');
  await button(ada.page, 'Play again').click();
  await fleetOf(ben.page);
  await expect(tv.page).not.toHaveTitle(/^Game over/);

  await chooseFromMenu(ben.page, 'Resign');
  await button(ben.page, 'Resign').click();
  await expect(ada.page.getByRole('main')).toContainText('resigned');
  // The save is fetched after the end shows, and leaving the page gives that up.
  await ada.page.waitForFunction(
    () => Object.keys(localStorage).filter((key) => key.startsWith('games:save/')).length === 2,
  );

  await ada.page.goto('./#/saved');
  const finished = ada.page.getByRole('region', { name: 'Finished' }).getByRole('link');
  await expect(finished).toHaveCount(2);
  await expect(ada.page.getByRole('region', { name: 'In progress' })).toBeHidden();
  ada.cut();
  await finished.filter({ hasText: '17 shots' }).click();
  await expect(button(ada.page, 'Play again')).toBeVisible();
});

test('a player who lets the time run out loses', async ({ host }) => {
  const [ada, ben] = [await host.device(), await host.device()];
  await openForm(ada.page, 'battleship', 'Ada');
  await ada.page.getByLabel('Time for each move').selectOption('30 seconds');
  await button(ada.page, 'Start and invite').click();
  await joinAs(ben, (await links(ada.page)).play, 'Ben');
  await button(ada.page, 'Ready').click();
  await expect(ben.page.getByRole('timer')).toHaveText(/^0:[0-2]\d$/);
  await expect(ada.page.getByRole('main')).toContainText('Ben ran out of time', {
    timeout: 120_000,
  });
});
