import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, errorOf, mutationsOf } from '../../../test/arbitraries.js';
import { limits } from '../../index.js';
import { createLeague, readGames, streamGames } from '../index.js';

const boxTitles = (name, balls = 2) =>
  Array.from({ length: 10 }, (_, f) =>
    [1, 2, 3].slice(0, f === 9 ? 3 : balls).map((b) => name(f + 1, b)),
  ).flat();
const BOXES = boxTitles((f, b) => `f${f}_t${b}`);
const BALLS_167 = '10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1';
const BALLS_90 = `${'9,0,'.repeat(10)}`;
const ROWS = [
  ['Bowler', 'Team', 'Date', 'Lane', 'Score', ...BOXES],
  ['Zoë', 'Owls', '1-1-2026', '7', '167', ...BALLS_167.split(',')],
  ['山田', 'Larks', '1-1-2026', '8', '90', ...BALLS_90.split(',')],
  ['Zoë', 'Owls', '1-8-2026', '7', '90', ...BALLS_90.split(',')],
];
const write = (rows, delimiter = ',', end = '\n') =>
  rows.map((row) => row.join(delimiter) + end).join('');
const CLEAN = write(ROWS);
const bytes = (text) => new TextEncoder().encode(text);
const brief = (entries) =>
  entries.map(({ bowler, team, night, total, error }) => [
    bowler,
    team,
    night,
    error?.code ?? total,
  ]);
const outcomes = (text, options) =>
  readGames(text, options).map(({ total, error }) => error?.code ?? total);

async function streamed(chunks) {
  const entries = [];
  for await (const batch of streamGames(chunks)) entries.push(...batch);
  return entries;
}

describe('a file as people save it', () => {
  const mapCells = (change) => ROWS.map((row, i) => row.map((cell) => change(cell, i)));
  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons: write(ROWS, ';'),
      tabs: write(ROWS, '\t'),
      bars: write(ROWS, '|'),
      'a byte-order mark': `\ufeff${write(mapCells((cell) => `"${cell}"`))}`,
      CRLF: write(ROWS, ',', '\r\n'),
      CR: write(ROWS, ',', '\r'),
      'no last newline': CLEAN.trimEnd(),
      'a title': `Tuesday Night "Owls", score\n\nsep=,\n${CLEAN}`,
      'a header in line 20': `${'\n'.repeat(19)}${CLEAN}`,
      'empty rows': write(ROWS.flatMap((row) => [row, [], row.map(() => '')])),
      'upper case': write(mapCells((cell, i) => (i === 0 ? cell.toUpperCase() : cell))),
      'columns reversed': write(ROWS.map((row) => row.toReversed())),
      'padded cells': write(mapCells((cell) => ` ${cell} `)),
      'trailing separators': write(ROWS.map((row, i) => (i === 0 ? row : [...row, '', '']))),
      decimals: write(mapCells((cell) => (/^\d+$/.test(cell) ? `${cell}.0` : cell))),
      'decimal commas': write(
        mapCells((cell) => (/^\d+$/.test(cell) ? `${cell},0` : cell)),
        ';',
      ),
      exponents: write(
        mapCells((cell) => (/^\d+$/.test(cell) ? Number(cell).toExponential(6) : cell)),
      ),
      'full-width digits': CLEAN.replace(',167,10,', ',１６７,１０,'),
      'zeros in unused boxes': write(mapCells((cell) => cell || '0')),
      'dashes in unused boxes': write(mapCells((cell) => cell || '-')),
      'NA in unused boxes': write(mapCells((cell) => cell || 'NA')),
      'decomposed accents': CLEAN.normalize('NFD'),
      'a merged date': CLEAN.replace('Larks,1-1-2026', 'Larks,'),
      'other names for the columns': CLEAN.replace(
        'Bowler,Team,Date',
        "Bowler's name,Team #,League night",
      ),
      'a wrapped title': CLEAN.replace('Bowler', '"Bowler\nname"'),
      'rows of totals': `${CLEAN}Team total:,,,,347\n,Average,,,115\n`,
      'a second header':
        write(ROWS.slice(0, 2)) + write([ROWS[0], ...ROWS.slice(2)].map((row) => row.toReversed())),
      Frame1Ball1: CLEAN.replace(/f(\d+)_t/g, 'Frame$1Ball'),
      'Frame 1 - 1': CLEAN.replace(/f(\d+)_t/g, 'Frame $1 - '),
      'marks in the boxes': CLEAN.replace(BALLS_167, ',X,7,/,9,-,x,,F,8,S8,/,G,6,X,,X,,X,(8),1'),
    }),
  )('%s', (_, text) => {
    const expected = [
      ['Zoë', 'Owls', '1-1-2026', 167],
      ['山田', 'Larks', '1-1-2026', 90],
      ['Zoë', 'Owls', '1-8-2026', 90],
    ];
    expect(brief(readGames(text))).toEqual(expected);
    expect(brief(readGames(bytes(text)))).toEqual(expected);
  });
});

