import { strToU8 } from 'fflate';
// What a file says besides its games, and the files that are no plain CSV of games.
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../../../test/arbitraries.js';
import { leagueOf } from '../../../test/league.js';
import { workbookOf } from '../../../test/workbook.js';
import { limits, presets, scorecard } from '../../index.js';
import {
  chooseSheet,
  columnRoles,
  createLeague,
  formatGames,
  likelySheets,
  openSheets,
  readColumns,
  readGames,
  readRoster,
  readScores,
  statistics,
} from '../index.js';
import { spoil } from './row.js';

const brief = (text, options) =>
  readScores(text, options).entries.map(
    ({ error, unbowled, total }) =>
      error?.code ?? [unbowled, total].filter((part) => part !== undefined).join(' '),
  );
const rolesOf = (text, options) => readColumns(text, options).map(({ role }) => role);

describe('scores that nobody bowled', () => {
  test.each([
    ['Ann,b140,140A,150', ['blind 140', 'blind 140', '150']],
    ['Ann,blind,abs,V', ['blind', 'blind', 'vacant']],
    ['Ann,Vacancy 120,120 (v),b400', ['vacant 120', 'vacant 120', 'invalid-score']],
    ['Ann (blind),140,0,x', ['blind 140', 'invalid-score']],
    ['Ann - Absent,,,', ['blind', 'blind', 'blind']],
    ['Ann (sub),140,,', ['140']],
    ['(Vacant),120,120,', ['vacant 120', 'vacant 120']],
    ['PENALTY,90,,', ['blind 90']],
    [`Bye,${'9-'.repeat(10)},,`, ['90']],
    [`Ann [abs],${'9-'.repeat(10)},,`, ['blind 90']],
  ])('%s', (row, expected) => expect(brief(`Bowler,G1,G2,G3\n${row}`)).toEqual(expected));

  test('a column may mark them', () => {
    const marks = ['Y', 'TRUE', '1', 'x', '', 'no', '0', 'maybe'];
    expect(
      brief(`Bowler,Score,Absent?\n${marks.map((mark) => `Ann,140,${mark}`).join('\n')}\nBo,99`),
    ).toEqual([...Array(4).fill('blind 140'), ...Array(3).fill('140'), 'invalid-row', '99']);
  });

  test('they count for the team and in no average, and readGames leaves them out', () => {
    const text =
      'Week,Team,Bowler,G1,G2\n1,Owls,Ann,150,150\n1,Owls,Bo,b140,blind\n1,BYE,Cy,100,100\n1,Larks,Di,blind,0';
    expect(leagueOf([text]).table()).toMatchObject({
      bowlers: [{ name: 'Ann' }],
      teams: [{ name: 'Owls', games: 3, pins: 440, highGame: 290 }],
    });
    expect(readGames(text).map(({ total }) => total)).toEqual([150, 150, 0]);
  });

  test('they read back from what is written', () => {
    const games = [
      { unbowled: 'blind', total: 140 },
      { unbowled: 'vacant', total: 5 },
      { unbowled: 'vacant', total: undefined },
    ];
    expect(readScores(formatGames(games)).entries).toMatchObject(games);
  });

  test('a total of 0 is no game, unless it has balls', () => {
    const { bowlers } = leagueOf([`Bowler,G1,G2,G3\nAnn,0,150,${'-'.repeat(20)}`]).table();
    expect(bowlers).toMatchObject([{ games: 2, average: 75 }]);
  });
});

