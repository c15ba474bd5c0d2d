// `standings` and `schedule`, and the kinds of file that they and `stats` open.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSeason, formatSeason, parseSeason, replaySeason } from '@games/bowling/league';
import { createSave, formatSave } from '@games/bowling/save';
import { describe, expect, test } from 'vitest';
import { workbookOf } from '../../../../packages/bowling/test/workbook.js';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';

/** Runs `games bowling …` in a folder of files, whose names in the arguments become their paths. */
function folderOf(files = {}) {
  const folder = scratchFolder();
  const pathOf = (word) => (/\.(?:csv|json|xlsx)$/.test(word) ? join(folder, word) : word);
  for (const [name, content] of Object.entries(files)) writeFileSync(pathOf(name), content);
  async function run(line, input = '') {
    const { status, stdout, stderr } = await games(['bowling', ...line.split(' ').map(pathOf)], {
      input,
    });
    const tidy = (text) => text.replaceAll(join(folder, '/'), '').replace(/ +/g, ' ');
    return { status, stdout: tidy(stdout), stderr: tidy(stderr) };
  }
  return {
    run,
    json: async (line) => jsonLines((await run(`${line} --json`)).stdout)[0],
    read: (name) => readFileSync(pathOf(name), 'utf8'),
  };
}

const HEADER = 'Week,Team,Opponent,Bowler,Game 1,Game 2';
const SCORES = `${HEADER}\n1,Owls,Larks,Ann,200,150\n1,Larks,Owls,Bo,100,160\n2,Owls,Wrens,Ann,120,120\n2,Larks,BYE,Bo,130,100`;
const SCRATCH = '{"handicap": null, "points": {"game": 2}}';
const ROSTER = 'Team,Bowler,Avg\nOwls,Ann,150\nLarks,Bo,140\nWrens,Cy,130\nSubs,Di,';
const pointsOf = ({ teams }) => teams.map(({ name, points, pins }) => `${name} ${points} ${pins}`);

