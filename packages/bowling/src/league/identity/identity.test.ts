import { describe, expect, test } from 'vitest';
import { errorOf } from '../../../test/arbitraries.js';
import { leagueOf, sourcesOf } from '../../../test/league.js';
import { limits, presets } from '../../index.js';
import { createSave } from '../../save/index.js';
import { createLeague, formatGames, gamesOnSheet, readScores, reconcile } from '../index.js';

const wide = (...rows) => ['Week,Team,Bowler,Game 1,Game 2,Game 3', ...rows].join('\n');
const long = (...totals) =>
  ['Date,Bowler,Score', ...totals.map((total) => `2026-09-08,Ann,${total}`)].join('\n');
const verdictsOf = (files) =>
  reconcile(sourcesOf(files))
    .verdicts.at(-1)
    .map(({ verdict }) => verdict)
    .join(' ');
const totalsOf = (files) =>
  leagueOf(files)
    .series('Ann')
    .map(({ games }) => games);

describe('a game with a number', () => {
  const first = wide('1,Owls,Ann,150,160,170');

  test.each([
    ['1,owls,ANN.,150,160,170', 'known known known', [[150, 160, 170]]],
    ['Week 1,Owls,Ann,150,166,170', 'known correction known', [[150, 166, 170]]],
    ['1,Owls,Ann,,166,', 'correction', [[150, 166, 170]]],
    ['1,Owls,Ann,b150,0,999', 'correction skipped skipped', [[160, 170]]],
    [
      '2,Owls,Ann,150,160,170',
      'new new new',
      [
        [150, 160, 170],
        [150, 160, 170],
      ],
    ],
    [
      '1,Larks,Ann,150,160,170',
      'new new new',
      [
        [150, 160, 170],
        [150, 160, 170],
      ],
    ],
    ['1,,Ann,150,166,170', 'known correction known', [[150, 166, 170]]],
    ['1,,Ann,99,,', 'new', [[150, 160, 170], [99]]],
    ['1,Owls,Ann,,166,\n1,Owls,Ann,,167,', 'conflict conflict', [[150, 160, 170]]],
  ])('in a later file, %j is %s', (row, verdicts, totals) => {
    expect(verdictsOf([first, wide(row)])).toBe(verdicts);
    expect(totalsOf([first, wide(row)])).toEqual(totals);
  });

  test('a correction names what it corrects, and keeps what it does not speak of', () => {
    const files = ['Week,Bowler,Lane,Hdcp,Game 1\n1,Ann,7,30,160', 'Week,Bowler,Game 1\n1,Ann,166'];
    const { games, verdicts, corrected } = reconcile(sourcesOf(files));
    expect(games).toMatchObject([{ total: 166, lane: 7, handicap: 30, gameNumber: 1 }]);
    expect([corrected, verdicts[1][0].earlier.total]).toEqual([1, 160]);
    expect(leagueOf(files).series('Ann')).toMatchObject([{ total: 196 }]);
  });

  test('in one file, a second score is a conflict, and neither counts', () => {
    const text = wide('1,Owls,Ann,150,160,170', '1,Owls,Ann,150,166,b170', '1,Owls,Ann,,160,');
    const { faults, leftOut, known, bowlers } = leagueOf([{ name: 'a.csv', text }]).table();
    expect(faults).toEqual([
      {
        source: 'a.csv',
        line: 3,
        bowler: 'Ann',
        error: {
          code: 'conflict',
          line: 3,
          message: 'Game 2 of week 1 is 166 here and 160 in line 2, so neither counts.',
        },
      },
    ]);
    expect([leftOut, known, bowlers[0].pins]).toEqual([5, 1, 150]);
  });

  test('so is a second handicap', () => {
    const league = createLeague();
    for (const handicap of [20, 25])
      league.add({ bowler: 'Ann', night: 'Finals', gameNumber: 1, total: 150, handicap });
    expect(league.table().faults[0].error.message).toBe(
      'Game 1 of "Finals" is 150 + 25 here and 150 + 20 before, so neither counts.',
    );
  });

  test('a row of zeros or a bad row contradicts nothing', () => {
    expect(totalsOf([wide('1,Owls,Ann,0,160,', '1,Owls,Ann,150,0,')])).toEqual([[150, 160]]);
  });

  test('a bad row is no fault once a later file puts it right', () => {
    const faultsOf = (files) =>
      leagueOf(files)
        .table()
        .faults.map(({ line }) => line);
    const bad = wide('1,Owls,Ann,150,1600,170');
    expect([faultsOf([bad]), faultsOf([bad, first]), faultsOf([first, bad])]).toEqual([
      [2],
      [],
      [2],
    ]);
  });

  test('faults are listed up to a limit, and all counted', () => {
    const { faults, leftOut } = leagueOf(['X\n56\n'.repeat(limits.faults / 2 + 1)]).table();
    expect([faults.length, leftOut]).toEqual([limits.faults, limits.faults + 2]);
  });
});

