import type { Locator, Page } from '@playwright/test';
import {
  announcements,
  checkScreen,
  chooseFromMenu,
  downloaded,
  expect,
  tabTo,
  test,
} from './fixtures.js';
import { smallScreens } from './small-screens.js';

const board = (page: Page) => page.getByRole('group', { name: 'Board', exact: true });
const tiles = (page: Page, name: RegExp) => board(page).getByRole('button', { name });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const status = (page: Page) => page.getByRole('region', { name: 'Turn' });
const moves = (page: Page) => page.getByRole('group', { name: 'Move list' }).getByRole('button');
const scores = (page: Page) => page.getByRole('list', { name: 'Scores' }).getByRole('listitem');

const OVER = /wins|tie/;
const ADAS_TURN = /Ada to|wins|tie/;

/** Red has a floe of three tiles to itself, and white one of two. */
const DECIDED = {
  players: [
    { color: 'red', score: 10, places: [[0, 0]] },
    { color: 'white', score: 11, places: [[0, 2]] },
  ],
  board: [
    [1, 0, 2],
    [3, 0, 1],
    [2, 0, 0],
  ],
};

async function setUp(page: Page, seats: string[]) {
  await page.goto('./#/fish');
  await page.getByRole('radio', { name: String(seats.length) }).check();
  for (const [index, label] of seats.entries()) {
    await page.getByRole('combobox').nth(index).selectOption({ label });
  }
  await page.getByLabel('Name of red').fill('Ada');
}

async function startSeeded(page: Page, seats: string[]) {
  await setUp(page, seats);
  await page.getByRole('radio', { name: 'Seeded' }).check();
  await button(page, 'Start the game').click();
  await expect(status(page)).toContainText('Ada to place');
}

async function paste(page: Page, state: unknown) {
  await setUp(page, ['Person', 'Person']);
  await page.getByRole('radio', { name: 'Paste' }).check();
  await page.getByLabel('State or board').fill(JSON.stringify(state, null, 2));
}

async function startPasted(page: Page, state: unknown) {
  await paste(page, state);
  await button(page, 'Start the game').click();
}

/** Plays Ada's turns with `press`, until the game ends or so many are played. */
async function playTurns(
  page: Page,
  press: (name: RegExp, turn: number) => Promise<void>,
  turns = Infinity,
) {
  for (let turn = 0; ; turn++) {
    await expect(status(page).getByRole('heading')).toHaveText(ADAS_TURN);
    const text = await status(page).innerText();
    if (OVER.test(text) || turn === turns) return;
    const before = await moves(page).count();
    if ((await tiles(page, /open$/).count()) === 0) await press(/can move$/, turn);
    await press(/open$/, turn);
    await expect(moves(page).nth(before)).toBeAttached();
  }
}

const byPointer = (page: Page) => async (name: RegExp, turn: number) => {
  const choices = tiles(page, name);
  await choices.nth((7 * turn + 3) % (await choices.count())).click();
};

/** Walks the board in reading order with the arrow keys, and presses Enter on the first match. */
const byKeyboard = (page: Page) => async (name: RegExp) => {
  const focused = () => page.evaluate(() => document.activeElement!.ariaLabel!);
  const moved = async (key: string) => {
    const before = await focused();
    await page.keyboard.press(key);
    return (await focused()) !== before;
  };
  while (await moved('ArrowUp'));
  await page.keyboard.press('Home');
  while (!name.test(await focused())) {
    if (await moved('ArrowRight')) continue;
    expect(await moved('ArrowDown')).toBe(true);
    await page.keyboard.press('Home');
  }
  await page.keyboard.press('Enter');
};

