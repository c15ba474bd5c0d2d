import { readFileSync } from 'node:fs';
import {
  checkScreen,
  chooseFromMenu,
  downloaded,
  expect,
  shareLink,
  test,
  upload,
} from './fixtures.js';
import { startBowling } from './lane.js';

const importButton = (page) => page.getByRole('button', { name: 'Import', exact: true });
const averages = (page) => page.getByRole('table', { name: 'Bowlers by average' });
const figuresOf = (page, name) => averages(page).getByRole('row', { name }).getByRole('cell');

test('finished and imported games build a history that exports as CSV', async ({ page }) => {
  await page.goto('./#/bowling/history');
  await expect(page.getByText('No finished games yet')).toBeVisible();
  await checkScreen(page, 'bowling-history-empty');
  await startBowling(page);
  await page.keyboard.type('x7/f/9fxxs81-/63x9/');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByText('4 of 11')).toBeVisible();

  const csv = [
    'Bowler;Date;Game',
    'Ada;Week 1;X X X 72 (8)/ F9 X 7/ 9- XX8',
    '=1+1;Week 1;9-9-9-9-9-9-9-9-9-9-',
    'Ada;Week 2;X 78',
  ].join('\r\n');
  await upload(page, 'Import a file', csv, 'league.csv');
  await expect(page.getByRole('dialog')).toContainText('2 games are new.');
  await expect(page.getByRole('dialog')).toContainText('Line 4: Frame 2, ball 2');
  await checkScreen(page, 'bowling-import');
  await importButton(page).click();
  await expect(figuresOf(page, 'Ada')).toHaveText(['2', '180', '169', '45']);
  await checkScreen(page, 'bowling-history');

  const exported = await downloaded(page, () =>
    page.getByRole('button', { name: 'Export CSV' }).click(),
  );
  await upload(page, 'Import a file', exported, 'again.csv');
  await expect(page.getByRole('dialog')).toContainText('3 games are here already');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await upload(page, 'Import a file', exported, 'again.csv');
  await importButton(page).click();
  await expect(figuresOf(page, '=1+1')).toHaveText(['1', '90', '90', '117']);
});

test('a sheet that is shared again after a rename counts once', async ({ page }) => {
  await startBowling(page, ['Ada']);
  await page.keyboard.type('x'.repeat(12));
  await chooseFromMenu(page, 'Edit bowlers');
  await page.getByLabel('Name of bowler 1').fill('Ada Lovelace');
  await page.getByRole('button', { name: 'Save' }).click();
  const renamed = await shareLink(page);
  await chooseFromMenu(page, 'Edit bowlers');
  await page.getByLabel('Name of bowler 1').fill('Ada');
  await page.getByRole('button', { name: 'Save' }).click();

  await page.goto(renamed);
  await expect(page.getByText('Both have been kept.')).toBeVisible();
  await page.goto('./#/bowling/history');
  await expect(averages(page).getByRole('rowheader')).toHaveCount(1);
  await expect(figuresOf(page, 'Ada')).toHaveText(['1', '300', '300', '0']);
});

test('a workbook is read by the sheet and the columns that the user chooses', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const hasFetched = (name) => fetched.some((url) => url.includes(`/assets/${name}-`));
  await startBowling(page);
  expect(['History', 'league', 'workbook'].filter(hasFetched)).toEqual([]);
  await page.goto('./#/bowling/history');
  await page.getByRole('button', { name: 'Import a file' }).waitFor();
  expect(['History', 'workbook'].filter(hasFetched)).toEqual(['History']);

  await page.locator('input[type=file]').setInputFiles('e2e/league.xlsx');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('6 games are new.');
  expect(hasFetched('workbook')).toBe(true);
  await dialog.getByLabel('Sheet').selectOption('Kegeln');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await dialog.getByLabel('Spieler').selectOption('bowler');
  await dialog.getByLabel('Punkte').selectOption('score');
  await expect(dialog).toContainText('2 games are new.');
  await checkScreen(page, 'bowling-import-columns');
  await importButton(page).click();
  await expect(figuresOf(page, 'Jörg')).toHaveText(['2', '171', '160', '54']);
});

test('what version 1 stored opens with the same games', async ({ page }) => {
  const stored = readFileSync('src/bowling/history/samples/version-1-storage.json', 'utf8');
  await page.goto('./');
  await page.evaluate((text) => Object.assign(localStorage, JSON.parse(text)) && 0, stored);
  await page.goto('./#/bowling/history');
  await expect(figuresOf(page, 'Ada').first()).toHaveText('8');
  await expect(figuresOf(page, 'Ben').first()).toHaveText('8');
  await expect(figuresOf(page, 'Cy').first()).toHaveText('6');
  await checkScreen(page, 'bowling-history-nights');
});