describe('standings', () => {
  test('of a file, under its rules and up to a week', async () => {
    const { json } = folderOf({ 'a.csv': SCORES, 'rules.json': SCRATCH });
    expect(pointsOf(await json('standings a.csv --rules rules.json'))).toEqual([
      'Larks 4 490',
      'Owls 3 590',
      'Wrens 0 0',
    ]);
    expect(pointsOf(await json('standings a.csv --rules rules.json --through 1'))).toEqual([
      'Owls 3 350',
      'Larks 2 260',
      'Wrens 0 0',
    ]);
  });

  test('with a forfeit, which keeps the scores that the team has', async () => {
    const { json, run, read } = folderOf({ 'a.csv': SCORES, 'rules.json': SCRATCH });
    const forfeits = '--forfeit 2=wrens --forfeit 1=OWLS --save s.json';
    expect(pointsOf(await json(`standings a.csv --rules rules.json ${forfeits}`))).toEqual([
      'Larks 5 490',
      'Owls 0 590',
      'Wrens 0 0',
    ]);
    const { actions } = parseSeason(read('s.json'));
    expect((await json(`standings s.json ${forfeits}`)).outstanding).toEqual([]);
    expect(parseSeason(read('s.json')).actions).toEqual(actions);
    expect((await run('standings a.csv --forfeit Owls')).stderr).toContain('WEEK=TEAM');
    expect((await run('standings a.csv --forfeit 1=Hawks')).stderr).toContain('"Hawks"');
  });

  test('a forfeit can be withdrawn, and the scores win their points again', async () => {
    const { json, run } = folderOf({ 'a.csv': SCORES });
    await run('standings a.csv --forfeit 1=Owls --forfeit 2=Wrens --save s.json');
    await run(
      'standings s.json --withdraw-forfeit 1=owls --withdraw-forfeit 2=Wrens --save s.json',
    );
    expect((await json('standings s.json')).teams).toEqual((await json('standings a.csv')).teams);
    expect((await run('standings s.json --withdraw-forfeit 1=Owls')).stderr).toContain(
      '"Owls" has no forfeit in week 1.',
    );
  });

  test('a blind score in every line-up is pointed out, until the size of a team is given', async () => {
    const rows =
      '1,Owls,Larks,Ann,200,150\n1,Larks,Owls,Bo,100,160\n1,Owls,,Cy,b99,b99\n1,Larks,,Di,b99,b99';
    const { json, run } = folderOf({
      'a.csv': `${HEADER}\n${rows}`,
      'one.json': '{"teamSize": 1}',
    });
    expect((await run('standings a.csv')).stderr).toContain('none has that many who bowl');
    expect((await run('stats a.csv')).stderr).toContain('team size with --team-size N.');
    for (const line of ['standings a.csv --rules one.json', 'stats a.csv --team-size 1'])
      expect((await json(line)).teams.find(({ name }) => name === 'Owls').pins).toBe(350);
  });

  test('--rename makes two names one bowler', async () => {
    const later = `${HEADER}\n3,Owls,Larks,Anne,100,100`;
    const { json, run } = folderOf({ 'a.csv': SCORES, 'b.csv': later });
    for (const command of ['standings', 'stats']) {
      const { bowlers } = await json(`${command} a.csv b.csv --rename Anne=Ann`);
      expect(bowlers.find(({ name }) => name === 'Ann').pins).toBe(790);
    }
    expect((await run('stats a.csv --rename Anne')).stderr).toContain('OLD=NEW');
  });

  test('--sheet and --column serve the roster too', async () => {
    const roster = [
      ['Team', 'Spieler', 'Schnitt'],
      ['Owls', 'Ann', 150],
      ['Larks', 'Bo', 140],
    ];
    const scores = [
      ['Week', 'Spieler', 'Holz'],
      [1, 'Ann', 99],
      [1, 'Bo', 98],
    ];
    const { json, run } = folderOf({
      'b.xlsx': workbookOf({ Alt: roster.slice(0, 2), Kader: roster, Spiele: scores }),
    });
    const columns = '--column Spieler=bowler --column Schnitt=enteringAverage';
    const line = `standings b.xlsx --roster b.xlsx ${columns} --column Holz=score`;
    expect((await run(line)).stderr).toContain('"Alt", "Kader". Give --sheet NAME.');
    for (const sheets of ['--sheet kader', '--sheet Spiele --sheet Kader']) {
      expect((await json(`${line} ${sheets}`)).bowlers).toMatchObject([
        { name: 'Ann', team: 'Owls', pins: 99, handicap: 63 },
        { name: 'Bo', team: 'Larks', pins: 98, handicap: 72 },
      ]);
    }
    expect((await run(`${line} --sheet Kader --show-columns`)).stdout).toMatch(
      /Schnitt entering.*Holz score/s,
    );
    expect((await run(`${line} --sheet Kader --column Bahn=lane`)).stderr).toContain(
      'no column "Bahn"',
    );
    expect((await run(`${line} --sheet Kader --sheet Alt`)).stderr).toContain('one sheet');
    expect((await json('schedule --roster b.xlsx --sheet 2 --column #2=bowler')).teams).toEqual([
      'Owls',
      'Larks',
    ]);
    expect((await run('schedule 4 --sheet 2')).stderr).toContain('are for --roster');
  });

  test('numbered files correct each other in the order of their numbers, also beside a season', async () => {
    const copy = (pins) => `${HEADER}\n1,Owls,Larks,Ann,${pins},\n1,Larks,Owls,Bo,100,`;
    const { json } = folderOf({
      's.json': formatSeason(createSeason()),
      'week2.csv': copy(116),
      'week10.csv': copy(161),
    });
    const { bowlers } = await json('standings s.json week10.csv week2.csv');
    expect(bowlers[0]).toMatchObject({ name: 'Ann', pins: 161 });
  });

  test('a stored season takes the size of its teams from its first night, unless told', async () => {
    const { json, run } = folderOf({
      's.json': formatSeason(createSeason()),
      'a.csv': SCORES,
      'four.json': '{"teamSize": 4}',
    });
    expect((await json('standings s.json a.csv --rules four.json')).rules.teamSize).toBe(4);
    expect((await run('standings s.json a.csv --save s.json')).stderr).toContain('is now 1');
    expect((await json('standings s.json')).rules.teamSize).toBe(1);
  });

  test('as text, CSV and a page', async () => {
    const { run } = folderOf({ 'a.csv': SCORES });
    const { stdout, stderr, status } = await run('standings a.csv --name Singles');
    expect([status, stderr]).toEqual([0, '']);
    for (const line of [
      'Singles, after week 2 of 2.',
      '2 Larks 2 4 33.3 490 814',
      'Larks (bye) 211 181 392 1',
      'Wrens Owls not bowled',
      'Still to be bowled\nWeek Teams\n 2 Owls v Wrens',
      'Owls Ann 4 590 147 65 200 350',
    ])
      expect(stdout).toContain(line);
    expect((await run('standings a.csv --csv')).stdout).toContain(
      '\r\n2,Larks,2,4,33.3,490,814,4,122,160,260\r\n',
    );
    expect((await run('standings - --html', SCORES)).stdout).toMatch(
      /^<!doctype html>[^]*<h1>League<\/h1>/,
    );
  });

  test('a season is scheduled, kept, and fed a week at a time', async () => {
    const week = (pins) => `Bowler,Game 1\nAnn,${pins}\nBo,140\nCy,130`;
    const { run, json, read } = folderOf({
      'roster.csv': ROSTER,
      'rules.json': '{"teamSize": 1, "games": 1, "splitAfter": [1]}',
      'a.csv': week(100),
      'b.csv': week(200),
      'c.csv': 'Team,Bowler,Score\nOwls,Anne,99',
    });
    await run('schedule --roster roster.csv --rules rules.json --start 2026-09-08 --save s.json');
    expect((await run('standings s.json')).stdout).toMatch(
      /before week 1[^]*Next: week 1, 2026-09-08[^]*\(substitute\) Di 0 0/,
    );
    await run('standings s.json a.csv --week 1 --save s.json');
    expect((await run('standings s.json b.csv --week 1 --save s.json --name Trios')).stderr).toBe(
      'note: 2 games came again and counted once; 1 game took a correction from a later file.\n',
    );
    expect((await run('standings s.json b.csv')).stderr).toMatch(
      /^error: b.csv: .* Give --week N.\n$/,
    );
    expect(replaySeason(parseSeason(read('s.json'))).name).toBe('Trios');
    expect(pointsOf(await json('standings s.json'))[0]).toBe('Owls 2 200');
    expect(await run('standings s.json c.csv --week 2 --variant ten-pin')).toMatchObject({
      stderr: expect.stringContaining('New to the season: "Anne".'),
      stdout: expect.stringContaining('Weeks 2 to 3'),
    });
    expect((await json('stats s.json')).bowlers[0]).toMatchObject({
      name: 'Ann',
      highGameWithHandicap: 263,
    });
  });

  test('a bad row is reported, and the rest still stands', async () => {
    const { run } = folderOf({
      'a.csv': `${SCORES}\n2,Wrens,Owls,Cy,999,100`,
      'roster.csv': `${ROSTER}\nOwls,Ed,lots`,
    });
    const { status, stdout, stderr } = await run('standings a.csv --roster roster.csv');
    expect([status, stdout]).toEqual([1, expect.stringContaining('Standings')]);
    expect(stderr).toMatch(
      /^error: roster.csv:6: Ed: "lots" is not an entering average.\nerror: a.csv:6: Cy: "999" under "Game 1"/,
    );
  });

  const SEASONS =
    'Season,Week,Team,Bowler,Score\n2025,1,Owls,Ann,150\n2026,1,Owls,Ann,160\n2026,1,Larks,Bo,99';
  const save = formatSave(createSave({ setup: { seats: [{ name: 'Ann' }] } }));
  const stored = (name) => formatSeason(createSeason({ name, teams: [name] }));
  const backup = JSON.stringify({
    format: 'games/backup',
    saves: [stored('A'), save, stored('B'), '{"format":"games/fish"}', 'x'],
  });

  test('one of several seasons is chosen, in a file or in a backup', async () => {
    const { json } = folderOf({ 'a.csv': SEASONS, 'backup.json': backup });
    expect(pointsOf(await json('standings a.csv --season 2026'))).toEqual([
      'Owls 2 160',
      'Larks 0 99',
    ]);
    expect((await json('standings backup.json --season b')).name).toBe('B');
  });

  test.each([
    [
      'standings seasons.csv',
      'There are 2 seasons here: "2025", "2026". Choose one with --season NAME.',
    ],
    [
      'standings backup.json',
      'There are 2 stored seasons here: "A", "B". Choose one with --season NAME.',
    ],
    ['standings game.json', 'game.json has saved games and no season.'],
    ['standings nothing.json', 'These files hold no season and no scores.'],
    ['stats damaged.json', 'damaged.json: The saved game is not JSON'],
    ['stats listless.json', 'listless.json: This backup has no list of saves.'],
    ['schedule --roster crowd.csv', 'crowd.csv: Line 5002 is past the limit of 5000 bowlers'],
    ['schedule --roster binary.csv', 'then "CSV UTF-8".\n'],
    ['standings lineup.csv', '"Owls" has more than 99 bowlers in week 1.'],
    ['standings a.csv --season 2030', 'There is no season "2030".'],
    ['standings a.csv --through 3', 'There is no week 3; the season has 2.'],
    ['standings a.csv --rules a.csv', 'a.csv is not JSON.'],
    [
      'standings a.csv --rules typo.json',
      'typo.json: rules.handicap has no key "base"; did you mean "basis"?',
    ],
    ['standings a.csv --roster typo.json', 'typo.json: A roster needs a header'],
    ['standings a.csv --save typo.json', 'typo.json is there already, and was left as it is.'],
    ['standings dates.csv', 'Give --dates month-first or --dates day-first.'],
    [
      'standings dates.csv --dates day-first',
      'dates.csv: No row can be counted. Line 2: The row has no team.',
    ],
    ['standings alone.csv', 'Nothing says who met whom'],
    ['standings empty.csv', 'empty.csv has no games.'],
    ['standings zero.csv', 'No game was bowled in these files.'],
    ['stats zero.csv', 'No game was bowled in these files.'],
    ['stats dates.csv', 'Give --dates month-first or --dates day-first.'],
    ['stats typo.json', 'typo.json: This is not a saved game of bowling.'],
    ['stats a.csv --column Wer=bowler', 'a.csv: Line 1 has no column "Wer".'],
    ['standings missing.csv', 'Cannot read missing.csv'],
  ])('%s is one error', async (line, cause) => {
    const { run } = folderOf({
      'a.csv': SCORES,
      'seasons.csv': SEASONS,
      'backup.json': backup,
      'nothing.json': '{"format":"games/backup","saves":[]}',
      'damaged.json': JSON.stringify({ format: 'games/backup', saves: [save, save.slice(0, 50)] }),
      'listless.json': '{"format":"games/backup"}',
      'crowd.csv': `Bowler\n${'Ann\n'.repeat(5001)}`,
      'binary.csv': Buffer.from([0xff, 0xfe, 0]),
      'lineup.csv': [HEADER, ...Array.from({ length: 100 }, (_, i) => `1,Owls,,B${i},99`)].join(
        '\n',
      ),
      'game.json': save,
      'typo.json': '{"handicap": {"base": 200}}',
      'dates.csv': 'Date,Bowler,Score\n1/5/2026,Ann,99\n1/12/2026,Ann,99\n2/2/2026,Ann,99',
      'alone.csv': 'Week,Team,Bowler,Score\n1,Owls,Ann,99',
      'empty.csv': HEADER,
      'zero.csv': `${HEADER}\n1,Owls,Larks,Ann,0,0`,
    });
    const { status, stderr } = await run(line);
    expect([status, stderr.match(/^error/gm).length, stderr]).toEqual([
      1,
      1,
      expect.stringContaining(cause),
    ]);
  });
});

