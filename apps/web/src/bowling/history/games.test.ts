import { presets } from '@games/bowling';
import { createLeague, readScores } from '@games/bowling/league';
import { createSave } from '@games/bowling/save';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listSaves, readable, storeSave } from '../../shell/index.js';
import { receive } from '../../shell/saves/store.js';
import { format } from '../format.js';
import { planFile, suggestNight, withVariant } from './file-plan.js';
import { recordsOf, settle } from './games.js';
import { createImport, importFormat, sourceOf } from './imports.js';
import exported from './samples/version-1-games.csv?raw';
import stored from './samples/version-1-storage.json';
import version2 from './samples/version-2.json?raw';

const sample = 'X X X 72 (8)/ F9 X 7/ 9- XX8';
const header = 'Bowler,Date,Game1,Game2,Game3\n';
const totals = ({ games }) => games.map(({ total }) => total);
const sheet = (game, { rules = 'ten-pin', name = 'Ada', night = '2026-05-01', ...rest } = {}) =>
  createSave({ rules, setup: { seats: [{ name }], games: [game], night }, ...rest });
const source = (csv, name = 'league.csv') => ({
  name,
  entries: withVariant(readScores(csv).entries, 'ten-pin'),
});
const onDevice = (kind) =>
  listSaves('bowling', kind.route)
    .toReversed()
    .map(({ stored }) => readable(kind, stored));

/** Imports files one after another, as the dialog does by default. */
function imported(...files) {
  const imports = [];
  for (const file of files) {
    const records = recordsOf(imports, []);
    const dated = { ...file, night: suggestNight(records, file) };
    const made = createImport(dated, planFile(records, dated).games);
    imports.push(importFormat.parse(importFormat.format(made)));
  }
  return imports;
}

it('asks about a file that would overwrite most of another, as a second season does', () => {
  const season = (pins) =>
    source(
      [
        'Bowler,Week,Score',
        ...Array.from({ length: 40 }, (_, i) => `Ada,${i + 1},${pins + i}`),
      ].join('\n'),
    );
  const records = recordsOf(imported(season(100)), []);
  expect(planFile(records, season(100)).questions).toEqual([]);
  expect(planFile(records, season(150)).questions).toMatchObject([{ code: 'mixed-seasons' }]);
});

describe('a game counts once', () => {
  const first = source(`${header}Ada,2026-05-01,150,150,163`);

  it('when a later file corrects it', () => {
    const later = source(`${header}Ada,1 May 2026,150,156,163\nAda,8 May 2026,150,,`);
    expect(planFile(recordsOf(imported(first), []), later)).toMatchObject({
      summary: '1 game is new. 1 game is corrected. 2 games are here already.',
      changes: { Corrections: ['Ada, 1 May 2026, game 2: from 150 to 156'] },
    });
    expect(totals(settle(recordsOf(imported(first, later), [])))).toEqual([150, 156, 163, 150]);
  });

  it('when its bowler’s name is tidied, or merged with another', () => {
    const named = (...names) =>
      source(header + names.map((name) => `${name},2026-05-01,150,150,163`).join('\n'));
    const imports = imported(named('ada  l.'), named('Ada L', 'Ada Lovelace'));
    expect(settle(recordsOf(imports, [])).games).toHaveLength(6);
    const merged = settle(recordsOf(imports, [], [{ from: 'Ada L', to: 'Ada Lovelace' }]));
    expect(merged.games.map(({ bowler }) => bowler)).toEqual(Array(3).fill('Ada Lovelace'));
  });

  it('when it is both on a sheet and in a file, and keeps its balls', () => {
    const file = source('Bowler,Team,Date,Game1,Game2\nAda,Owls,2026-05-01,150,180');
    const saves = [sheet(sample)];
    expect(planFile(recordsOf([], saves), file)).toMatchObject({ added: 1, known: 1 });
    expect(settle(recordsOf(imported(file), saves)).games).toMatchObject([
      { total: 150 },
      { total: 180, team: 'Owls', card: { complete: true } },
    ]);
  });

  it('when a file disagrees with its sheet, and the preview says that the sheet stands', () => {
    const plan = planFile(recordsOf([], [sheet(sample)]), source(`${header}Ada,2026-05-01,181,,`));
    expect(plan).toMatchObject({ added: 0, corrected: 0 });
    expect(plan.changes['Kept as on their score sheets']).toEqual([
      expect.stringContaining('from 181 to 180'),
    ]);
  });

  it('when its sheet is shared again after a rename', () => {
    storeSave(format, sheet(sample, { id: 'one', savedAt: '2026-05-01T20:00:00.000Z' }));
    for (const [name, savedAt] of [
      ['Ada L', '2026-05-02T08:00:00.000Z'],
      ['Ada Lovelace', '2026-05-03T08:00:00.000Z'],
    ])
      expect(receive(format, sheet(sample, { id: 'one', name, savedAt })).outcome).toBe('copied');
    expect(settle(recordsOf([], onDevice(format))).games).toMatchObject([
      { bowler: 'Ada Lovelace', night: '2026-05-01' },
    ]);
  });

  it('and stays when the older of two files that hold it is deleted', () => {
    const later = source(`${header}Ada,2026-05-01,150,150,163\nAda,2026-05-08,170,,`);
    const kept = imported(first, later).slice(1);
    expect(totals(settle(recordsOf(kept, [])))).toEqual([150, 150, 163, 170]);
  });
});