describe('layouts', () => {
  const NOTATION = 'X 7/ 9- X -8 8/ -6 X X X81';
  test.each([
    [`name,notation\nAnn,${NOTATION}\nBo,`, [167]],
    [`name,game\nAnn,${NOTATION}`, [167]],
    [`name,game,score\nAnn,${NOTATION},167\nBo,2,150\nCy,Game 3,160`, [167, 150, 160]],
    [`notation\n10,7,3,9,0\n"X, 7/"`, [48, 30]],
    [
      'Player,Game 2,Game 1,Game 3,Total,Hdcp,Total\nAnn,178,163,155,496\nBo,abs,-,140,140',
      [163, 178, 155, 140],
    ],
    [`name,g1,g2\nAnn,${NOTATION},301`, [167, 'invalid-score']],
    ['name,score\nAnn,1.500000E+02\nBo,1.000\nCy,1.55e1', [150, 'invalid-score', 'invalid-score']],
    ['Score\n150\nScore\n150,160', [150, 'invalid-score']],
    [`name,score,${BOXES}\nAnn,150\nBo,,${BALLS_167}`, [150, 167]],
    [`name,score,${'x'.repeat(200)}\nAnn,150`, [150]],
    [`${NOTATION}\n\n,,\n"X, 7/",\n'-8\n56`, [167, 30, 8, 'too-many-pins']],
    [`${'\n'.repeat(20)}score\n15`, ['invalid-mark', 6]],
    ['', []],
  ])('%j', (text, expected) => expect(outcomes(text)).toEqual(expected));

  test('three boxes a frame', () => {
    const text = `${boxTitles((f, b) => `F${f}B${b}`, 3)}\n15,,,13F,2,,5,3,5`;
    expect(outcomes(text, { rules: 'five-pin' })).toEqual([30 + 5 + 13]);
  });

  test('first and last names', () => {
    expect(readGames('Last name,First name,Score\nLee,Ann,150')[0].bowler).toBe('Ann Lee');
    expect(readGames('Name,Surname,Score\nAnn,Lee,150')[0].bowler).toBe('Ann Lee');
    expect(readGames('First name,Name,Score\nAnn,Lee,150')[0].bowler).toBe('Ann Lee');
  });

  test('a row may name its variant', () => {
    expect(outcomes('variant,notation\nworld,X\nFive Pin,X\n,X\nbocce,X')).toEqual([
      30,
      15,
      10,
      'invalid-row',
    ]);
  });

  test('entering averages', () => {
    const entries = readGames(
      'name,score,Book avg,Book games\nA,1,150.7,30\nB,1,140,\nC,1,,\nD,1,x,\nE,1,140,x',
    );
    expect(entries.map(({ entering, error }) => error?.code ?? entering)).toEqual([
      { average: 150, games: 30 },
      { average: 140 },
      undefined,
      'invalid-row',
      'invalid-row',
    ]);
  });
});

