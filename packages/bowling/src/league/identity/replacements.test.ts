import { describe, expect, test } from 'vitest';
import { after, imported, leagueOf, sourcesOf } from '../../../test/league.js';
import { createSeason, importScores, replaySeason, standings } from '../index.js';

const file = (...rows) => ['Week,Team,Bowler,Game 1,Game 2,Game 3', ...rows].join('\n');
const CY = '1,Owls,Cy,140,122,151';
const FIRST = file('1,Owls,Anne,163,178,155', CY);
const pinsOf = ({ bowlers }) =>
  bowlers
    .map(({ name, pins }) => `${name} ${pins}`)
    .sort()
    .join(', ');

describe('a later file with another name', () => {
  test.each([
    ['respelled in a copy', ['1,Owls,Ann,163,178,155', CY], 'Ann 496, Cy 413'],
    ['respelled in a row alone', ['1,Owls,Ann,163,178,155'], 'Ann 496, Cy 413'],
    ['respelled, with a correction', ['1,Owls,Ann,163,188,155', CY], 'Ann 506, Cy 413'],
    ['of the substitute who bowled', ['1,Owls,Ed,163,178,155', CY], 'Cy 413, Ed 496'],
    [
      'for everybody',
      ['1,Owls,A Lee,163,178,155', '1,Owls,C Roe,140,122,151'],
      'A Lee 496, C Roe 413',
    ],
  ])('%s counts the games once', (_, rows, pins) => {
    const files = [FIRST, file(...rows)];
    const table = leagueOf(files).table();
    expect([pinsOf(table), table.teams[0].games]).toEqual([pins, 6]);
    expect(table.doubts[0]).toMatch(
      /^In week 1, a later file has the games of "Anne" under .* once/,
    );
    for (const season of [imported(files), imported([files[1]], imported([FIRST]))])
      expect(pinsOf(standings(season)).replace(/\w+ 0, |, \w+ 0$/g, '')).toBe(pins);
  });

  test.each([
    [['1,Owls,Ed,163,178,155'], 'gives "Ed" the scores that "Anne" has. Both count'],
    [['1,Owls,Ed,100,101,102', CY], 'with "Ed" in the place of "Anne". Both count'],
    [['1,Larks,Anne,163,178,155'], 'the scores that they have for "Owls". Both series count'],
  ])('in %j may be somebody else, and gets a note', (rows, note) => {
    expect(leagueOf([FIRST, file(...rows)]).table()).toMatchObject({
      counted: 9,
      doubts: [expect.stringContaining(note)],
    });
  });

  test.each([
    ['other scores', [FIRST, file('1,Owls,Ann,100,101,102')], 9],
    ['one equal game', [file('1,Owls,Anne,150'), file('1,Owls,Ed,150')], 2],
    ['another week', [FIRST, file('2,Owls,Ann,163,178,155')], 9],
    ['both names', [FIRST, `${FIRST}\n1,Owls,Ann,163,178,155`], 9],
    ['no team', [FIRST, file('1,,Anne,163,178,155')], 6],
    ['a bad row', [FIRST, file('1,Owls,Ann,999', CY)], 6],
  ])('and %s needs no note', (_, files, counted) => {
    expect(leagueOf(files).table()).toMatchObject({ counted, doubts: [] });
  });

  test('that is alike needs more than one equal game', () => {
    expect(leagueOf([file('1,Owls,Anne,150'), file('1,Owls,Ann,150')]).table()).toMatchObject({
      counted: 2,
      doubts: [expect.stringContaining('Both count')],
    });
  });

  test('that differs by a number is not alike', () => {
    expect(leagueOf([file('1,,Bowler 1,99,98'), file('1,,Bowler 2,99,98')]).table().counted).toBe(
      4,
    );
  });

  test('is followed through corrections, further copies and blind scores', () => {
    const copy = (name, second) =>
      file(`1,Owls,${name},163,${second},155`, CY, `2,Owls,${name},b130`, '2,Owls,Cy,100');
    const files = [
      copy('Anne', 178),
      file('1,Owls,Anne,,188'),
      copy('Ann', 188),
      copy('Annie', 188),
    ];
    const table = leagueOf(files).table();
    expect([pinsOf(table), table.teams[0].pins]).toEqual(['Annie 506, Cy 513', 1149]);
    expect(table.doubts[0]).toContain('In week 1 and 1 more');
  });

  test('for a team is a question', () => {
    const files = [FIRST, FIRST.replaceAll('Owls', 'The Owls')];
    const questions = [
      { code: 'conflict', message: expect.stringContaining('"The Owls" the bowlers') },
    ];
    expect(leagueOf(files).table().questions).toEqual(questions);
    expect(importScores(imported([FIRST]), sourcesOf([files[1]]))).toMatchObject({
      questions,
      action: undefined,
    });
  });

  test('has a note of its own for the first 20 names', () => {
    const all = (name) =>
      file(...Array.from({ length: 22 }, (_, i) => `1,,${name} ${i},${100 + i}`));
    const { counted, doubts } = leagueOf([all('Ann'), all('Bo')]).table();
    expect([counted, doubts.length, doubts[20]]).toEqual([22, 21, expect.stringContaining(': 2.')]);
  });
});