describe('games without numbers', () => {
  test.each([
    [[150, 150], [150, 150], 'known known', [150, 150]],
    [[150], [150, 150], 'known new', [150, 150]],
    [[150, 160, 170], [150, 166, 170], 'known correction known', [150, 166, 170]],
    [[160], [166], 'correction', [166]],
    [[160], [150, 160, 170], 'new known new', [150, 160, 170]],
    [[150, 160, 170], [160], 'known', [150, 160, 170]],
    [[150, 160], [170], 'new', [150, 160, 170]],
    [[150], [160, 170], 'new new', [150, 160, 170]],
  ])('after %j, %j is %s', (before, later, verdicts, totals) => {
    const files = [long(...before), long(...later)];
    expect([verdictsOf(files), totalsOf(files)]).toEqual([verdicts, [totals]]);
  });

  test('a further game that might be a correction raises a doubt', () => {
    expect(leagueOf([long(150, 160), long(166)]).table().doubts).toEqual([
      expect.stringContaining('The 166 of "Ann" on "2026-09-08" has no game number'),
    ]);
  });

  test('they meet numbered ones by score, and else by place', () => {
    const numbered = 'Date,Bowler,Game 1,Game 2,Game 3\n2026-09-08,Ann,150,160,170';
    expect(totalsOf([long(170), numbered])).toEqual([[150, 160, 170]]);
    const mixed = 'Date,Bowler,Game #,Score\n2026-09-08,Ann,,150\n2026-09-08,Ann,1,150';
    expect(totalsOf([long(150), mixed.replace(',,150', ',3,150'), mixed])).toEqual([[150, 150]]);
    expect(
      totalsOf([
        long(150, 150),
        'Date,Bowler,Game #,Score\n2026-09-08,Ann,1,150\n2026-09-08,Ann,,150',
      ]),
    ).toEqual([[150, 150]]);
    expect(totalsOf([numbered, long(170, 150)])).toEqual([[150, 160, 170]]);
    expect(totalsOf([long(150, 161, 170), numbered])).toEqual([[150, 160, 170]]);
    expect(totalsOf([numbered, long(150, 161, 170)])).toEqual([[150, 161, 170]]);
    expect(
      totalsOf(['Date,Bowler,Game #,Score\n2026-09-08,Ann,,160\n2026-09-08,Ann,1,150']),
    ).toEqual([[150, 160]]);
  });
});

describe('a file without nights', () => {
  const text =
    'Bowler,Team,Game 1,Game 2\nAnn,Owls,150,160\nVacant,Owls,120,120\nVacant,Owls,120,120';

  test('is a night of its own, and loses no game that equals an older one', () => {
    const files = ['week1.csv', 'week2.csv', 'week1.csv'].map((night) => ({ night, text }));
    expect(leagueOf(files).table()).toMatchObject({
      counted: 4,
      nights: ['week1.csv', 'week2.csv'],
      teams: [{ highGame: 400, highSeries: 790 }],
    });
  });

  test('may hold several series of a bowler, which stay apart when they are written out', () => {
    const files = [{ night: 'a.csv', text: `${text}\nAnn,Owls,150,160` }];
    expect(leagueOf(files).table().teams).toMatchObject([{ highGame: 280, highSeries: 550 }]);
    for (const sources of [files, [files[0].text]])
      expect(totalsOf([formatGames(reconcile(sourcesOf(sources)).games)])).toEqual([
        [150, 160],
        [150, 160],
      ]);
  });

  test('has no numbers for its games past the 99th', () => {
    const { games } = reconcile(sourcesOf([`Score\n${'150\n'.repeat(100)}`]));
    expect(games.slice(-2)).toMatchObject([
      { gameNumber: 99, bowler: undefined },
      { gameNumber: undefined },
    ]);
  });
});

