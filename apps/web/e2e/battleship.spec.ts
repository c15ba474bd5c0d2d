import type { Page } from '@playwright/test';
import {
  announcements,
  checkScreen,
  expect,
  shareLink,
  tabTo,
  tapTwice,
  test,
  upload,
} from './fixtures.js';
import { smallScreens } from './small-screens.js';
import { button, cell, heading, savedGame, start } from './sea.js';

/** The cells of each ship that a player has placed. The app lays ships east or north. */
function shipsOf(save, player): string[][] {
  const { fleet } = save.actions.findLast(
    (action) => action.type === 'place' && action.player === player,
  );
  return fleet.map(({ at, length, direction }) =>
    Array.from({ length }, (_, i) =>
      direction === 'e'
        ? String.fromCharCode(at.charCodeAt(0) + i) + at.slice(1)
        : at[0] + (Number(at.slice(1)) + i),
    ),
  );
}

function waterOf(ships: string[][]) {
  const cells = Array.from(
    { length: 100 },
    (_, i) => 'ABCDEFGHIJ'[((i * 37) % 100) % 10] + (Math.floor(((i * 37) % 100) / 10) + 1),
  );
  return cells.filter((at) => !ships.flat().includes(at));
}

async function fire(page: Page, at: string) {
  await expect(heading(page, 'Your turn')).toBeVisible();
  await cell(page, at).click();
}

/** Moves the focus over a board by its arrow keys. */
async function arrowTo(page: Page, at: string) {
  const from = (await page.locator(':focus').getAttribute('aria-label'))!;
  const east = at.charCodeAt(0) - from.charCodeAt(0);
  const north = parseInt(at.slice(1)) - parseInt(from.slice(1));
  for (let i = 0; i < Math.abs(east); i++)
    await page.keyboard.press(east > 0 ? 'ArrowRight' : 'ArrowLeft');
  for (let i = 0; i < Math.abs(north); i++)
    await page.keyboard.press(north > 0 ? 'ArrowUp' : 'ArrowDown');
}

async function press(page: Page, name: string | RegExp) {
  await tabTo(page, button(page, name));
  await page.keyboard.press('Enter');
}

/** Opens a classic game, as the command line saves it, in which the first ships lie along rows 1, 2… */
async function openStacked(page: Page, placed: number, change = {}) {
  const lengths = { carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 };
  const ships = Object.entries(lengths).map(([name, length]) => ({ name, length }));
  const fleet = ships.map(({ length }, i) => ({ at: `A${i + 1}`, length, direction: 'e' }));
  const save = {
    format: 'games/battleship',
    version: 1,
    id: 'stacked',
    savedAt: '2027-01-01T00:00:00.000Z',
    rules: {
      width: 10,
      height: 10,
      fleet: ships,
      touching: true,
      turn: 'single',
      announce: 'name-sunk',
      ...change,
    },
    setup: {
      seats: [{ name: 'Player' }, { name: 'Computer', bot: 'hunter' }],
      fleets: [null, fleet],
    },
    actions: [{ type: 'place', player: 0, fleet: fleet.slice(0, placed) }],
  };
  await page.goto('./#/battleship');
  await upload(page, 'Open a saved game', JSON.stringify(save));
}

test('a whole game against the computer by pointer, with a reload and a link on the way', async ({
  page,
}) => {
  await page.goto('./#/battleship');
  await expect(heading(page, 'New game')).toBeVisible();
  await checkScreen(page, 'battleship-start');
  await start(page, 'Random');
  await button(page, 'Ready').click();
  await expect(heading(page, 'Your turn')).toBeVisible();
  const ships = shipsOf(await savedGame(page), 1);
  const early = [...waterOf(ships).slice(0, 9), ...ships[1], ships[0][1]];
  for (const at of early) await fire(page, at);
  await expect(heading(page, 'Your turn')).toBeVisible();
  await expect(announcements(page)).toContainText(`You: ${ships[0][1]} hit.`);

  await page.reload();
  await expect(cell(page, early[0])).toHaveAccessibleName(`${early[0]}, miss`);
  await checkScreen(page, 'battleship-fire');
  await page.getByRole('switch', { name: 'My odds' }).check();
  await page.getByRole('switch', { name: 'Computer’s odds' }).check();
  await expect(cell(page, ships[0][0])).toHaveAccessibleName(/\d%$/);
  await expect(page.getByRole('img', { name: /Your waters.*Likeliest/ })).toBeVisible();
  await checkScreen(page, 'battleship-odds');

  const watcher = await page.context().newPage();
  await watcher.goto(await shareLink(page));
  await expect(heading(watcher, 'Player and Computer')).toBeVisible();
  await expect(watcher.getByRole('img', { name: /Missed/ })).toHaveCount(2);
  await expect(watcher.getByRole('img', { name: /Ships:/ })).toHaveCount(0);
  await checkScreen(watcher, 'battleship-watch');
  await watcher.close();

  for (const at of ships.flat().filter((at) => !early.includes(at))) await fire(page, at);
  await expect(heading(page, 'You win')).toBeVisible();
  await expect(page.getByText('26 shots, 65% of them hits.')).toBeVisible();
  await checkScreen(page, 'battleship-won');
  await button(page, 'Play again').click();
  await expect(heading(page, 'Place your ships')).toBeVisible();
});

