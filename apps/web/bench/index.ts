// What a visit downloads, and how soon a tap shows its result.
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { leagueNight, typeNight } from './league-night.js';
import { longBattleship, longFish } from './long-games.js';
import { battleship, bowling, fish, league } from './scenes.js';
import { slowdown, timeTaps, type Tap, type Timing } from './taps.js';
import { withSite } from './visit.js';

const firstLoadTarget = 100;
const tapTarget = 100;

/** The gzipped kilobytes of JavaScript that each first page adds to those before it. */
async function weigh(page: Page): Promise<void> {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  const rows: Record<string, { 'gzipped kB': number; target?: number }> = {};
  for (const game of ['', 'bowling', 'fish', 'battleship']) {
    await page.goto(`./#/${game}`);
    await page.getByRole('heading', { level: 1, name: game || 'Roll' }).waitFor();
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(sizes.splice(0))).reduce((sum, size) => sum + size, 0);
    const row = { 'gzipped kB': Math.round(bytes / 100) / 10 };
    rows[game || 'first load'] = game ? row : { ...row, target: firstLoadTarget };
  }
  console.table(rows);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const bowl = (bowlers: number) => async (page: Page, tap: Tap) => {
  for (const key of (await bowling(page, bowlers, 8)).slice(0, 12)) {
    await tap(button(page, key), `Bowling: a ball, ${bowlers} on the sheet`);
  }
  await tap(button(page, 'Game menu'), 'Opening the menu');
};

const scenes: Record<string, (page: Page, tap: Tap) => Promise<void>> = {
  'bowling-1': bowl(1),
  'bowling-4': bowl(4),
  'bowling-40': bowl(40),
  async history(page, tap) {
    await league(page, 100);
    for (const name of ['Ben', 'Cleo', 'Dev', 'Ada']) {
      await tap(button(page, name), 'Bowling: a bowler, in 1,200 games');
    }
  },
  league: (page, tap) => leagueNight(page).then(() => typeNight(page, tap)),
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

function spread(times: number[]): [median: number, worst: number] {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return [sorted[sorted.length >> 1]!, sorted.at(-1)!];
}

await withSite(async (visit) => {
  await visit({}, weigh);

  const timings: Timing[] = [];
  const [only = ''] = process.argv.slice(2);
  for (const [name, scene] of Object.entries(scenes)) {
    if (!name.startsWith(only)) continue;
    await visit({}, async (page) => {
      timings.push(...(await timeTaps(page, (tap) => scene(page, tap))));
    });
  }

  const rows = [...new Set(timings.map(({ name }) => name))].map((name) => {
    const taps = timings.filter((timing) => timing.name === name);
    const [median, worst] = spread(taps.map(({ shown }) => shown));
    const [cpuMedian, cpuWorst] = spread(taps.map(({ cpu }) => cpu));
    return [name, { taps: taps.length, median, worst, cpuMedian, cpuWorst }] as const;
  });
  console.log(
    `Milliseconds from tap to frame, CPU slowed ${slowdown}× (target at 4×: ${tapTarget})`,
  );
  console.table(Object.fromEntries(rows));
});