describe('what a row records', () => {
  test.each([
    ['Series', '150,160,30,310', 30],
    ['Series', '150,160,30,370', 30],
    ['Series', '150,160,60,370', 30],
    ['Series', '150,b140,,150', undefined],
    ['Series', '150,blind,,999', undefined],
    ['Series', '150,160,-5.5,2', -5],
    ['Total', '150,160,#DIV/0!,370', undefined],
  ])('a %s of %s agrees with its games', (title, cells, handicap) => {
    const { entries } = readScores(`Bowler,G1,G2,Hdcp,${title}\nAnn,${cells}`);
    expect(entries).toMatchObject([{ total: 150, handicap }, { error: undefined }]);
  });

  test.each([
    ['Series', '150,160,,370'],
    ['Total', '150,160,,371'],
    ['Total', '150,160,,300'],
    ['Total', '150,160,20,370'],
  ])('a %s of %s does not, and is one fault', (title, cells) => {
    const { faults, leftOut } = leagueOf([`Bowler,G1,G2,Hdcp,${title}\nAnn,${cells}`]).table();
    expect([leftOut, faults]).toMatchObject([
      2,
      [
        {
          error: {
            code: 'score-mismatch',
            message: expect.stringMatching(/but the games make 310/),
          },
        },
      ],
    ]);
  });

  test('an unreadable handicap spoils its row', () => {
    expect(brief('Bowler,Score,HCP\nAnn,150,lots\nBo,150,500\nCy,150,+20')).toEqual([
      'invalid-row',
      'invalid-row',
      '150',
    ]);
  });

  test('who met whom, and where', () => {
    const text =
      'Bowler,Score,Vs,Lanes,Pos,Round,Week,Member ID,Variant\nAnn,150,Larks,7-8,0,2,1,17\nBo,150,,Lane 8,x,Round 3\nCy,150\nDi,150,,9.0e+00';
    expect(readScores(text).entries).toMatchObject([
      { opponent: 'Larks', lane: 7, position: 0, gameNumber: 2, night: '1', bowlerId: '17' },
      { opponent: undefined, lane: 8, position: undefined, gameNumber: 3, night: '1' },
      { lane: undefined },
      { lane: 9 },
    ]);
  });

  test('a second series of a night goes on from the first', () => {
    const { entries } = readScores('Bowler,G1,G2,Series #,Series\nAnn,1,2,1\nAnn,3,4,2\nBo,5,6');
    expect(entries.map(({ gameNumber }) => gameNumber)).toEqual([1, 2, 3, 4, 1, 2]);
  });

  test('a blank week or date repeats the one above, as long as the other does', () => {
    const text =
      'Week,Date,Bowler,Score\n1,Sep 8,A,99\n,,B,99\n,Sep 8,C,99\nTotal,,,297\n1,,D,99\n2,,E,99\n,Sep 20,F,99';
    expect(readGames(text).map(({ night, date }) => [night, date].join())).toEqual([
      ...Array(4).fill('1,Sep 8'),
      '2,',
      'Sep 20,',
    ]);
  });

  test('a name may stand before the balls of a list', () => {
    const text = 'Ada,10,7,3\n"Lee, Bo";"X 7/"\nO\'Dea Jr.: 9-\nXX, 9-\nCy,150,160';
    expect(
      readGames(text).map(({ bowler, total, error }) => [bowler, total ?? error.message]),
    ).toEqual([
      ['Ada', 30],
      ['Lee, Bo', 30],
      ["O'Dea Jr.", 9],
      [undefined, 57],
      ['Cy', 'Totals need a header, such as Bowler,Game1,Game2.'],
    ]);
  });

  test.each(['x;=4+4', 'x, "@A1', "x|'+1", 'x;-1+cmd|y'])(
    'no spreadsheet runs a part of %s, and it reads back',
    (bowler) => {
      const text = formatGames([{ bowler, total: 99 }]);
      expect(text).not.toMatch(/[,;|][ "]*[=+@-]/);
      expect(readGames(text)).toMatchObject([{ bowler }]);
    },
  );

  test('control characters are not written', () => {
    expect(formatGames([{ bowler: '\t=A\u009b2J\u202eB\r\n', total: 99 }])).toBe(
      '\ufeffBowler,Score\r\n"\'=A 2J B",99\r\n',
    );
  });
});

describe('columns', () => {
  test.each([
    [
      'Name,Team,Date,Night,Notes,G1,Total',
      ['bowler', 'team', 'date', null, null, 'game 1', 'series'],
    ],
    ['Round,Bowler,Game 1', ['week', 'bowler', 'game 1']],
    ['Round Number,Bowler,Score', ['game number', 'bowler', 'score']],
    ['Year,Week,Game,Score', ['season', 'week', 'game number', 'score']],
    ['Year,Date,Round,Score', [null, 'date', null, 'score']],
    ['Player ID,Score', ['bowler', 'score']],
    ['Player ID,Last name,Score,Hdcp,Hdcp', ['bowler id', 'last name', 'score', 'handicap', null]],
    ['Spieler;Holz', [null, null]],
    ['Name,Score,Score', [null, null, null]],
    ['X 7/', [null]],
    ['10 7 3', []],
  ])('%s are taken for %j', (header, roles) => expect(rolesOf(header)).toEqual(roles));

  test('frames and balls are named too', () => {
    const frames = Array.from({ length: 10 }, (_, i) => `F${i + 1}`);
    expect(rolesOf(frames.join()).at(-1)).toBe('frame 10');
    expect(rolesOf(frames.map((frame) => `${frame}B1,${frame}B2`).join()).at(-1)).toBe(
      'frame 10 ball 2',
    );
  });

  test('the user can overrule them, by title or by number', () => {
    const text = 'Liga 2026\nWer;Name;Holz;Holz;Game 1;Hdcp\nAnn;x;150;160;1;?';
    const columns = { wer: 'Bowler', '#3': 'game 1', '#4': 'game 2', 'H.D.C.P': null };
    expect(readScores(text, { columns })).toMatchObject({
      entries: [{ bowler: 'Ann', total: 150 }, { total: 160 }],
      columns: ['bowler', null, 'game 1', 'game 2', null, null].map((role) => ({ role })),
    });
  });

  test.each(columnRoles)('%s is a role that a column can be given', (role) => {
    const other = role.startsWith('series')
      ? 'Game 1'
      : role === 'score'
        ? 'Bowler'
        : 'Score,Bowler';
    expect(rolesOf(`Etwas,${other}`, { columns: { Etwas: role } })[0]).toBe(role);
  });

  test.each([
    ['Wer,Score\nAnn,150', 'Line 1 has no column "Wo". Its columns are "Wer", "Score".'],
    ['Wer,Holz\nAnn,150', 'Line 1 has no column "Wo".'],
  ])('a title that %j lacks is refused', (text, message) => {
    expect(errorOf(() => readScores(text, { columns: { Wo: 'lane' } })).message).toContain(message);
  });
});

test.each([
  [
    'Week,Team,Scratch Series,Pts\n1,Owls,1650,4\n1,Larks,1580,0',
    'No column holds a bowler\'s game. Line 1 has "Week", "Team"',
  ],
  ['Ann,150,160\nBo,140,130', 'No line is a game'],
  [
    'Week,Team,Total\n1,Owls,1650\n1,Larks,1580\n2,Owls,1600',
    'Line 2: "1650" under "Total" is not a score from 0 to 300. The rows after it fail in the same way',
  ],
  ['Bowler,Score\nLee, Ann,150\nRay, Bo,160\nFox, Cy,170', 'The row has 3 cells and the header 2'],
])('a file that cannot be read gets one message: %j', (text, cause) => {
  expect(errorOf(() => readScores(text))).toMatchObject({
    code: 'invalid-header',
    message: expect.stringContaining(cause),
  });
});

test('a list with a slip in its first line is still a list', () => {
  expect(brief('oops\n56')).toEqual(['invalid-mark', 'too-many-pins']);
});

test('a league reads a stream as it would take its entries', async () => {
  const rows = [
    `Ann,8{7-10}1 ${'9-'.repeat(9)},`,
    'Bo,X 7,',
    'Cy,56,',
    `Di,${'9-'.repeat(10)},ten-pin`,
    `Ed,${'9-'.repeat(10)},world`,
  ];
  const text = `Bowler,Notation,Variant\n${rows.join('\n')}`;
  const league = createLeague();
  expect(await league.read([text.slice(0, 30), text.slice(30)])).toMatchObject({
    games: 5,
    columns: { length: 3 },
  });
  expect(league.table()).toEqual(leagueOf([text]).table());
  expect(league.table().faults.map(({ error }) => error.code)).toEqual([
    'unfinished',
    'too-many-pins',
    'invalid-row',
  ]);
});

test("a file's games are of the rules that it is read with, so no other variant joins them", async () => {
  const league = createLeague();
  await league.read(['Bowler,Score\nAnn,150'], { rules: 'duckpin' });
  expect(league.add({ total: 150, variant: 'ten-pin' }).message).toBe(
    'This game is ten-pin, in a league of duckpin.',
  );
});

test('rules of its own name no variant, and more leaves than are remembered still add up', async () => {
  const leaves = (i) => [2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => (i >> (pin - 2)) & 1);
  const frameOf = (i) => {
    const left = [1, ...leaves(i)];
    const after = left.filter((_, at) => at === 0 || (i >> (at + 8)) & 1);
    return `${10 - left.length}{${left.join('-')}}${left.length - after.length}{${after.join('-')}}`;
  };
  const games = Array.from({ length: 7000 }, (_, game) =>
    Array.from({ length: 10 }, (_, i) => frameOf((game * 10 + i) * 7)).join(' '),
  );
  const league = createLeague();
  await league.read([games.join('\n')], { rules: presets['ten-pin'] });
  const [{ statistics: counted }] = league.table().bowlers;
  expect(counted).toEqual(statistics(games.map((game) => scorecard(game))));
});

test('a defect is not passed off as a bad row', () => {
  expect(() => spoil({}, new TypeError())).toThrow(TypeError);
});

test('names are remembered only up to a limit', () => {
  const rows = Array.from({ length: limits.leagueBowlers + 2 }, (_, i) => `Bowler number ${i},99`);
  expect(readGames(`Bowler,Score\n${rows.join('\n')}`).at(-1).bowler).toBe(
    `Bowler number ${limits.leagueBowlers + 1}`,
  );
});

describe('a roster', () => {
  test('has teams, bowlers, substitutes and averages', () => {
    const text = `Our league
Team;First name;Last name;Avg;USBC #
Owls;Ann;Lee;165,4;17
Owls;Vacant;;120
Larks;;;
Owls;Team;average;165
Team;First name;Last name;Avg
Subs;Bo;Ray;new
Owls;Cy;Fox (sub);0
Owls;Di;Orr;lots`;
    expect(readRoster(text)).toMatchObject({
      teams: ['Owls', 'Larks'],
      bowlers: [
        { name: 'Ann Lee', team: 'Owls', id: '17', entering: { average: 165 } },
        { name: 'Bo Ray', team: undefined, entering: undefined },
        { name: 'Cy Fox', team: undefined },
      ],
      faults: [{ line: 10, bowler: 'Di Orr', error: { code: 'invalid-row' } }],
    });
  });

  test('may be long, and may be only names', () => {
    expect(readRoster(`Name\n${'Somebody\n'.repeat(2000)}`).bowlers).toHaveLength(2000);
    const crowd = `Name\n${'Ann\n'.repeat(limits.seasonBowlers + 1)}`;
    expect(errorOf(() => readRoster(crowd))).toMatchObject({ code: 'limit-exceeded', line: 5002 });
  });

  test('takes no row of sums for a team', () => {
    const text = 'Team,Bowler,Average\nOwls,Ann,165\nPins,,\n-----\nTotal,,165\n,,165';
    expect(readRoster(text).teams).toEqual(['Owls', 'Pins']);
  });

  test('needs a column of names', () => {
    expect(errorOf(() => readRoster('Team,Wer\nOwls,Ann')).code).toBe('invalid-header');
  });
});

describe('a workbook', () => {
  const SCORES = [
    ['Date', 'Bowler', 'Game 1', 'Game 2', 'Absent'],
    [],
    [{ as: 's="1"', v: 46273.8 }, 'Ann\nLee', 150.00000000000003, null, { as: 't="b"', v: 0 }],
    [null, 'Bo', { as: 't="e"', v: '#REF!' }, 140, { as: 't="b"', v: 1 }],
    [{ as: 's="1"', v: 1e12 }, 'Cy', 99],
  ];
  const ROSTER = [
    ['Team', 'Bowler'],
    ['Owls', 'Ann'],
  ];
  const NOTES = [['Total', 'fees due'], ['by May']];
  const refusalOf = (bytes) => openSheets(bytes).catch((error) => error);

  test('gives its cells to the same reader, row for line', async () => {
    const { content } = chooseSheet(
      await openSheets(workbookOf({ Scores: SCORES }, { 'logo.png': new Uint8Array(9) })),
    );
    expect(readScores(content).entries).toMatchObject([
      { line: 3, night: '2026-09-08', bowler: 'Ann Lee', total: 150, unbowled: undefined },
      { line: 4, error: { message: expect.stringContaining('"#REF!" under "Game 1"') } },
      { unbowled: 'blind', total: 140 },
      { line: 5, error: { message: '"#DATE!" is no week or date.' } },
    ]);
  });

  test('has its sheet chosen by its header, its name or its number', async () => {
    const sheets = await openSheets(
      workbookOf({ Notes: NOTES, Empty: [], Roster: ROSTER, Scores: SCORES }),
    );
    const nameOf = (choice, among = sheets) => chooseSheet(among, choice).name;
    expect(
      [{}, { holding: 'roster' }, { sheet: 'notes' }, { sheet: '2' }].map((choice) =>
        nameOf(choice),
      ),
    ).toEqual(['Scores', 'Roster', 'Notes', 'Empty']);
    expect([
      nameOf({ holding: 'roster' }, sheets.slice(3)),
      nameOf({}, sheets.slice(0, 2)),
      nameOf({}, sheets.slice(1, 2)),
    ]).toEqual(['Scores', 'Notes', 'Empty']);
    expect(likelySheets([...sheets, sheets[3]])).toHaveLength(2);
    expect(
      [
        [[...sheets, sheets[3]]],
        [sheets.slice(0, 3)],
        [sheets, { sheet: 'May' }],
        [[sheets[2], sheets[2]], { holding: 'roster' }],
      ].map((args) => errorOf(() => chooseSheet(...args)).message),
    ).toEqual([
      'Several sheets hold scores: "Scores", "Scores". Choose one.',
      'No sheet has the header of scores. The sheets are "Notes", "Empty", "Roster".',
      'There is no sheet "May". The sheets are "Notes", "Empty", "Roster", "Scores".',
      'Several sheets hold a roster: "Roster", "Roster". Choose one.',
    ]);
  });

  test('any other file is one sheet', async () => {
    for (const file of ['Score\n99', new Uint8Array(3)])
      expect(await openSheets(file)).toEqual([{ name: '', content: file }]);
  });

  test('that is damaged, or another kind of zip, is refused', async () => {
    const whole = workbookOf({ Scores: SCORES });
    const spoilt = whole.map((byte, i) => (i > 45 && i < 60 ? 255 : byte));
    for (const bytes of [
      whole.slice(0, 100),
      spoilt,
      zipSync({ 'content.xml': new Uint8Array(9) }),
    ])
      expect(await refusalOf(bytes)).toMatchObject({ name: 'BowlingError', code: 'workbook' });
  });

  test('that is or would be too large is refused before it is read', async () => {
    const long = new Uint8Array(limits.workbookBytes + 1);
    long.set([0x50, 0x4b, 3, 4]);
    const files = [
      long,
      workbookOf({}, { 'big.xml': new Uint8Array(limits.inflatedBytes + 1) }),
      workbookOf({ Far: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' }),
      workbookOf({ Farther: '<row r="9999999999"/>' }),
      workbookOf(
        {},
        Object.fromEntries(
          Array.from({ length: limits.workbookParts }, (_, i) => [`${i}.xml`, new Uint8Array()]),
        ),
      ),
      workbookOf(
        { Shared: Array(101).fill([{ as: 't="s"', v: 0 }]) },
        { 'xl/sharedStrings.xml': strToU8(`<sst><si><t>${'x'.repeat(1e6)}</t></si></sst>`) },
      ),
    ];
    for (const bytes of files)
      expect(await refusalOf(bytes)).toMatchObject({ code: 'limit-exceeded' });
  });

  test('that names one sheet twice is refused', async () => {
    const twice = '<sheet name="A" r:id="s0"/><sheet name="B" r:id="s0"/>';
    const list = strToU8(`<workbook xmlns:r="r"><sheets>${twice}</sheets></workbook>`);
    const bytes = workbookOf({ A: [[1]] }, { 'xl/workbook.xml': list });
    expect(await refusalOf(bytes)).toMatchObject({ code: 'workbook' });
  });
});