test('a whole game of Sea Battle by keyboard alone, with known water marked', async ({ page }) => {
  await page.goto('./#/battleship');
  await tabTo(page, page.getByRole('radio', { name: 'Classic' }));
  await page.keyboard.press('ArrowLeft');
  await press(page, 'Place your ships');
  await expect(heading(page, 'Place your ships')).toBeVisible();
  await checkScreen(page, 'battleship-place-ten');
  await press(page, 'Shuffle');
  await press(page, 'Ready');
  await expect(heading(page, 'Your turn')).toBeVisible();
  const stored = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.includes('save/'))![1],
  );
  const ships = shipsOf(JSON.parse(JSON.parse(stored).text), 1);

  await tabTo(page, page.getByRole('group', { name: 'Computer’s waters' }));
  for (const [index, at] of ships.flat().entries()) {
    await arrowTo(page, at);
    await page.keyboard.press('Enter');
    if (index !== 10) continue;
    await expect(button(page, /known water/).first()).toBeDisabled();
    await checkScreen(page, 'battleship-water');
  }
  await expect(heading(page, 'You win')).toBeFocused();
});

test('ships are placed by tap, drag and keys, and a failed move leaves the ship', async ({
  page,
}) => {
  await openStacked(page, 4);
  await expect(button(page, 'Ready')).toBeDisabled();
  await cell(page, 'J10').click();
  await expect(page.getByRole('status')).toHaveText('Destroyer from I10 to J10.');

  await cell(page, 'B1').dragTo(cell(page, 'E7'));
  await expect(page.getByRole('status')).toHaveText('Carrier from D7 to H7.');
  await cell(page, 'F7').click();
  await expect(page.getByRole('status')).toHaveText('Carrier from F5 to F9.');
  await checkScreen(page, 'battleship-place');

  await cell(page, 'A2').dragTo(cell(page, 'D6'));
  await expect(page.getByRole('main')).toContainText('F6 is taken by the carrier');
  await checkScreen(page, 'battleship-place-refused');
  await page.reload();
  await expect(cell(page, 'A2')).toHaveAccessibleName('A2, battleship');

  await tabTo(page, page.getByRole('group', { name: 'Your waters' }));
  for (const at of ['A3', 'H2']) {
    await arrowTo(page, at);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('r');
  await expect(page.getByRole('status')).toHaveText('Cruiser from H1 to H3.');
});

test('undo while the computer thinks cancels its shot', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/solver\.worker/, async (route) => {
    await held;
    await route.continue().catch(() => undefined);
  });
  await openStacked(page, 5);
  await button(page, 'Ready').click();
  await fire(page, 'J10');
  await expect(heading(page, 'Computer is aiming…')).toBeVisible();
  await button(page, 'Undo').click();
  release();
  await expect(cell(page, 'J10')).toHaveAccessibleName('J10');
  await fire(page, 'A1');
  await expect(announcements(page)).toContainText('Computer:');
  const shots = (await savedGame(page)).actions.filter(({ type }) => type === 'fire');
  expect(shots).toMatchObject([{ player: 0, at: 'A1' }, { player: 1 }]);
});

test('two people play salvo behind a hand-over screen that shows no fleet', async ({ page }) => {
  await page.goto('./#/battleship');
  for (const name of ['Friend', 'Salvo']) await page.getByRole('radio', { name }).check();
  await page.getByLabel('Fires first').fill('Ada');
  await page.getByLabel('Fires second').fill('<b>Ben</b>');
  await checkScreen(page, 'battleship-start-friend');
  await button(page, 'Place your ships').click();
  const takeOver = async (name: string) => {
    await expect(heading(page, `Pass to ${name}`)).toBeVisible();
    await expect(page.locator('.bs-sea .bs-hull:not(.sunk)')).toHaveCount(0);
    await button(page, `I’m ${name}`).click();
  };
  await takeOver('Ada');
  await button(page, /^Carrier/).click();
  await button(page, 'Rotate').click();
  await button(page, 'Ready').dblclick();
  await expect(page.locator('body')).not.toContainText('Carrier');
  await checkScreen(page, 'battleship-curtain');
  await takeOver('<b>Ben</b>');
  await button(page, 'Ready').click();

  const save = await savedGame(page);
  const targets = [
    [...shipsOf(save, 1).flat(), ...waterOf(shipsOf(save, 1))],
    waterOf(shipsOf(save, 0)),
  ];
  for (const [turn, due] of [5, 4, 5, 3, 5, 1, 5].entries()) {
    await takeOver(turn % 2 ? '<b>Ben</b>' : 'Ada');
    for (const at of targets[turn % 2].splice(0, due)) await cell(page, at).click();
    if (turn === 2) await checkScreen(page, 'battleship-salvo');
    await button(page, `Fire ${due} of ${due}`).click();
    if (turn !== 2) continue;
    await page.reload();
    await expect(heading(page, /Pass to/)).toBeVisible();
    await checkScreen(page, 'battleship-hand-over');
  }
  await expect(heading(page, 'Ada wins')).toBeVisible();
  await expect(page.getByRole('img', { name: /Ada’s waters\. Ships:/ })).toBeVisible();
});