describe('a season', () => {
  const start = imported(
    [FIRST],
    createSeason({
      teams: ['Owls'],
      bowlers: [{ name: 'Anne', team: 'Owls', entering: { average: 150 } }],
    }),
  );
  const respelled = FIRST.replace('Anne', 'Ann');
  const namesIn = (season) =>
    replaySeason(season)
      .bowlers.map(({ name }) => name)
      .sort();

  test('keeps the entering average and the old name of a bowler who is respelled', () => {
    expect(importScores(start, sourcesOf([respelled])).newBowlers).toEqual([]);
    const season = imported([respelled], start);
    expect(replaySeason(season).bowlers).toContainEqual({
      name: 'Ann',
      team: 'Owls',
      entering: { average: 150 },
      formerNames: ['Anne'],
    });
    expect(importScores(season, sourcesOf([FIRST])).action).toBeUndefined();
  });

  test('keeps two bowlers whom its roster lists, or who both have games', () => {
    const listed = after(start, { type: 'add-bowler', name: 'Ann' });
    const later = imported([file('2,Owls,Anne,99')], start);
    for (const season of [listed, later])
      expect(namesIn(imported([respelled], season))).toEqual(['Ann', 'Anne', 'Cy']);
  });

  test('takes renames, also once both names have the same games', () => {
    const options = { renames: [{ from: 'anne', to: 'Ed' }] };
    const other = file('1,Owls,Ed,100,101,102');
    const both = imported([other, file('2,Owls,Anne,99')], start);
    expect(importScores(both, [], options).doubts).toEqual([
      'In week 1, the scores of "Ed" replace those of "Anne".',
    ]);
    const pinsAfter = (files, season) => pinsOf(standings(imported(files, season, options)));
    expect(pinsAfter([], both)).toBe('Cy 413, Ed 402');
    expect(pinsAfter([other], start)).toBe('Cy 413, Ed 303');
    expect(pinsAfter([FIRST, other], createSeason())).toBe('Cy 413, Ed 303');
    const late = imported(
      [
        file('1,Owls,Ed,,,,99').replace('Game 3', 'Game 3,Game 4'),
        file('2,Owls,Ed,99', '2,Owls,Anne,,99'),
      ],
      start,
    );
    expect(pinsAfter([], late)).toBe('Cy 413, Ed 793');
    const recased = { renames: [{ from: 'anne', to: 'ANNE' }] };
    const once = imported([], start, recased);
    expect([namesIn(once), importScores(once, [], recased).action]).toEqual([
      ['ANNE', 'Cy'],
      undefined,
    ]);
  });
});
