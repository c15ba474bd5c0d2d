// Whole runs of the bowling commands. GAMES_BASELINE may name the main.js of another build, which
// is then run in turn with this one.
import { rmSync } from 'node:fs';
import { workbookOf } from '../../../../packages/bowling/test/workbook.js';
import { MAIN, measureSuccess, scratchFile } from '../measure.js';
import { dateOf, games, SEASON_TITLES, seasonRows, times, total } from './files.js';

const BASELINE = process.env.GAMES_BASELINE;
const ROUNDS = Number(process.env.GAMES_ROUNDS ?? 3);

interface Run {
  readonly input?: string;
  /** A file that the command makes, and that must not be there before. */
  readonly output?: string;
  readonly baseline?: boolean;
}

/** The best of some rounds. */
function race(args: readonly string[], { input, output, baseline = true }: Run = {}) {
  const mains = baseline && BASELINE !== undefined ? [BASELINE, MAIN] : [MAIN];
  const rounds = times(ROUNDS, () =>
    mains.map((main) => {
      if (output !== undefined) rmSync(output, { force: true });
      return measureSuccess([main, ...args], input);
    }),
  );
  const [own, other] = mains
    .map((_, i) => rounds.map((runs) => runs[i]!).sort((a, b) => a.cpuMs - b.cpuMs)[0]!)
    .reverse();
  const figure = (number: number) => Number(number.toFixed(2));
  return {
    'CPU s': figure(own!.cpuMs / 1000),
    MB: Math.round(own!.megabytes),
    ...(other && {
      "baseline's": figure(other.cpuMs / 1000),
      'its MB': Math.round(other.megabytes),
      ratio: figure(other.cpuMs / own!.cpuMs),
    }),
  };
}

const fileOf = (header: string, rows: number, row: (i: number) => string) =>
  scratchFile('games.csv', header + times(rows, row).join('\n'));

function gamesFile(count: number, game: (i: number) => string): string {
  const labels = (i: number) =>
    `Bowler ${i % 997},Team ${(i % 997) >> 2},${1 + Math.floor(i / 2991)}`;
  return fileOf('Bowler,Team,Week,Notation\n', count, (i) => `${labels(i)},${game(i)}`);
}

function stats() {
  const series = (i: number) =>
    `${dateOf(Math.floor(i / 480))},The Strikers ${(i % 480) >> 2},Firstname Lastname ${i % 480},${times(3, total).join()}`;
  const files = {
    'totals, three a row': () => fileOf('Date,Team,Bowler,Game1,Game2,Game3\n', 333_333, series),
    'totals with no nights': () => fileOf('Bowler,Score\n', 1e6, (i) => `B${i % 50},${total()}`),
    notation: () => gamesFile(1e6, games(5)),
    'notation with many splits': () => gamesFile(1e6, games(1)),
  };
  console.log('games bowling stats, a million games (target: twice as fast as 2f5e355)');
  return Object.entries(files).map(([file, make]) => ({
    file,
    ...race(['bowling', 'stats', make()]),
  }));
}

function score() {
  const game = games(5);
  const files = { list: () => fileOf('', 200_000, game), CSV: () => gamesFile(200_000, game) };
  console.log('games bowling score --file, 200,000 games (target: three times as fast as 2f5e355)');
  return Object.entries(files).flatMap(([file, make]) => {
    const args = ['bowling', 'score', '--file', make()];
    return [
      { file, as: 'cards', ...race(args) },
      { file, as: 'JSON', ...race([...args, '--json']) },
    ];
  });
}

function sheets() {
  console.log(
    'Piped play of open frames, and its replay (target: an action costs what it prints and stores)',
  );
  return [1, 10, 100].flatMap((bowlers) => {
    const names = times(bowlers, (i) => `B${i + 1}`);
    const input = scratchFile('balls', times(10 * bowlers, (i) => `${i % 7}\n${i % 4}\n`).join(''));
    const output = scratchFile('sheet.json', '');
    return [
      {
        bowlers,
        command: 'play',
        ...race(['bowling', 'play', ...names, '--save', output], { input, output }),
      },
      { bowlers, command: 'replay', ...race(['replay', output], { baseline: bowlers < 100 }) },
    ];
  });
}

function seasons() {
  const csvOf = (name: string, rows: readonly unknown[][]) =>
    scratchFile(name, [SEASON_TITLES, ...rows].join('\n'));
  console.log('games bowling standings, for twelve teams of four');
  return [32, 320].flatMap((weeks) => {
    const rows = seasonRows(weeks);
    const [season, next] = [scratchFile('season.json', ''), scratchFile('next.json', '')];
    const byWeek = rows.map((own, i) => [`Week ${i + 1}`, [SEASON_TITLES, ...own]] as const);
    const works: [work: string, args: string[], output?: string][] = [
      ['CSV to a season', [csvOf('most.csv', rows.slice(0, -1).flat()), '--save', season], season],
      ['add a week', [season, csvOf('last.csv', rows.at(-1)!), '--save', next], next],
      ['weekly sheet', [next, '--html']],
      [
        'workbook',
        [scratchFile('one.xlsx', workbookOf({ Scores: [SEASON_TITLES, ...rows.flat()] }))],
      ],
      [
        'a sheet a week',
        [scratchFile('many.xlsx', workbookOf(Object.fromEntries(byWeek))), '--all-sheets'],
      ],
    ];
    return works.map(([work, args, output]) => ({
      weeks,
      work,
      ...race(['bowling', 'standings', ...args], { output, baseline: false }),
    }));
  });
}

/** Runs the named parts, by default all. */
export function benchBowling(parts: readonly string[] = []): void {
  for (const [name, part] of Object.entries({ stats, score, sheets, seasons }))
    if (parts.length === 0 || parts.includes(name)) console.table(part());
}