describe('score sheets', () => {
  const NINES = '9-'.repeat(10);
  const sheet = (id, name, game, more = {}) =>
    gamesOnSheet(
      createSave({ id, setup: { seats: [{ name }], games: [game], night: '2026-09-08' }, ...more }),
    );
  const settled = (sheets, files = [], options = undefined) =>
    reconcile([...sourcesOf(files), { entries: sheets.flat() }], options);

  test('two sheets are two games, whatever their scores', () => {
    expect(settled([sheet('a', 'Ann', NINES), sheet('b', 'Ann', NINES)]).games).toHaveLength(2);
  });

  test('a copy of a sheet is the same game, also after a rename or a correction', () => {
    const { games, known, corrected } = settled([
      sheet('a', 'Ann', 'X'),
      sheet('a', 'Ann', NINES),
      sheet('a', 'Anne', NINES),
      sheet('a', 'Anne', `8-${NINES.slice(2)}`),
      sheet('a', 'Ann', 'X'),
    ]);
    expect([games, known, corrected]).toMatchObject([[{ bowler: 'Anne', total: 89 }], 1, 1]);
  });

  test('a game that is on a sheet and in a file counts once, with its balls and its team', () => {
    const file = 'Week,Date,Team,Bowler,Game 1,Game 2\n1,9/8/2026,Owls,Ann,150,90';
    const expected = [
      { total: 150 },
      {
        total: 90,
        team: 'Owls',
        night: '1',
        date: '2026-09-08',
        gameNumber: 2,
        card: { total: 90 },
      },
    ];
    expect(settled([sheet('a', 'Ann', NINES)], [file]).games).toMatchObject(expected);
    const fileLast = reconcile([{ entries: sheet('a', 'Ann', NINES) }, ...sourcesOf([file])]);
    expect(fileLast.games.sort((a, b) => b.total - a.total)).toMatchObject(expected);
  });

  test('a corrected total does not keep the old balls', () => {
    const { bowlers } = leagueOf([
      `Week,Bowler,Notation\n1,Ann,${NINES}`,
      'Week,Bowler,Score\n1,Ann,91',
    ]).table();
    expect(bowlers).toMatchObject([{ pins: 91, statistics: { games: 0 } }]);
  });

  test('another variant is another game, and home-made rules are in no average', () => {
    const duckpin = sheet('b', 'Ann', '9--'.repeat(10), { rules: 'duckpin' });
    const eightPin = sheet('c', 'Ann', NINES, {
      rules: { ...presets['ten-pin'], name: 'Eight', strikeCount: 7, foulPenalty: 0 },
      setup: { seats: [{ name: 'Ann' }] },
    });
    const renamed = sheet('d', 'Bo', NINES, { rules: { ...presets['ten-pin'], name: 'Ours' } });
    const { games, verdicts, faults } = settled([duckpin, eightPin, renamed], [long(90)]);
    expect(games.map(({ variant }) => variant)).toEqual([undefined, 'ten-pin', 'duckpin']);
    expect(verdicts[1].map(({ verdict }) => verdict)).toEqual(['new', 'skipped', 'new']);
    expect(faults).toMatchObject([{ error: { code: 'invalid-rules' } }]);
  });

  test('a sheet with no night is of the day on which it was saved here', () => {
    const savedAt = new Date(2026, 0, 31, 23, 50).toISOString();
    const save = createSave({ savedAt, setup: { seats: [{ name: 'Ann', handicap: 12 }] } });
    expect(gamesOnSheet(save)).toMatchObject([{ night: '2026-01-31', handicap: 12 }]);
  });
});