test('the largest board fits the page', async ({ page }) => {
  await openStacked(page, 5, { width: 26, height: 26 });
  await button(page, 'Ready').click();
  await fire(page, 'Z26');
  await expect(announcements(page)).toContainText('Computer:');
  await checkScreen(page, 'battleship-large');
});

for (const [ms, aside] of [
  [150, 0],
  [550, 30],
]) {
  test(`a second tap after ${ms} ms, ${aside} px aside, shows no fleet and locks none`, async ({
    page,
  }) => {
    const twice = (name: string | RegExp) => tapTwice(button(page, name), { ms, aside });
    await page.clock.install();
    await start(page, 'Friend', 'Salvo');
    await twice(/show my fleet/);
    await expect(heading(page, 'Player 1, place your ships')).toBeVisible();
    await twice('Ready');
    await expect(heading(page, 'Pass to Player 2')).toBeVisible();
    for (const name of [/show my fleet/, 'Ready', /show my fleet/])
      await button(page, name).click();
    await tapTwice(cell(page, 'A1'), { ms });
    for (const at of ['B2', 'C3', 'D4', 'E5']) await cell(page, at).click();
    // In a short window, Fire lies where the hand-over's button will.
    await page.setViewportSize({ width: 375, height: 553 });
    await twice('Fire 5 of 5');
    await expect(heading(page, 'Pass to Player 2')).toBeVisible();
    await expect(page.locator('.bs-sea .bs-hull:not(.sunk)')).toHaveCount(0);
  });
}

test('taps on neighbouring cells follow each other at any speed', async ({ page }) => {
  await page.clock.install();
  await openStacked(page, 5, { turn: 'again' });
  await button(page, 'Ready').click();
  await tapTwice(cell(page, 'A1'), { ms: 100, aside: 32 });
  await expect(cell(page, 'B1')).toHaveAccessibleName('B1, hit');
});

test('a round played in a second tab leaves no fleet on show in the first', async ({ page }) => {
  await start(page, 'Friend');
  for (const name of [/show/, 'Ready', /show/, 'Ready', /show/]) await button(page, name).click();
  await expect(heading(page, 'Player 1’s turn')).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const player of ['Player 1', 'Player 2']) {
    await button(other, `I’m ${player}`).click();
    await cell(other, 'A1').click();
  }
  await page.bringToFront();
  await expect(page.getByText(/^Player 2 (hit|missed) at A1/)).toBeVisible();
  await expect(heading(page, 'Pass to Player 1')).toBeVisible();
  await expect(page.locator('.bs-sea .bs-hull')).toHaveCount(0);
});

test('two friends cannot have one name', async ({ page }) => {
  await page.goto('./#/battleship');
  await page.getByRole('radio', { name: 'Friend' }).check();
  await page.getByLabel('Fires first').fill('player 2');
  await expect(page.getByRole('alert')).toContainText('More than one player is called');
  await expect(button(page, 'Place your ships')).toBeDisabled();
});

test('small screens show the whole board and the button that is due', async ({ page }) => {
  async function expectInSight(name: string | RegExp, ...corners: string[]) {
    for (const viewport of smallScreens) {
      await page.setViewportSize(viewport);
      for (const target of [button(page, name), ...corners.map((at) => cell(page, at))]) {
        await expect(target, JSON.stringify(viewport)).toBeInViewport({ ratio: 0.95 });
      }
    }
  }
  await start(page, 'Friend', 'Salvo');
  await button(page, /show/).click();
  await expectInSight('Ready', 'A10', 'J1');
  for (const name of ['Ready', /show/, 'Ready', /show/]) await button(page, name).click();
  await expectInSight('Fire 0 of 5', 'A10', 'J1');
  for (const at of ['A1', 'B2', 'C3', 'D4', 'J10']) await cell(page, at).click();
  await button(page, 'Fire 5 of 5').click();
  await expectInSight(/show/);
  await start(page, 'Sea Battle');
  await button(page, /show/).click();
  await expectInSight('Ready', 'A10', 'J1');
  await start(page, 'Assistant');
  await expectInSight(/^Miss/, 'A10', 'J1');
});