describe('sheets as secretaries keep them', () => {
  const FRAMES = Array.from({ length: 10 }, (_, i) => `Frame ${i + 1}`);

  test.each([
    ['X,7/,9-,X,-8,8/,-6,X,X,X81,167', 167],
    ["x,7 /,9 0,X,'-8,(8)/,F6,X,X,X 8 1,", 167],
    ['10,7 3,9 0,10,0 8,8 2,0 6,10,10,10 8 1,', 167],
    ['X,10,,,,,,,,,', 12],
    ['20,39,48,66,74,84,90,120,148,167,167', 167],
    ['20,19,9,18,8,10,6,30,28,19,167', 167],
    [',,,,,,,,,,150', 150],
    ['10,72,81,,,,,,,,', 'invalid-mark'],
    ['7,X,,,,,,,,,', 'short-frame'],
    ['X,,X,,,,,,,,', 'short-frame'],
    ['XX,X,,,,,,,,,', 'frame-over'],
    ['X,7/,9-,X,-8,8/,-6,X,X,X81,168', 'score-mismatch'],
  ])('a column for each frame: %s', (row, expected) => {
    for (const titles of [FRAMES, FRAMES.map((title) => title.slice(6))]) {
      expect(outcomes(`Name,${titles},Total\nAnn,${row}`)).toEqual([expected]);
    }
  });

  test.each([
    '1,2,3,Total',
    '1,2,3,Notes',
    '1st Game,2nd Game,3rd Game,Total',
    'Game #1,Game #2,Game #3,Series',
    'Game 1 (scratch),Game 2 (no hdcp),Game 3 scratch,Game 1 (hdcp)',
  ])('a series under %s', (titles) => {
    expect(outcomes(`Name,${titles}\nAnn,90,95,100,285`)).toEqual([90, 95, 100]);
  });

  test.each([
    `Name,${FRAMES.join(',,')},,,Total\n,${boxTitles((_, ball) => ball)}`,
    `,${FRAMES.join(',,')},,\nName,${boxTitles((_, ball) => `Ball ${ball}`)},Score`,
  ])('a header of two rows: %j', (header) => {
    expect(readGames(`${header}\nAnn,${BALLS_167},167\nBo,${BALLS_167},168`)).toMatchObject([
      { line: 3, bowler: 'Ann', total: 167 },
      { error: { code: 'score-mismatch' } },
    ]);
  });

  test('a header with nothing under it has no games', () => {
    expect(readGames(`${'\n'.repeat(19)}Name,Score,"${'\n'.repeat(10)}"`)).toEqual([]);
  });

  test('the pins bowled are read, and no figure beside them', () => {
    expect(outcomes('Name,Score (with handicap),Result,Pins\nAnn,190,1,150')).toEqual([150]);
    expect(outcomes('Name,Games,Score,Week 3\nAnn,1,150')).toEqual([150]);
    expect(outcomes('Name,Marks,Pins\nAnn,X 72,19')).toEqual([28]);
    expect(outcomes('Name,Games,Game\nAnn,1,X')).toEqual([10]);
  });

  test.each([
    ['Week 1,Week 2,Total', '"Week 1" is a column for one night'],
    ['1/5/2026,1/12/2026', '"1/5/2026" is a column for one night'],
    ['W1G1,W1G2,Total', '"W1G1" is a column for one night'],
    ['Games,Total pins', '"Total pins" adds up several games'],
    ['1,2,3,4,5,6,7,8,9,10,11,Total', 'may be balls, games or weeks'],
    ['Frame,Ball,Pins', '"Frame" gives a game several rows'],
    ['Frame 1,Frame 2', 'no column for frame 3'],
  ])('no sum passes for a game under %s', (titles, cause) => {
    expect(errorOf(() => readGames(`Name,${titles}\nAnn,90,80,170`))).toMatchObject({
      code: 'invalid-header',
      message: expect.stringContaining(cause),
    });
  });

  test('a heading names the night of the rows under it', () => {
    const block = 'Name,Score\nAnn,150\n';
    const text = `Owls league\nWeek 1,\n${block}\nWeek 2 (Jan 12)\n${block},1/19/2026\nAnn,150\nBo\nCy,99`;
    expect(readGames(text).map(({ night }) => night)).toEqual([
      'Week 1',
      'Week 2 (Jan 12)',
      '1/19/2026',
      '1/19/2026',
    ]);
  });

  test('sums, handicaps and blind scores are nobody’s games', () => {
    const skipped = 'Hdcp,Team Hdcp,Total Pins,Total w/ hdcp,Scratch,Points won,Vacant 2,High game';
    const kept = ['Won', 'Low', 'Ann Pins', 'Totalo'];
    const rows = [...skipped.split(','), ...kept].map((name) => `${name},120,b140,140A,blind`);
    expect(readGames(`Name,G1,G2,G3,G4\n${rows.join('\n')}`).map(({ bowler }) => bowler)).toEqual(
      kept,
    );
  });

  test.each([
    'Bowler #,Name,Team #,Team\n1,Ann Lee,2,Owls',
    'Bowler,Bowler name,Team,Team name\n1,Ann Lee,2,Owls',
    'Full name,Last name,Team\nAnn Lee,Lee,Owls',
    'Name,First name,Team\nAnn Lee,Ann,Owls',
  ])('a name beside a number or a part of it: %j', (text) => {
    const [entry] = readGames(`${text.replace('\n', ',Score\n')},150`);
    expect(entry).toMatchObject({ bowler: 'Ann Lee', team: 'Owls' });
  });

  test('a new bowler has no entering average', () => {
    const entries = readGames('name,score,book avg\nAnn,150,0\nBo,150,New');
    expect(entries).toMatchObject(Array(2).fill({ total: 150, entering: undefined }));
  });

  test.each(['Game', 'Game #', 'game_num'])('%s numbers the games of a night', (title) => {
    const entries = readGames(`${title},Score\n2,150\n3rd,150\nGame 4,150\n1234,150\n,150`);
    expect(entries.map(({ gameNumber }) => gameNumber)).toEqual([2, 3, 4, undefined, undefined]);
  });
});