test('a whole game against a bot, by pointer, with a reload on the way', async ({ page }) => {
  await startSeeded(page, ['Person', 'Medium bot']);
  await expect(tiles(page, /open$/)).toHaveCount(30);
  expect((await tiles(page, /^a1,/).boundingBox())!.width).toBeGreaterThan(44);
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
  await checkScreen(page, 'fish-placing');
  await playTurns(page, byPointer(page), 9);
  await expect(announcements(page)).toContainText(
    /Medium bot slides from \w+ to \w+ and takes \d fish\. Ada to move\./,
  );

  const before = await board(page).ariaSnapshot();
  await page.reload();
  await expect(status(page)).toContainText('Ada to move');
  expect(await board(page).ariaSnapshot()).toBe(before);

  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/Hint: \w+-\w+/);
  await checkScreen(page, 'fish-moving');
  const [, from, to] = /Hint: (\w+)-(\w+)/.exec(await status(page).innerText())!;
  await expect(tiles(page, /picked$/)).toHaveAccessibleName(new RegExp(`^${from},`));
  await tiles(page, new RegExp(`^${to},.*open$`)).click();
  await expect(tiles(page, new RegExp(`^${from},`))).toHaveCount(0);

  await playTurns(page, byPointer(page));
  await expect(page.getByRole('img', { name: 'Winner' }).first()).toBeVisible();
  await checkScreen(page, 'fish-over');
  await button(page, 'Rematch').click();
  await expect(status(page)).toContainText('Ada to place');
});

test('a whole game by keyboard alone', async ({ page }) => {
  await page.goto('./#/fish');
  await tabTo(page, page.getByLabel('Name of red'));
  await page.keyboard.type('Ada');
  await tabTo(page, page.getByRole('radio', { name: 'Standard' }));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await tabTo(page, page.getByLabel('Rows'));
  await page.keyboard.type('6');
  await tabTo(page, button(page, 'Start the game'));
  await page.keyboard.press('Enter');
  await expect(tiles(page, /fish/)).toHaveCount(18);
  await tabTo(page, board(page));
  await playTurns(page, byKeyboard(page));
  await expect(announcements(page)).toContainText(OVER);
});

test('undo while a bot thinks ends its search, and its move never comes', async ({ page }) => {
  await startSeeded(page, ['Person', 'Expert bot']);
  await playTurns(page, byPointer(page), 1);
  const worker = page.workers().find((each) => each.url().includes('bot.worker'))!;
  const ended = new Promise((resolve) => worker.on('close', resolve));

  // Both taps are made in the page, so that no delay of the test lets the bot answer first.
  const between = await page.evaluate(async () => {
    const tap = (element) => element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    tap(document.querySelector('[aria-label$="open"]'));
    await new Promise((resolve) => setTimeout(resolve));
    const text = document.querySelector('[aria-label="Turn"]')!.textContent;
    tap([...document.querySelectorAll('button')].find((each) => each.ariaLabel === 'Undo'));
    return text;
  });
  expect(between).toContain('Expert bot is thinking');
  await ended;
  await expect(status(page)).toContainText('Ada to place');
  await expect(moves(page)).toHaveCount(2);

  await playTurns(page, byPointer(page), 1);
  await expect(moves(page)).toHaveCount(4);
});

test('four seats, territory, and stepping through the moves', async ({ page }) => {
  await startSeeded(page, ['Person', 'Easy bot', 'Hard bot', 'Easy bot']);
  await playTurns(page, byPointer(page), 5);
  await button(page, 'Territory').click();
  await expect(tiles(page, /brown territory/).first()).toBeAttached();
  await expect(page.getByRole('img', { name: /^Forecast.*Ada \d+, Easy bot 2 \d+/ })).toBeVisible();
  await checkScreen(page, 'fish-territory');
  await button(page, 'Territory').click();

  const count = await moves(page).count();
  await moves(page).nth(8).click();
  await expect(tiles(page, /fish/)).toHaveCount(59);
  await checkScreen(page, 'fish-review');
  await button(page, 'Previous move').click();
  await expect(tiles(page, /fish/)).toHaveCount(60);
  await expect(tiles(page, /can move|open/)).toHaveCount(0);
  await expect(moves(page)).toHaveCount(count);
  await button(page, 'Play from here').click();
  await expect(moves(page)).toHaveCount(8);
  await expect(status(page)).toContainText('Ada to move');
  await page.goBack();
  await expect(moves(page)).toHaveCount(count);
});