describe('files', () => {
  const rows = (...pins) => [['Bowler', 'Score'], ...pins.map((each) => ['Ann', each])];
  const book = workbookOf({ Notes: [['Fees']], 'Week 2': rows(160), 'Week 1': rows(150) });

  test("a workbook's sheets are chosen, and those without dates are nights by their names", async () => {
    const { run, json } = folderOf({
      'a.xlsx': book,
      'notes.xlsx': workbookOf({ A: [['Fees']], B: [['Rules']] }),
    });
    expect((await run('stats a.xlsx')).stderr).toBe(
      'error: a.xlsx: Several sheets hold scores: "Week 2", "Week 1". Give --sheet NAME, or --all-sheets.\n',
    );
    expect((await run('stats notes.xlsx')).stderr).toContain(
      'The sheets are "A", "B". Give --sheet NAME.',
    );
    expect(await json('stats a.xlsx --sheet 2')).toMatchObject({
      counted: 1,
      files: [{ name: 'a.xlsx[Week 2]' }],
    });
    for (const choice of ['--all-sheets', '--sheet 2 --sheet 3'])
      expect((await json(`stats a.xlsx ${choice}`)).nights).toEqual(['Week 1', 'Week 2']);
    expect(
      jsonLines((await run('stats - --json', workbookOf({ Only: rows(99) }))).stdout)[0].counted,
    ).toBe(1);
  });

  test('columns are shown, noted and overruled', async () => {
    const { run, json } = folderOf({ 'a.csv': 'Wer;Total;Holz\nAnn;3;150', 'list.csv': '10 7 3' });
    expect((await run('stats a.csv list.csv --show-columns')).stdout).toBe(
      'a.csv\nColumn Title Role\n #1 Wer (ignored)\n #2 Total score\n #3 Holz (ignored)\nlist.csv has no header.\n',
    );
    expect((await json('standings a.csv --show-columns --column Total=ignore')).columns[1]).toEqual(
      { title: 'Total', role: null },
    );
    expect(await run('stats a.csv --column Wer=bowler --column #3=score')).toMatchObject({
      stdout: expect.stringContaining('1 Ann 1 150'),
      stderr:
        'note: a.csv: took "Wer" as the bowler, "Holz" as the score; ignored "Total". --column TITLE=ROLE overrules that.\n',
    });
    expect((await run('stats a.csv --column Wer')).status).toBe(2);
  });

  test('stats counts saved games once each, and leaves out the unfinished', async () => {
    const sheet = (id, game, rules = 'ten-pin') =>
      formatSave(
        createSave({
          id,
          rules,
          setup: { seats: [{ name: 'Ann' }], games: [game], night: '2026-09-08' },
        }),
      );
    const nines = '9-'.repeat(10);
    const { run, json } = folderOf({
      'a.json': sheet('a', nines),
      'copy.json': sheet('a', nines),
      'b.json': sheet('b', nines),
      'c.json': sheet('c', 'X'),
      'd.json': sheet('d', nines, 'world'),
    });
    expect(await run('stats a.json copy.json b.json c.json')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 games counted, 1 left out, on 1 night.'),
      stderr: expect.stringContaining('note: c.json: Ann: The game is unfinished'),
    });
    expect(await json('stats a.json d.json --variant world')).toMatchObject({
      counted: 1,
      leftOut: 0,
    });
  });

  test('stats says when its table is over several seasons, and reports a conflict by its lines', async () => {
    const { run } = folderOf({
      'a.csv':
        'Season,Week,Bowler,Game 1\n2025,1,Ann,150\n2026,1,Ann,160\n2026,2,Ann,99\n2026,2,Ann,98',
    });
    expect((await run('stats a.csv')).stderr.split('\n')).toEqual([
      'error: a.csv:5: Ann: Game 1 of week 2 is 98 here and 99 in line 4, so neither counts.',
      'note: The table is over 2 seasons, from "2025" to "2026". --season NAME chooses one.',
      '',
    ]);
  });

  test('no name reaches a terminal or a spreadsheet as anything but text', async () => {
    const name = '"x;=4+4\u009b\u202e"';
    const { run } = folderOf({ 'a.csv': `${HEADER}\n1,${name},Larks,${name},99,99` });
    for (const line of ['stats a.csv', 'standings a.csv']) {
      for (const form of ['', ' --json', ' --csv'])
        expect(Object.values(await run(line + form)).join()).not.toMatch(/[\u009b\u202e]/);
      expect((await run(`${line} --csv`)).stdout).toContain(`"x;'=4+4"`);
    }
  });
});