describe('a bad row is reported, and the next is still read', () => {
  test.each([
    [`Ann,,${BALLS_167.replace('7,3', '7,4')}`, { code: 'too-many-pins', frame: 2, ball: 2 }],
    [`Ann,,${BALLS_167.replace('7,3', '7,')}`, { code: 'short-frame', frame: 2, ball: 2 }],
    [`Ann,,${BALLS_167.replace('10,,7', ',10,7')}`, { code: 'short-frame', frame: 1, ball: 1 }],
    [`Ann,,${BALLS_167.replace('10,,7', '10,5,7')}`, { code: 'frame-over', frame: 1, ball: 2 }],
    [`Ann,,${BALLS_167.replace('7,3', '-1,')}`, { code: 'invalid-mark', frame: 2, ball: 1 }],
    [`Ann,,${BALLS_90}5`, { code: 'game-over', frame: 10, ball: 3 }],
    [`Ann,,${'9,0,'.repeat(9)},X,5`, { code: 'short-frame', frame: 10, ball: 1 }],
    [
      `Ann,168,${BALLS_167}`,
      { code: 'score-mismatch', message: 'The recorded score is 168, but the balls make 167.' },
    ],
    ['Ann,168,7,2', { code: 'score-mismatch', message: expect.stringContaining('unfinished') }],
    ['Ann,16.5', { code: 'invalid-score' }],
    [`Lee, Ann,167,${BALLS_167}`, { code: 'invalid-row' }],
    [',150', { code: 'invalid-row' }],
    [`${'a'.repeat(limits.nameLength + 1)},150`, { code: 'invalid-row' }],
  ])('%s', (row, error) => {
    const [, bad, good] = readGames(`Title\nname,score,${BOXES}\n"Bo\nLee",99\n\n${row}\nCy,100`);
    expect(bad).toMatchObject({ line: 6, error: { ...error, line: 6 } });
    expect(good).toMatchObject({ line: 7, total: 100 });
  });
});

describe('a file is refused by name', () => {
  const tooLong = 'x'.repeat(limits.rowLength + 1);
  test.each([
    ['workbook', undefined, bytes('PK\x03\x04\x14\0')],
    ['workbook', undefined, Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0)],
    ['not-utf8', 3, Buffer.from('name,score\nAnn,150\nZoë,160', 'latin1')],
    ['not-utf8', 2, Buffer.from('score,name\n160,Zoë', 'latin1')],
    ['not-utf8', 1, Buffer.from('\ufeffname,score', 'utf16le')],
    ['not-utf8', 1, Buffer.from('name,score', 'utf16le')],
    ['invalid-quote', 3, 'name,score\nAnn,150\n"Bo,160\nCy,170'],
    ['invalid-quote', 2, 'name,score\n"Bo,160\n"Cy",170'],
    ['invalid-quote', 2, `name,score\n"Bo,160\n${'Cy,170\n'.repeat(30_000)}`],
    ['invalid-header', 1, 'name,score,Score'],
    ['invalid-header', 1, `name,${BOXES.slice(1)}`],
    ['limit-exceeded', 2, `name,score\n${tooLong}\n`],
    ['limit-exceeded', 1, tooLong.repeat(3)],
  ])('%s, in line %s', (code, line, file) => {
    const error = errorOf(() => readGames(file));
    expect([error.code, error.line]).toEqual([code, line]);
  });
});

test('a stream gives the same games wherever it is cut', async () => {
  const rows = [
    ROWS[0],
    ...Array(15)
      .fill([...ROWS.slice(1), ['"Lee,\r\n""Bo"""', '', '', '', '99']])
      .flat(),
  ];
  const file = bytes(`\ufeff${write(rows, ',', '\r\n')}`);
  const whole = readGames(file);
  expect(whole.at(-1)).toMatchObject({ bowler: 'Lee, "Bo"', line: 75, total: 99 });
  for (const size of [1, 2, 7, 100]) {
    const chunks = Array.from({ length: Math.ceil(file.length / size) }, (_, i) =>
      file.subarray(i * size, (i + 1) * size),
    );
    expect(await streamed(chunks)).toEqual(whole);
  }
});

test('what is not a stream is refused', async () => {
  for (const bad of [null, 5, [5]])
    await expect(streamed(bad)).rejects.toMatchObject({ code: 'invalid-argument' });
});

test('a mutated file gives entries that add up, or a BowlingError', () => {
  const files = fc.oneof(mutationsOf(CLEAN, [...',;"\n\r019X/-é\0']), fc.uint8Array());
  check(
    [files],
    (file) => {
      if (errorOf(() => readGames(file))) return;
      const entries = readGames(file);
      const league = createLeague();
      for (const entry of entries) league.add(entry);
      const { counted, leftOut } = league.table();
      expect(counted + leftOut).toBe(entries.length);
    },
    500,
  );
});
