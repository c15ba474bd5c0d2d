// The scenes that the benchmark times, by the names that choose them on its command line.
import type { Page } from '@playwright/test';
import { leagueNight, typeNight } from './league-night.js';
import { longBattleship, longFish } from './long-games.js';
import { battleship, bowling, fish, league } from './scenes.js';
import type { Tap } from './taps.js';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const bowl = (bowlers: number) => async (page: Page, tap: Tap) => {
  for (const key of (await bowling(page, bowlers, 8)).slice(0, 12)) {
    await tap(button(page, key), `Bowling: a ball, ${bowlers} on the sheet`);
  }
  await tap(button(page, 'Game menu'), 'Opening the menu');
  await tap(button(page, 'Close'), 'Closing the menu');
};

const night = (teams: number) => async (page: Page, tap: Tap) => {
  await leagueNight(page, teams);
  await typeNight(page, tap, `League, ${teams} teams: saving a team in week 32`);
};

export const scenes: Record<string, (page: Page, tap: Tap) => Promise<void>> = {
  'bowling-1': bowl(1),
  'bowling-4': bowl(4),
  'bowling-40': bowl(40),
  async history(page, tap) {
    await league(page, 100);
    for (const name of ['Ben', 'Cleo', 'Dev', 'Ada']) {
      await tap(button(page, name), 'Bowling: a bowler, in 1,200 games');
    }
  },
  league: night(12),
  'league-long': night(120),
  async fish(page, tap) {
    await fish(page, tap, 'Expert bot', 10, async () => {
      await tap(button(page, 'Territory'), 'Fish: territory, while the bot thinks');
    });
    for (let i = 0; i < 4; i++) await tap(button(page, 'Undo'), 'Fish: undo');
  },
  'fish-long': longFish,
  'battleship-long': longBattleship,
  battleship: (page, tap) => battleship(page, tap, 10, false),
  'battleship-odds': (page, tap) => battleship(page, tap, 10, true),
};