describe('bowlers', () => {
  const namesOf = (files, options) =>
    leagueOf(files, options)
      .table()
      .bowlers.map(({ name, games }) => `${name} ${games}`)
      .sort();
  const withIds = (...rows) =>
    ['Week,Team,ID,Bowler,Game 1', ...rows.map((row) => `${row},150`)].join('\n');

  test('renames follow one another, and merge', () => {
    const text = wide('1,Owls,ann,150', '1,Owls,A. Lee,150', '2,Owls,Ann Lee,150', '2,Owls,bo,150');
    const renames = [
      { from: 'Ann', to: 'A Lee' },
      { from: 'A Lee', to: 'Ann Lee' },
      { from: 'bo', to: 'Bo' },
    ];
    expect(namesOf([text], { renames })).toEqual(['Ann Lee 2', 'Bo 1']);
    expect(leagueOf([text], { renames }).series('ann')).toHaveLength(2);
    const back = [
      { from: 'Ann', to: 'Anne' },
      { from: 'Anne', to: 'Ann' },
    ];
    expect(namesOf([long(150)], { renames: back })).toEqual(['Ann 1']);
  });

  test.each([
    [
      ['1,Owls,17,Ann', '1,Larks,18,Ann'],
      ['Ann (17) 1', 'Ann (18) 1'],
    ],
    [
      ['1,Owls,17,Ann', '1,Owls,18,Ann', '2,Owls,,Ann', '2,Owls,5,Bo'],
      ['Ann (17) 1', 'Ann (18) 1', 'Ann 1', 'Bo 1'],
    ],
    [
      ['1,Owls,17,Ann', '2,Larks,18,Ann', '2,Owls,17,Ann', '3,Larks,,Ann', '3,Jays,,Ann'],
      ['Ann (17) 2', 'Ann (18) 2', 'Ann 1'],
    ],
    [
      ['1,Owls,1,Ann', '1,Owls,2,Bo', '2,Owls,3,Ann', '2,Owls,4,Bo'],
      ['Ann 2', 'Bo 2'],
    ],
  ])('IDs tell namesakes apart, unless they number the rows: %j', (rows, names) => {
    expect(namesOf([withIds(...rows)])).toEqual(names);
  });

  test("a night's games with an ID each are one bowler's, however many there are", () => {
    const league = createLeague();
    for (let id = 0; id <= limits.leagueBowlers; id++)
      league.add({ bowler: 'Ann', bowlerId: `${id}`, total: 100 });
    expect(league.table().bowlers).toHaveLength(1);
    expect(namesOf(['ID,Bowler,Score\n1,Ann,150\n2,Ann,160', 'ID,Bowler,Score\n7,Bo,99'])).toEqual([
      'Ann 2',
      'Bo 1',
    ]);
  });
});

