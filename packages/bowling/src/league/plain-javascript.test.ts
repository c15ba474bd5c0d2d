// Every export is called with each argument, and each field inside it, replaced by a wrong value.
import { expect, test } from 'vitest';
import { errorOf, spoilt } from '../../test/arbitraries.js';
import { BowlingError, scorecard } from '../index.js';
import { createSave } from '../save/index.js';
import * as league from './index.js';

const card = scorecard(`8{7-10}1 ${'X'.repeat(11)}`);
const labels = {
  bowler: 'Ann',
  bowlerId: '7',
  team: 'Owls',
  opponent: 'Larks',
  lane: 1,
  position: 1,
  league: 'Trios',
  season: '2026',
  night: '1',
  date: '2026-09-08',
  gameNumber: 1,
  gameId: 'a',
  handicap: 20,
  variant: 'ten-pin',
  entering: { average: 99, games: 3 },
  line: 2,
};
const entry = { ...labels, total: card.total, card };
const blind = { bowler: 'Bo', team: 'Owls', night: '1', unbowled: 'blind', total: 140 };
const bad = { error: { code: 'invalid-row', message: 'No.' } };
const source = { name: 'a.csv', night: '1', dates: 'day-first' };
const sources = [{ ...source, entries: [{ ...labels, total: 150 }, blind, bad] }];
const renames = [{ from: 'Ann', to: 'Anne' }];
const reading = { rules: 'ten-pin', columns: { Wer: 'bowler' } };
const sheets = [{ name: 'Scores', content: 'Wer,Score\nAnn,150' }];

const setup = {
  name: 'Trios',
  teams: ['Owls', 'Larks'],
  bowlers: [{ name: 'Ann', team: 'Owls', id: '7', entering: { average: 150 } }],
  weeks: [{ date: '2026-09-08', matches: [{ teams: ['Owls', 'Larks'], lane: 1, games: [1] }] }],
};
const lines = [{ bowler: 'Ann', position: 1, handicap: 5, games: [150, 'blind', { vacant: 120 }] }];
const scores = { type: 'scores', week: 1, team: 'Owls', lines, forfeit: false };
const season = league.changeSeason(league.createSeason(setup), scores);

function tableOf(options, begun, game, name) {
  const games = league.createLeague(options);
  games.begin(begun);
  games.add(game);
  games.series(name);
  return games.table();
}

const calls = {
  average: [496, 3],
  handicap: [165, { basis: 220, percent: 90 }],
  statistics: [[card]],
  readGames: ['X', { rules: 'ten-pin' }],
  readScores: [sheets[0].content, reading],
  readColumns: [sheets[0].content, reading],
  readRoster: [sheets[0].content, { columns: reading.columns }],
  isWorkbook: [new Uint8Array(0)],
  likelySheets: [sheets, { holding: 'scores', columns: reading.columns }],
  chooseSheet: [sheets, { sheet: '1', holding: 'roster' }],
  gamesOnSheet: [createSave({ setup: { seats: [{ name: 'Ann' }] } })],
  formatGames: [[{ ...labels, game: [7] }, { total: 99 }, blind], { rules: 'ten-pin' }],
  formatTable: [tableOf({}, {}, entry, 'Ann')],
  createLeague: [
    {
      basis: 200,
      percent: 80,
      minGames: 1,
      through: '1',
      league: 'Trios',
      season: '2026',
      renames,
    },
    source,
    entry,
    'Ann',
  ],
  reconcile: [sources, { renames }],
  createSeason: [{ ...setup, rules: league.usualRules, id: 'a', savedAt: season.savedAt }],
  changeSeason: [season, { type: 'batch', note: 'Week 1', actions: [scores] }],
  undoSeason: [season],
  replaySeason: [season, 1],
  parseSeason: [league.formatSeason(season)],
  formatSeason: [season],
  seasonHistory: [season],
  seasonGames: [season],
  presentName: [[{ name: 'Anne', formerNames: ['Ann'] }], 'Ann'],
  usualLineup: [season],
  standings: [season, { through: 1 }],
  weekResult: [season, 1],
  importScores: [season, sources, { league: 'Trios', season: '2026' }],
  importRoster: [season, { teams: ['Jays'], bowlers: setup.bowlers }],
  makeSchedule: [
    {
      teams: setup.teams,
      weeks: 2,
      positionRounds: [2],
      firstLane: 3,
      start: '2026-09-08',
      skip: ['2026-09-15'],
    },
  ],
  parseScore: ['b140', 'ten-pin'],
  formatScore: [{ blind: 140 }],
  formatStandings: [season, { through: 1 }],
  formatSchedule: [season],
  renderWeeklySheet: [season, { through: 1 }],
  describeRules: [league.usualRules],
};

const api = { ...league, createLeague: tableOf };

test.each(Object.entries(calls))('%s gives a result or a BowlingError', (name, args) => {
  expect(errorOf(() => api[name](...args))).toBeUndefined();
  // All these functions open a season in the same way, which two of them show in depth.
  const isOpened = args[0] === season && !['standings', 'formatSeason'].includes(name);
  if (isOpened)
    expect(errorOf(() => api[name]({ ...season, actions: [5] }, ...args.slice(1)))).toBeDefined();
  for (const wrong of spoilt(isOpened ? args.slice(1) : args))
    errorOf(() => (isOpened ? api[name](season, ...wrong) : api[name](...wrong)));
});

test('every function is called', () => {
  const functions = Object.keys(api).filter((name) => typeof api[name] === 'function');
  expect(functions.sort()).toEqual([...Object.keys(calls), 'openSheets', 'streamGames'].sort());
});

test.each([
  [() => league.openSheets(5)],
  [() => league.createLeague().read(5)],
  [() => league.createLeague().read(['X'], { nihgt: '1' })],
])('a promise is refused in the same way: %#', async (call) => {
  await expect(call()).rejects.toBeInstanceOf(BowlingError);
});

test.each([
  [() => league.createLeague({ base: 200 }), 'basis'],
  [() => league.createLeague().add({ bolwer: 'Ann', total: 150 }), 'bowler'],
  [() => league.createLeague().begin({ date: 'day-first' }), 'dates'],
  [() => league.handicap(150, { percentage: 80 }), 'percent'],
  [() => league.readGames('X', { variant: 'world' }), 'rules'],
  [() => league.readScores('X', { columns: { Wer: 'bolwer' } }), 'bowler'],
  [() => league.formatGames([{ total: 1, entering: { avg: 150 } }]), 'average'],
  [() => league.createSeason({ rules: { handicap: { base: 200 } } }), 'basis'],
  [() => league.createSeason({ rules: { point: {} } }), 'points'],
  [() => league.changeSeason(season, { ...scores, forfiet: true }), 'forfeit'],
  [() => league.standings(season, { thru: 1 }), 'through'],
  [() => league.makeSchedule({ teams: setup.teams, week: 2 }), 'weeks'],
])('an unknown key is refused with the nearest right one: %#', (call, meant) => {
  expect(errorOf(call).message).toMatch(new RegExp(`did you mean "${meant}"\\?$`));
});
