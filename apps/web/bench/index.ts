// What a visit downloads, how soon a tap shows its result, and what a league's pages take to open.
// It prints the tables of docs/benchmarks/web.md.
//
//   pnpm --filter @games/web bench [--runs 2] [--slowdown 4] [NAME…]
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { timePages } from './league-night.js';
import { timeTaps, type Timing } from './taps.js';
import { scenes } from './timed.js';
import { withSite } from './visit.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '2' }, slowdown: { type: 'string', default: '4' } },
});
const [runs, slowdown] = [Number(values.runs), Number(values.slowdown)];
const names = ['download', ...Object.keys(scenes), 'league-pages'];
const chosen = positionals.length > 0 ? positionals : names;
if (!chosen.every((name) => names.includes(name)) || !(runs >= 1 && slowdown >= 1)) {
  console.error(`--runs and --slowdown are 1 or more, and the scenes are ${names.join(', ')}.`);
  process.exit(2);
}

/** Prints a Markdown table, whose first row is its head. */
function print(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => String(row[i]).length)));
  const lines = rows
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((row) => `| ${row.map((cell, i) => String(cell).padEnd(widths[i]!)).join(' | ')} |`);
  console.log(`${title}\n\n${lines.join('\n')}\n`);
}

/** The gzipped JavaScript that each first page adds to those before it. */
async function weigh(page: Page): Promise<void> {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  const rows = [['Page', 'Gzipped JavaScript that it adds']];
  for (const [name, path, heading = name] of [
    ['Home (the first load; target 100 kB)', '', 'Roll'],
    ['Bowling', 'bowling'],
    ['Leagues', 'bowling/leagues'],
    ['Fish', 'fish'],
    ['Battleship', 'battleship'],
  ] as const) {
    await page.goto(`./#/${path}`);
    await page.getByRole('heading', { level: 1, name: heading }).waitFor();
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(sizes.splice(0))).reduce((sum, size) => sum + size, 0);
    rows.push([name, `${(bytes / 1000).toFixed(1)} kB`]);
  }
  print('The download:', rows);
}

function spread(times: number[]): [median: number, worst: number] {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return [sorted[sorted.length >> 1]!, sorted.at(-1)!];
}

function printTaps(timings: readonly Timing[]): void {
  const rows = [...new Set(timings.map(({ name }) => name))].map((name) => {
    const taps = timings.filter((timing) => timing.name === name);
    const [shown, cpu] = [taps.map(({ shown }) => shown), taps.map(({ cpu }) => cpu)];
    return [name, taps.length, ...spread(shown), ...spread(cpu)];
  });
  print(`Milliseconds from tap to frame, CPU slowed ${slowdown}× (target at 4×: 100):`, [
    ['Tap', 'Taps', 'Median', 'Worst', 'Median CPU', 'Worst CPU'],
    ...rows,
  ]);
}

await withSite(async (visit) => {
  if (chosen.includes('download')) await visit({}, weigh);

  const timings: Timing[] = [];
  for (let run = 0; run < runs; run++) {
    for (const scene of chosen.flatMap((name) => scenes[name] ?? [])) {
      timings.push(
        ...(await visit({}, (page) => timeTaps(page, slowdown, (tap) => scene(page, tap)))),
      );
    }
  }
  if (timings.length > 0) printTaps(timings);

  if (chosen.includes('league-pages')) {
    const usual = await visit({}, (page) => timePages(page, 12));
    const large = await visit({}, (page) => timePages(page, 120));
    print('Milliseconds of the main thread’s CPU, not slowed:', [
      ['In a league of 32 weeks', '12 teams', '120 teams'],
      ...Array.from(usual, ([name, ms]) => [name, ms, large.get(name)!]),
    ]);
  }
});
