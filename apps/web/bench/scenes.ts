// Games played through the site, for the benchmark to time and for the pictures to show.
import type { Page } from '@playwright/test';
import type { Tap } from './taps.js';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const cards = [
  'X X X 72 S8/ F9 X 7/ 9- XX8',
  '9/ 81 X X 7/ S71 X 9/ X X9/',
  '7/ X 9- 8/ X X X 63 9/ 8/X',
  'X 9/ 8/ X S8- 9/ X X 72 9/7',
].map((card) => card.split(' '));
const names = ['Ada', 'Ben', 'Cleo', 'Dev'];
const keyNames: Record<string, string> = {
  X: 'Strike',
  '/': 'Spare',
  '-': 'Miss',
  S: 'Split',
  F: 'Foul',
};

/** Starts a sheet on which each bowler has bowled so many frames, and has the keys for the next. */
export async function bowling(page: Page, bowlers: number, frames: number): Promise<string[]> {
  const seats = Array.from({ length: bowlers }, (_, seat) => ({
    name: names[seat] ?? `Bowler ${seat + 1}`,
    card: cards[seat % cards.length]!,
  }));
  await page.goto('./#/bowling');
  await button(page, 'Paste notation').click();
  await page
    .getByLabel('One game a line')
    .fill(seats.map(({ name, card }) => `${name}: ${card[0]!}`).join('\n'));
  await button(page, 'Score it').click();
  await button(page, 'Miss').waitFor();

  const keysOf = (frame: number) => seats.map(({ card }) => card[frame] ?? '').join('');
  for (let frame = 1; frame < frames; frame++) await page.keyboard.type(keysOf(frame));
  return Array.from(keysOf(frames) + keysOf(frames + 1), (key) => keyNames[key] ?? key);
}

/** Imports a season of three games a night, with scores that wander upwards. */
export async function league(page: Page, nights: number): Promise<void> {
  const rows = Array.from({ length: nights * 3 }, (_, game) =>
    names.map((name, seat) => {
      const frames = cards[0]!.map((_, frame) => {
        const dice = Math.abs(Math.sin(game * 12.9 + seat * 78.2 + frame * 37.7) * 1000) % 1;
        const open = frame < 9 && dice > 0.55 + (0.1 * game) / nights - seat * 0.06;
        return open ? ['72', '9-', '81'][frame % 3] : cards[Math.floor(dice * 40) % 4]![frame];
      });
      return `${name},${seat % 2 ? 'Owls' : 'Larks'},Week ${Math.floor(game / 3) + 1},${frames.join(' ')}`;
    }),
  );
  const buffer = Buffer.from(['Bowler,Team,Date,Game', ...rows.flat()].join('\n'));
  await page.goto('./#/bowling/history');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'season.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await button(page, 'Dismiss').click();
}

export const fishTiles = (page: Page, state: 'open' | 'can move') =>
  page.locator(`[aria-label$="${state}"]`);

/** Plays so many turns against a bot, and calls `meanwhile` after each, as the bot thinks. */
export async function fish(
  page: Page,
  tap: Tap,
  bot: string,
  turns: number,
  meanwhile?: () => Promise<void>,
) {
  await page.goto('./#/fish');
  await page.getByRole('combobox').nth(1).selectOption({ label: bot });
  await page.getByLabel('Name of red').fill('Ada');
  await page.getByRole('radio', { name: 'Seeded' }).check();
  await button(page, 'Start the game').click();

  const adasTurn = () => page.getByRole('heading', { name: 'Ada to' }).waitFor();
  const choose = async (state: 'open' | 'can move', turn: number) =>
    fishTiles(page, state).nth((7 * turn + 3) % (await fishTiles(page, state).count()));
  for (let turn = 0; turn < turns; turn++) {
    await adasTurn();
    if ((await fishTiles(page, 'open').count()) === 0) {
      await tap(await choose('can move', turn), 'Fish: pick a penguin');
    }
    await tap(await choose('open', turn), 'Fish: place or slide');
    await meanwhile?.();
  }
  await adasTurn();
}

/** Fires so many shots at the expert, in a pattern that covers the board. */
export async function battleship(page: Page, tap: Tap, shots: number, odds: boolean) {
  await page.goto('./#/battleship');
  await page.getByRole('radio', { name: 'Expert' }).check();
  await button(page, 'Place your ships').click();
  for (let i = 0; i < 3; i++) await tap(button(page, 'Shuffle'), 'Battleship: shuffle');
  await tap(button(page, 'Ready'), 'Battleship: ready');

  const myTurn = () => page.getByRole('heading', { name: 'Your turn' }).waitFor();
  await myTurn();
  for (const name of odds ? ['My odds', 'Computer’s odds'] : []) {
    await page.getByRole('switch', { name }).check();
  }
  for (let shot = 0; shot < shots; shot++) {
    const cell = page.locator('button.bs-cell').nth((37 * shot + 44) % 100);
    await tap(cell, `Battleship: a shot${odds ? ', while odds are counted' : ''}`);
    await myTurn();
  }
}
