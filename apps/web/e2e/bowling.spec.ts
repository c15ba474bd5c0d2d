import { announcements, checkScreen, chooseFromMenu, expect, tabTo, test } from './fixtures.js';
import { expectTotal, frame, key, line, startBowling, tapKeys } from './lane.js';

test('the menu keeps the focus, gives it back, and lets no tap through', async ({ page }) => {
  await startBowling(page);
  const opener = page.getByRole('button', { name: 'Game menu' });
  const menu = page.getByRole('dialog', { name: 'Game menu' });
  await opener.focus();
  await page.keyboard.press('Enter');
  await expect(menu.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(menu.getByRole('button', { name: 'Close' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(menu.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('7');
  await page.keyboard.press('Escape');
  await expect(menu).toHaveCount(0);
  await expect(opener).toBeFocused();

  const back = (await page.getByRole('link', { name: 'Back' }).boundingBox())!;
  await page.keyboard.press('Enter');
  await page.mouse.click(back.x + 20, back.y + 20);
  await expect(menu).toHaveCount(0);
  await expect(frame(page, 'Ada', 1)).toHaveAccessibleName('Frame 1: not bowled');
});

test('two bowlers play to the crown by pointer, and a handicap decides it', async ({ page }) => {
  await page.goto('./#/bowling');
  await page.getByLabel('Name of bowler 1').fill('Ada');
  await page.getByRole('button', { name: 'Add a bowler' }).click();
  await page.keyboard.type('Ben');
  await page.getByLabel('Handicap of bowler 2').fill('91');
  await checkScreen(page, 'bowling-start');
  await page.getByRole('button', { name: 'Start bowling' }).click();

  // The IBF's sample game, X X X 72 (8)/ F9 X 7/ 9- XX8, beside nine pins a frame.
  const ada = 'Strike,Strike,Strike,7 2,Split 8 Spare,Foul 9,Strike,7 Spare,9 Miss,Strike Strike 8';
  for (const [index, keys] of ada.split(',').entries()) {
    await tapKeys(page, `${keys} 6`);
    if (index === 6) await checkScreen(page, 'bowling-play');
    await tapKeys(page, '3');
  }

  for (const [index, total] of [30, 57, 76, 85, 95, 104, 124, 143, 152, 180].entries()) {
    await expect(frame(page, 'Ada', index + 1)).toHaveAccessibleName(new RegExp(`total ${total}$`));
  }
  await expect(frame(page, 'Ada', 5)).toHaveAccessibleName(/8, split then spare/);
  await expect(page.getByRole('heading', { name: 'Ben wins with 181' })).toBeVisible();
  await expect(line(page, 'Ben').getByRole('img', { name: 'Winner' })).toBeVisible();
  await checkScreen(page, 'bowling-finish');

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.bowl-printed svg')).toContainText('152');
  await expect(line(page, 'Ada')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('button', { name: 'Bowl again' }).click();
  await expectTotal(page, 'Ben', 91);
});

test('a whole game and a correction by keyboard alone', async ({ page }) => {
  await page.goto('./');
  await tabTo(page, page.getByRole('link', { name: 'Bowling', exact: true }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByLabel('Name of bowler 1'));
  await page.keyboard.type('Ada\n');

  await tabTo(page, key(page, 'Strike'));
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText('Ada: strike. Total 10. Next: Ada, frame 2');
  await page.keyboard.type('xx72s8/f9x7/9-xx7');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('8');
  await expect(announcements(page)).toContainText('Game over. Ada finishes with 180.');

  await tabTo(page, frame(page, 'Ada', 1));
  for (const press of ['End', 'ArrowLeft', 'Enter', '5']) await page.keyboard.press(press);
  await expectTotal(page, 'Ada', 172);
  await expect(frame(page, 'Ada', 9)).toBeFocused();
});

test('the keypad offers only legal balls, and the highest score falls', async ({ page }) => {
  await startBowling(page);
  await expect(line(page, 'Ada')).toContainText('max 300');
  await tapKeys(page, '7');
  await expect(line(page, 'Ada')).toContainText('max 290');
  const enabled = page
    .getByRole('group', { name: 'Keypad' })
    .getByRole('button', { disabled: false });
  await expect(enabled).toHaveText(['1', '2', '3', 'Miss', '/Spare']);
  await page.keyboard.type('4x');
  await expectTotal(page, 'Ada', 7);
});

test('the pin deck finds a split, and offers only the pins left', async ({ page }) => {
  await startBowling(page, ['Ada', 'Ben', 'Cleo', 'Dev']);
  await tapKeys(page, 'Strike Strike Strike Pins');
  for (const name of ['Pin 7', 'Pin 10']) await key(page, name).click();
  await checkScreen(page, 'bowling-deck');
  await key(page, '8 Enter').click();
  await expect(key(page, 'Pin 1')).toBeDisabled();
  for (const name of ['Pin 7', '1 Enter']) await key(page, name).click();
  await expect(frame(page, 'Dev', 1)).toHaveAccessibleName('Frame 1: 8, split then 1, total 9');
});

test('a correction keeps later frames, and asks before it drops a ball', async ({ page }) => {
  await startBowling(page);
  await tapKeys(page, 'Strike 3 4');
  await frame(page, 'Ada', 1).click();
  await tapKeys(page, '7');
  await expect(frame(page, 'Ada', 2)).toHaveAccessibleName('Frame 2: 3 then 4');
  await tapKeys(page, '1');
  await expectTotal(page, 'Ada', 15);

  await frame(page, 'Ada', 2).click();
  await page.getByRole('radio', { name: '1st' }).check();
  await checkScreen(page, 'bowling-correct');
  await tapKeys(page, '8');
  await expect(page.getByRole('dialog')).toContainText('drop the ball after it (4)');
  await checkScreen(page, 'bowling-drop');
  await page.getByRole('button', { name: 'Correct and drop' }).click();
  await expectTotal(page, 'Ada', 16);
  await tapKeys(page, 'Undo');
  await expectTotal(page, 'Ada', 15);
});

test('the switch shows both ways of counting', async ({ page }) => {
  await startBowling(page);
  await page.keyboard.type('xxx9');
  await page.getByRole('switch', { name: 'Count both ways' }).check();
  await expect(frame(page, 'Ada', 1)).toHaveAccessibleName(/total 30, counted forward 10$/);
  await expect(frame(page, 'Ada', 3)).toHaveAccessibleName('Frame 3: strike, counted forward 60');
  await checkScreen(page, 'bowling-both');
});

test('five-pin has its own counts, and a foul costs fifteen', async ({ page }) => {
  await startBowling(page, ['Ada', 'A bowler with a very long name indeed'], 'Five-pin');
  await expect(key(page, '1')).toBeHidden();
  await tapKeys(page, 'Strike 5 3 5 Foul 13 2');
  await expectTotal(page, 'Ada', 30);
  await page.keyboard.type('11');
  await expect(key(page, '3')).toBeDisabled();
  await checkScreen(page, 'bowling-five');
  await tapKeys(page, 'Undo Pins');
  await key(page, 'Pin 3, worth 5').click();
  await checkScreen(page, 'bowling-five-deck');
});

test('pasted notation is scored, and bowlers can be renamed and teamed', async ({ page }) => {
  await page.goto('./#/bowling');
  await page.getByRole('button', { name: 'Paste notation' }).click();
  await page.getByLabel('One game a line').fill('Ada: X 7/ 9-\n\n78');
  await expect(page.getByText('Line 3: Frame 1, ball 2')).toBeVisible();
  await checkScreen(page, 'bowling-paste');
  await page.getByLabel('One game a line').fill('Ada: X 7/ 9-\n\n4,6,3');
  await page.getByRole('button', { name: 'Score it' }).click();
  await expectTotal(page, 'Ada', 48);

  await chooseFromMenu(page, 'Edit bowlers');
  await page.getByLabel('Name of bowler 2').fill('Ben');
  await page.getByRole('switch', { name: 'Teams' }).check();
  for (const n of [1, 2]) await page.getByLabel(`Team of bowler ${n}`).fill('Owls');
  await checkScreen(page, 'bowling-edit');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectTotal(page, 'Ben', 16);
  await expect(page.getByRole('definition')).toHaveText('64');
  await checkScreen(page, 'bowling-teams');
});

test('bowlers step away, leave and come late', async ({ page }) => {
  const attendance = () => chooseFromMenu(page, 'Skip, remove or add a bowler');
  await startBowling(page, ['Ada', 'Ben', 'Cleo']);
  await tapKeys(page, 'Strike');
  await attendance();
  await page.getByRole('button', { name: 'Skip Ben' }).click();
  await tapKeys(page, '7 2');
  await expectTotal(page, 'Cleo', 9);

  await attendance();
  await page.getByRole('button', { name: 'Remove Ada' }).click();
  await checkScreen(page, 'bowling-remove');
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await attendance();
  await page.getByLabel('New bowler').fill('Dev');
  await checkScreen(page, 'bowling-attendance');
  await page.keyboard.press('Enter');
  await tapKeys(page, '5');
  await page.reload();
  await expectTotal(page, 'Dev', 5);
  await checkScreen(page, 'bowling-absent');

  await chooseFromMenu(page, 'How to play');
  await checkScreen(page, 'bowling-rules');
});
