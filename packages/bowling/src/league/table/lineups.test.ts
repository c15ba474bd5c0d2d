import { describe, expect, test } from 'vitest';
import { leagueOf } from '../../../test/league.js';

const HEADER = 'Week,Team,Bowler,Game 1,Game 2,Position';
const ANN = '1,Owls,Ann,150,150,1';
const VACANT = '1,Owls,Vacant,120,120';
const pair = (week, team) => [`${week},${team},${team} A,99,99`, `${week},${team},${team} B,99,99`];
const OTHERS = [...pair(1, 'Larks'), ...pair(1, 'Jays')];

function owlsIn(rows, header = HEADER, options = undefined) {
  const { teams, nights, doubts } = leagueOf([[header, ...rows].join('\n')], options).table();
  return { ...teams.find(({ name }) => name === 'Owls'), nights, doubts };
}

describe('a blind or vacancy score', () => {
  test.each([
    ['that is written twice', [VACANT, VACANT], 270, 540],
    ['beside a substitute', ['1,Owls,Cy,b130,b130', '1,Owls,Ed,100,100'], 250, 500],
    ['until a substitute comes', ['1,Owls,Cy,b130,b130', '1,Owls,Ed,,100'], 280, 530],
    ['beside the absentee’s own', ['1,Owls,Absent,99,99', '1,Owls,Cy,b130,b130'], 280, 560],
    ['whose position is taken', ['1,Owls,Cy,b130,b130,1', `${VACANT},2`], 270, 540],
  ])('%s counts only in an empty place', (_, rows, highGame, pins) => {
    expect(owlsIn([ANN, ...rows, ...OTHERS])).toMatchObject({
      games: 4,
      pins,
      highGame,
      highSeries: pins,
      doubts: [expect.stringMatching(/^In week 1, "Owls" has 3 scores .* fills no empty place/)],
    });
  });

  test.each([
    ['may be a copy', [VACANT, VACANT], 780, 'more than one is called "Vacant"'],
    ['shares a position', [`${VACANT},2`, '1,Owls,Ed,100,100,2'], 740, 'share a position'],
    ['outnumbers a team', [VACANT, '1,Owls,Ed,100,100', ...pair(1, 'Jays')], 740, 'line-up has 2'],
  ])('that %s counts with a note, where the size is unsettled', (_, rows, pins, cause) => {
    expect(owlsIn([ANN, ...rows])).toMatchObject({
      pins,
      doubts: [expect.stringMatching(`^In week 1, "Owls" has 3 scores in game 1, .*${cause}`)],
    });
  });

  test.each([
    ['a full team shows the size', [VACANT, VACANT, ...pair(1, 'Jays'), '1,Jays,Di,99,99'], 780],
    ['the places are numbered', ['1,Owls,Vacant 1,120,120', '1,Owls,Vacant 2,120,120'], 780],
    ['it has no pins', ['1,Owls,Vacant', '1,Owls,Vacant', '1,Kites,Vacant', ...OTHERS], 300],
  ])('needs no note where %s', (_, rows, pins) => {
    expect(owlsIn([ANN, ...rows])).toMatchObject({ pins, doubts: [] });
  });

  test('goes by the later nights of its own season, and by no other season', () => {
    const rows = (season) => [
      ...[ANN, VACANT, VACANT].map((row) => `2026,${row}`),
      ...[...pair(2, 'Jays'), ...pair(3, 'Jays')].map((row) => `${season},${row}`),
    ];
    expect(owlsIn(rows(2026), `Season,${HEADER}`).pins).toBe(540);
    expect(owlsIn(rows(2027), `Season,${HEADER}`)).toMatchObject({
      pins: 780,
      doubts: [expect.stringContaining('In "2026 · 1", "Owls"')],
    });
  });

  test.each([
    ['for a week to come', ['2,Owls,Vacant,120,120'], 540],
    ['for a whole team’s week to come', ['2,Owls,Vacant 1,120', '2,Owls,Vacant 2,120'], 540],
    ['for a game to come', ['2,Owls,Vacant,120,120', '2,Owls,Ann,100'], 760],
    ['for a postponed match', ['2,Owls,Vacant,120,120', ...pair(2, 'Jays')], 540],
  ])('that is written %s waits for it', (_, rows, pins) => {
    expect(owlsIn([ANN, VACANT, ...rows, ...OTHERS])).toMatchObject({
      pins,
      doubts: [expect.stringMatching(/^In week 2, "Owls" .* a game that it has not bowled/)],
    });
  });

  test('that is written in advance makes no night and no team', () => {
    expect(owlsIn([...OTHERS, '2,Owls,Vacant,120'])).toEqual({
      nights: ['1'],
      doubts: [expect.any(String)],
    });
  });

  test('counts for a team that is all away, and before a game that was bowled', () => {
    expect(owlsIn(['1,Owls,Ann,b130', '1,Owls,Vacant,120', ...OTHERS]).pins).toBe(250);
    expect(owlsIn(['1,Owls,Ann,b130,150', ...OTHERS]).pins).toBe(280);
  });

  test.each(['Cy,b130,b130', 'Vacant,130,130'])(
    'in every line-up, as %s, needs the team size',
    (extra) => {
      const rows = ['Owls', 'Larks'].flatMap((team) => [...pair(1, team), `1,${team},${extra}`]);
      expect(owlsIn(rows)).toMatchObject({
        pins: 656,
        doubts: [expect.stringContaining('no team ever has that many who bowl')],
      });
      expect(owlsIn(rows, HEADER, { teamSize: 2 }).pins).toBe(396);
      expect(owlsIn(rows, HEADER, { teamSize: 3 })).toMatchObject({ pins: 656, doubts: [] });
      expect(owlsIn(rows.map((row, i) => `${row},${i % 3}`)).doubts).toEqual([]);
    },
  );

  test('that may be a copy is settled by the team size', () => {
    expect(owlsIn([ANN, VACANT, VACANT], HEADER, { teamSize: 2 }).pins).toBe(540);
    expect(owlsIn([ANN, VACANT, VACANT], HEADER, { teamSize: 4 })).toMatchObject({
      pins: 780,
      doubts: [],
    });
  });

  test('counts where more bowled that night than the team size says', () => {
    expect(owlsIn([ANN, VACANT, ...OTHERS], HEADER, { teamSize: 1 })).toMatchObject({
      pins: 540,
      doubts: [],
    });
  });

  test('counts in a crowd that is no line-up', () => {
    expect(owlsIn([ANN, ...Array(99).fill(VACANT), ...OTHERS]).pins).toBe(300 + 99 * 240);
  });

  test('joins the only series that counts on a night with no date', () => {
    const rows = ['Owls,Ann,1,150', 'Owls,Ann,1,999', 'Owls,Vacant,1,120', 'Owls,Vacant,1,120'];
    expect(owlsIn(rows, 'Team,Bowler,Game #,Score').highGame).toBe(390);
  });

  test('has a note of its own on the first 20 nights', () => {
    const rows = Array.from({ length: 23 }, (_, i) => `${i + 1},Owls,Vacant,120,120`);
    const bowled = rows.map((row) => row.replace('Vacant', 'Ann'));
    expect(owlsIn([...bowled, ...rows, ...rows]).doubts.slice(19)).toEqual([
      expect.stringContaining('In week 20,'),
      expect.stringContaining('scores: 3.'),
    ]);
  });
});