describe('nights', () => {
  const on = (nights, title = 'Date') =>
    [`${title};Bowler;Score`, ...nights.map((night) => `${night};Ann;100`)].join('\n');
  const nightsOf = (files, options) => leagueOf(files, options).table().nights;

  test.each([
    [['1', '2', '10']],
    [['2025-12-30', '2026-01-05']],
    [['12/28/1999', '1/4/00', '1/11/00']],
    [['5/1/2026', '12/1/2026', '2/2/2026', '16/2/2026']],
    [['Sep 8', 'Dec 29', 'Jan 5', 'Feb 29', 'Apr 6']],
    [['2026-12-29', '5-Jan', 'Feb 29', '2027-03-02']],
    [['5/1/2026', '6/1/2026', '7/1/2026']],
    [['Round 2', 'Round 10']],
  ])('%j keep their order, whatever that of the rows', (nights) => {
    for (const rows of [nights, nights.toReversed()])
      expect(leagueOf([on(rows)]).table()).toMatchObject({ nights, questions: [] });
  });

  test.each([
    [['9/7/2026'], ['2026-09-07']],
    [['07/09/2026'], ['2026-09-07']],
    [['9/7/2026'], ['46272', '20260907', '7th of September 2026', '7-Sep', '2026–09–07 19:30']],
    [
      ['9/7/2026', '9/14/2026'],
      ['07.09.2026', '14.09.2026'],
    ],
    [['Week 2 (Sep 14, 2026)'], ['2026-09-14', '2.0', '#2']],
  ])('%j and %j are the same', (one, other) => {
    expect(nightsOf([on(one), on(other)])).toEqual(one);
  });

  test('where day and month both fit and the order depends on it, that is a question', () => {
    const text = on(['1/5/2026', '1/12/2026', '2/2/2026']);
    expect(leagueOf([text]).table()).toMatchObject({
      questions: [
        { code: 'ambiguous-dates', message: expect.stringContaining('"1/12/2026" and "2/2/2026"') },
      ],
      nights: ['1/5/2026', '1/12/2026', '2/2/2026'],
    });
    expect(leagueOf([{ text, dates: 'day-first' }]).table()).toMatchObject({
      questions: [],
      nights: ['2/2/2026', '1/5/2026', '1/12/2026'],
    });
    expect(leagueOf([text, on(['2/16/2026'])]).table().questions).toEqual([]);
    expect(leagueOf([text, on(['2/16/2026']), on(['23/2/2026'])]).table().questions).toHaveLength(
      1,
    );
    expect(
      leagueOf(['Week,Date,Bowler,Score\n1,1/12/2026,Ann,99\n2,2/2/2026,Ann,99']).table().questions,
    ).toEqual([]);
  });

  test('a date that is not certain is passed on as it was written', () => {
    const nightOf = (nights) => reconcile(sourcesOf([on(nights)])).games[0].night;
    expect([nightOf(['5/1/2026']), nightOf(['5/1/2026', '19/1/2026']), nightOf(['Jan 5'])]).toEqual(
      ['5/1/2026', '2026-01-05', 'Jan 5'],
    );
  });

  test.each([
    [['1/13/2026', '20/1/2026'], '"1/13/2026" has the month first and "20/1/2026" the day'],
    [['2026-02-30', 'Jan 5'], 'There is no date "2026-02-30"'],
  ])('%j cannot be', (nights, cause) => {
    expect(leagueOf([on(nights)]).table().questions).toEqual([
      { code: 'invalid-date', message: expect.stringContaining(cause) },
    ]);
  });

  test('a year of two digits may be of the last century, and a date may name its season', () => {
    expect(nightsOf([on(['1/14/00', '12/28/99'])])).toEqual(['12/28/99', '1/14/00']);
    const text =
      'Season,Week,Date,Bowler,Score\nA,1,2026-09-08,Ann,99\na,,2026-09-15,Ann,99\nB,,2026-09-08,Ann,99';
    expect(nightsOf([text])).toEqual(['A · 1', 'a · 2026-09-15', 'B · 2026-09-08']);
  });

  test('a label among weeks comes last, with a doubt, and a failed formula is a fault', () => {
    const { nights, doubts, faults } = leagueOf([
      on(['Finals', '2', '#REF!', 'NaN', '1.000000e+00'], 'Week'),
    ]).table();
    expect(nights).toEqual(['1.000000e+00', '2', 'Finals']);
    expect(doubts).toEqual([expect.stringContaining('"Finals" is no week or date')]);
    expect(faults.map(({ error }) => error.message)).toEqual([
      '"#REF!" is no week or date.',
      '"NaN" is no week or date.',
    ]);
  });

  test('what comes after the last night is not reported', () => {
    const text = wide('1,Owls,Ann,99', '2,Owls,Ann,99', '2,Owls,Ann,98,x', '1,Owls,Ann,99');
    expect(leagueOf([text], { through: '1' }).table()).toMatchObject({ faults: [], leftOut: 0 });
  });

  test('a date that is in no week stands between the weeks around it', () => {
    const weeks = 'Week,Date,Bowler,Score\n1,2026-09-08,Ann,99\n2,2026-09-15,Ann,99';
    expect(nightsOf([on(['2026-09-20', '2026-09-10', '2026-09-01']), weeks])).toEqual([
      '2026-09-01',
      '1',
      '2026-09-10',
      '2',
      '2026-09-20',
    ]);
    expect(nightsOf([weeks], { through: '15/9/2026' })).toEqual(['1', '2']);
    expect(nightsOf([weeks], { through: 'Week 1' })).toEqual(['1']);
  });

  test('each night lists its series, the best with handicap first', () => {
    const league = leagueOf([
      wide('1,Owls,Bo,100', '1,Owls,Ann,100', '1,Larks,Cy,200', '0,Owls,Vacant,120'),
    ]);
    expect(
      league
        .nights()
        .map(({ night, series }) => [
          night,
          ...series.map(({ bowler, total }) => `${bowler} ${total}`),
        ]),
    ).toEqual([['0'], ['1', 'Cy 218', 'Ann 208', 'Bo 208']]);
    expect([league.series('Cy').length, errorOf(() => league.series(5)).code]).toEqual([
      1,
      'invalid-argument',
    ]);
    league.add({ bowler: 'Di', night: '3', total: 99 });
    expect(league.nights()).toHaveLength(3);
  });
});