describe('schedule', () => {
  test('is a grid of lanes, JSON or CSV', async () => {
    const { run, json } = folderOf();
    expect(
      (
        await run(
          'schedule Owls Larks --weeks 2 --position-rounds 2 --first-lane 7 --start 2026-12-22 --skip 2026-12-29',
        )
      ).stdout,
    ).toMatch(
      /^1 Owls 2 Larks\n[^]*Week Date 7\/8\n 1 2026-12-22 (1-2|2-1)\n 2 2027-01-05 Position round\n$/,
    );
    expect((await run('schedule 3')).stdout).toMatch(/^Each column[^]*1-bye/);
    expect(await json('schedule 12 --weeks 32')).toMatchObject({
      teams: { length: 12 },
      weeks: { length: 32, 31: { week: 32, matches: { length: 6 } } },
    });
    expect((await run('schedule A B --csv')).stdout).toMatch(/\r\n1,,1,[AB],[AB],\r\n$/);
  });

  test('of a stored season is printed as it is', async () => {
    const { run } = folderOf({ 'a.csv': SCORES });
    await run('standings a.csv --save s.json');
    expect((await run('schedule s.json')).stdout).toBe(
      '1 Larks 2 Owls 3 Wrens\n\nWeek Matches\n 1 1-2\n 2 1-bye 2-3\n',
    );
    expect((await run('schedule s.json --weeks 9')).stderr).toContain('Week 2 has scores');
  });

  test.each([
    ['schedule', 2, "Give the teams' names"],
    ['schedule 49', 2, 'A schedule is for 2 to 48 teams, not 49.'],
    ['schedule Owls', 1, 'There is no file Owls'],
    ['schedule a.csv', 1, 'For a list of teams, give --roster a.csv.'],
    ['schedule --roster a.csv', 1, 'The teams must be a list of at least 2 teams'],
    ['schedule 4 --first-lane 2', 1, '--first-lane must be odd'],
  ])('%s is refused', async (line, status, cause) => {
    expect(await folderOf({ 'a.csv': 'Team,Bowler\nOwls,Ann' }).run(line)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