describe('undated files', () => {
  const week = (scores, name) => source(`Bowler,Game1,Game2,Game3\nAda,${scores}`, name);

  it.each(['monday.csv', 'scores.csv'])('are two nights, if %s precedes scores.csv', (name) => {
    const imports = imported(week('150,160,170', name), week('150,120,130', 'scores.csv'));
    expect(totals(settle(recordsOf(imports, [])))).toEqual([150, 160, 170, 150, 120, 130]);
  });

  it('are one night when one is the other, put right', () => {
    const imports = imported(week('150,160,170'), week('150,166,170'));
    expect(totals(settle(recordsOf(imports, [])))).toEqual([150, 166, 170]);
  });
});

it('files a sheet under its variant and its night, however late it is edited', () => {
  const save = sheet('X 7/ 9- X -/ 81 X X 9/ X', {
    rules: 'world',
    savedAt: '2026-06-01T00:30:00.000Z',
  });
  expect(settle(recordsOf([], [save])).games).toMatchObject([
    { bowler: 'Ada', variant: 'world', night: '2026-05-01', total: 214 },
  ]);
});

it('keeps home-made rules and unfinished games out, with no complaint', () => {
  const rules = { ...presets['ten-pin'], strikeCount: 8 };
  const saves = [sheet('X'.repeat(12), { rules }), sheet('X X')];
  expect(settle(recordsOf([], saves))).toMatchObject({ games: [], faults: [] });
});

it('takes the good rows of a file, and names the line of each other', () => {
  const plan = planFile(recordsOf([], []), source(`Bowler,Game\nAda,${sample}\nBen,X 78\nCy,X X`));
  expect(totals(plan)).toEqual([180]);
  expect(plan.faults).toEqual([
    expect.stringMatching(/^Line 3: Frame 2, ball 2/),
    expect.stringMatching(/^Line 4: .*unfinished/),
  ]);
});

it('asks how dates are written, and remembers the answer', () => {
  const file = source('Bowler,Date,Score\nAda,3/4/2026,150\nAda,4/3/2026,160');
  expect(planFile(recordsOf([], []), file).questions).toMatchObject([{ code: 'ambiguous-dates' }]);
  const settled = settle(recordsOf(imported({ ...file, dates: 'day-first' }), []));
  expect(settled.questions).toEqual([]);
  expect(totals(settled)).toEqual([160, 150]);
});

describe('stored imports', () => {
  // The samples of version 1 are that site's storage, and the games that it exported from them.
  it('of version 1 open, with its sheets, as the games that it counted', () => {
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    const { games, faults } = settle(recordsOf(onDevice(importFormat), onDevice(format)));
    const listed = (entries) =>
      entries
        .map(({ bowler = '(unnamed)', team, variant, total, game, entering }) =>
          JSON.stringify([bowler, team, variant, total, game, entering]),
        )
        .sort();
    expect(faults).toEqual([]);
    expect(games).toHaveLength(29);
    expect(listed(games)).toEqual(listed(readScores(exported).entries));

    const league = createLeague();
    for (const game of games) league.add(game);
    expect(league.series('Cy').map((series) => series.games)).toEqual([
      [101, 102],
      [103, 104],
      [101, 115],
    ]);
  });

  it('of version 1 know their files when those come again', () => {
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    const records = recordsOf(onDevice(importFormat), []);
    const undated = source('Bowler,Game1,Game2\nCy,101,102\nCy,103,104', 'monday.csv');
    const dated = source('Bowler,Team,Date,Game1,Game2,Game3\nAda,Owls,8 Sep 2026,150,150,163');
    for (const file of [{ ...undated, night: suggestNight(records, undated) }, dated])
      expect(planFile(records, file)).toMatchObject({ added: 0, corrected: 0 });
  });

  it('of version 2 keep their variant, their night and their way with dates', () => {
    expect(settle(recordsOf([importFormat.parse(version2)], [])).games).toMatchObject([
      { bowler: 'Zoë', variant: 'five-pin', night: '2026-03-04', total: 388 },
      { night: '2026-04-03', total: 410 },
      { night: '2026-05-01', total: 200 },
    ]);
  });

  it('are read when mutated, or refused with a sentence', () => {
    const edits = fc.tuple(fc.nat(version2.length), fc.nat(4), fc.string({ maxLength: 2 }));
    fc.assert(
      fc.property(edits, ([at, cut, insert]) => {
        try {
          sourceOf(importFormat.parse(version2.slice(0, at) + insert + version2.slice(at + cut)));
        } catch (error) {
          if (error.name !== 'BowlingError') expect(error.message).toMatch(/^These imported games/);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