test('a pasted State is copied back, and finished once every floe is decided', async ({ page }) => {
  await startPasted(page, DECIDED);
  await chooseFromMenu(page, 'Copy as State JSON');
  expect(JSON.parse(await page.getByLabel('This position').inputValue())).toMatchObject(DECIDED);
  await checkScreen(page, 'fish-state');
  await page.keyboard.press('Escape');
  expect(await downloaded(page, () => chooseFromMenu(page, 'Save a picture'))).toContain(
    '<title>Fish: Ada to move',
  );

  await expect(status(page)).toContainText('Every floe is decided');
  await checkScreen(page, 'fish-decided');
  await button(page, 'Finish').click();
  await expect(status(page)).toContainText(/Ada wins\s*14 to 13 fish/);
  await expect(scores(page).last()).toContainText('13 fish');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fish · Course');
  await chooseFromMenu(page, 'Copy as State JSON');
  const { players } = JSON.parse(await page.getByLabel('This position').inputValue());
  expect(players.map(({ score }) => score).sort()).toEqual([13, 14]);
});

test('a pasted State that opens with a stuck player goes on', async ({ page }) => {
  await startPasted(page, {
    ...DECIDED,
    board: [
      [1, 0, 2],
      [0, 0, 1],
    ],
  });
  await expect(status(page)).toContainText('White to move');
});

test('a pasted State that lacks penguins can start with moving', async ({ page }) => {
  const players = DECIDED.players.map((player) => ({ ...player, score: 0 }));
  await paste(page, { players, board: Array(3).fill([1, 1, 1]) });
  const placing = page.getByRole('switch', { name: 'Place the missing penguins first' });
  await expect(placing).toBeChecked();
  await placing.uncheck();
  await button(page, 'Start the game').click();
  await expect(status(page)).toContainText('Ada to move');
});

test('the form explains a bad State and too small a board, and edits tiles', async ({ page }) => {
  await page.goto('./#/fish');
  await expect(button(page, 'Start the game')).toBeVisible();
  await checkScreen(page, 'fish-start');
  await paste(page, { ...DECIDED, board: [[1, 9]] });
  await expect(page.getByLabel('State or board')).toHaveAccessibleDescription(
    /\$\.board\[0\]\[1\] must be/,
  );
  await checkScreen(page, 'fish-paste');

  await page.getByRole('radio', { name: 'Custom' }).check();
  await page.getByLabel('Holes').fill('27');
  await page.getByRole('button', { name: 'a1, hole' }).click();
  await expect(button(page, 'Start the game')).toBeDisabled();
  await expect(page.getByRole('alert')).toContainText(
    'need 8 one-fish tiles for their penguins, but the board has 1',
  );
  await page.getByLabel('Holes').fill('3');
  await button(page, 'Start the game').scrollIntoViewIfNeeded();
  await checkScreen(page, 'fish-custom');
  await button(page, 'Start the game').click();
  await expect(tiles(page, /fish/)).toHaveCount(24);
  await page.goBack();
  await expect(page.getByLabel('Holes')).toHaveValue('3');
});

/** Taps, waits with the page's timers stopped until `next` is shown, and taps again 550 ms later. */
async function tapAgain(target: Locator, next: Locator, lower = 0) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(next).toBeVisible();
  await page.clock.runFor(550);
  await page.mouse.click(x + width / 2, y + height / 2 + lower);
  await page.clock.resume();
}

test('a second tap on Finish leaves the result on show', async ({ page }) => {
  await page.clock.install();
  await startPasted(page, DECIDED);
  await tapAgain(button(page, 'Finish'), button(page, 'Rematch'));
  await expect(status(page)).toContainText('Ada wins');
});

test('a second tap does not place the next player’s penguin', async ({ page }) => {
  await page.clock.install();
  await setUp(page, ['Person', 'Person']);
  await page.getByRole('radio', { name: 'Course' }).check();
  await button(page, 'Start the game').click();
  await tapAgain(tiles(page, /^c4,/), status(page).getByText('White to place'), 30);
  await expect(moves(page)).toHaveCount(1);
});

test('small screens show the tools, and the whole board', async ({ page }) => {
  await startSeeded(page, Array(4).fill('Person'));
  for (const viewport of smallScreens) {
    await page.setViewportSize(viewport);
    for (const target of [
      ...['Undo', 'Hint', 'Forecast'].map((name) => button(page, name)),
      tiles(page, /^a1,/),
      tiles(page, /^g8,/),
    ]) {
      await expect(target, JSON.stringify(viewport)).toBeInViewport({ ratio: 0.95 });
    }
  }
});