describe('seasons and leagues', () => {
  const text =
    'League,Season,Week,Bowler,Game 1,Book avg\nTrios,2026,1,Ann,200,\n,,2,Ann,100,\n,2025,1,Ann,120,150\nPairs,2026,1,Ann,150,';

  test('are never run together, and handicaps start afresh in each', () => {
    const league = leagueOf([text]);
    expect(league.table()).toMatchObject({
      leagues: ['Pairs', 'Trios'],
      seasons: ['2026', '2025'],
      bowlers: [{ games: 4, highSeries: 200, average: 142, handicap: 63 }],
    });
    expect(league.series('Ann').map(({ night, handicap }) => `${night}: ${handicap}`)).toEqual([
      'Pairs · 2026 · 1: 63',
      'Trios · 2025 · 1: 63',
      'Trios · 2026 · 1: 18',
      'Trios · 2026 · 2: 18',
    ]);
  });

  test('one can be chosen', () => {
    expect(leagueOf([text], { league: 'trios', season: '2026' }).table()).toMatchObject({
      counted: 2,
      nights: ['1', '2'],
    });
    expect(errorOf(() => leagueOf([text], { season: '2024' }).table()).message).toBe(
      'There is no season "2024". The seasons are "2026", "2025".',
    );
    expect(errorOf(() => leagueOf([long(99)], { league: 'Trios' }).table()).message).toContain(
      'No game names its league',
    );
    const many = `Season,Bowler,Score\n${Array.from({ length: 41 }, (_, i) => `S${i},Ann,99`).join('\n')}`;
    expect(errorOf(() => leagueOf([many], { season: 'S' }).table()).message).toMatch(/"S39", …\.$/);
  });

  test('a game that names no season is in the only one, or in that of its date', () => {
    const seasons = (...rows) => ['Season,Week,Date,Bowler,Score', ...rows].join('\n');
    expect(totalsOf([seasons('2026,1,,Ann,150'), 'Week,Bowler,Score\n1,Ann,150'])).toEqual([[150]]);
    const two = seasons('2025,1,2025-09-09,Ann,99', '2026,1,2026-09-08,Ann,150');
    expect(totalsOf(['Date,Bowler,Score\n2020-01-01,Ann,70', two, long(150)])).toEqual([
      [99],
      [150],
      [70],
    ]);
    expect(leagueOf([two, 'Week,Bowler,Score\n1,Ann,70'], { season: '2025' }).table().counted).toBe(
      1,
    );
  });

  test('they read back from what is written', () => {
    const games = [
      { season: '2026', league: 'Trios', night: '1', date: 'Sep 8', total: 99 },
      { total: 98 },
    ];
    expect(readScores(formatGames(games))).toMatchObject({
      seasons: ['2026'],
      entries: [games[0], { season: undefined, league: undefined, date: undefined }],
    });
  });

  const seasonOf = (pins) => [1, 2, 3, 4].map((week) => `${week},Owls,Ann,${pins},${pins},${pins}`);
  test.each([
    [
      [wide(...seasonOf(150), ...seasonOf(160))],
      'The file gives most of its games two different scores',
    ],
    [
      [wide(...seasonOf(150)), { name: 'b.csv', text: wide(...seasonOf(160)) }],
      'b.csv changes more of the games that it repeats than it keeps',
    ],
    [
      ['Week,Date,Bowler,Score\n1,2025-09-09,Ann,99\n1,2026-09-08,Ann,98'],
      'Week 1 has dates about a year apart',
    ],
  ])('seasons that are not named are a question: %#', (files, cause) => {
    expect(leagueOf(files).table().questions).toEqual([
      { code: 'mixed-seasons', message: expect.stringContaining(cause) },
    ]);
  });

  test('a file that names its season may correct as much as it likes', () => {
    const named = (pins) => wide(...seasonOf(pins)).replace('Team', 'Season');
    expect(leagueOf([named(150), named(160)]).table()).toMatchObject({
      questions: [],
      corrected: 12,
    });
  });
});
