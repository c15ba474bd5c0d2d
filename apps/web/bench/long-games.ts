// Late moves of games about ten times the usual size, opened from saves.
import type { Page } from '@playwright/test';
import { fishTiles } from './scenes.js';
import type { Tap } from './taps.js';

async function open(page: Page, game: string, fields: object): Promise<void> {
  const save = { format: `games/${game}`, version: 1, id: 'long', savedAt: new Date(), ...fields };
  const buffer = Buffer.from(JSON.stringify(save));
  await page.goto(`./#/${game}`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer });
}

/** Two people on 600 tiles, whose eight penguins have each taken 25 steps south. */
export async function longFish(page: Page, tap: Tap): Promise<void> {
  const actions = Array.from({ length: 208 }, (_, index) => {
    const player = index % 2 ? 'white' : 'red';
    const [row, column] = [2 * (index >> 3), index % 8];
    return row === 0
      ? { type: 'place', player, at: [row, column] }
      : { type: 'move', player, from: [row - 2, column], to: [row, column] };
  });
  const board = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 10 }, (_, column) => 1 + ((row + column) % 3)),
  );
  const setup = { seats: [{ name: 'Ada' }, { name: 'Ben' }], board };
  const rules = { placement: 'any', scoreLastTiles: false, tilesBreakTies: false };
  await open(page, 'fish', { rules, setup, actions });
  for (let turn = 0; turn < 6; turn++) {
    await tap(fishTiles(page, 'can move').first(), 'Fish, 600 tiles: pick a penguin');
    await tap(fishTiles(page, 'open').last(), 'Fish, 600 tiles: slide');
  }
}

/** A person against the computer on 26 × 26, after 300 misses each. */
export async function longBattleship(page: Page, tap: Tap): Promise<void> {
  const ships = [5, 4, 3, 3, 2].map((length, index) => ({ name: `ship ${index + 1}`, length }));
  const fleet = ships.map(({ length }, i) => ({ at: `A${26 - i}`, length, direction: 'e' }));
  const cellAt = (index: number) =>
    `${String.fromCharCode(65 + (index % 26))}${1 + Math.floor(index / 26)}`;
  const actions = Array.from({ length: 600 }, (_, index) => ({
    type: 'fire',
    player: index % 2,
    at: cellAt(index >> 1),
  }));
  const seats = [{ name: 'Ada' }, { name: 'Computer', bot: 'hunter' }];
  const rules = {
    width: 26,
    height: 26,
    fleet: ships,
    touching: true,
    turn: 'single',
    announce: 'sunk',
  };
  await open(page, 'battleship', { rules, setup: { seats, fleets: [fleet, fleet] }, actions });
  for (let shot = 300; shot < 306; shot++) {
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    await tap(page.locator(`[aria-label="${cellAt(shot)}"]`), 'Battleship, 26 × 26: a shot');
  }
}
