// The last night of a season of 12 teams and 32 weeks, in which each team's week was one step.
import type { Page } from '@playwright/test';
import type { Tap } from './taps.js';

const teams = 'Owls Larks Wrens Jays Rooks Swifts Terns Kites Herons Finches Robins Doves'.split(
  ' ',
);
const firstNames = 'Ada Ben Cleo Dev Edith Farid Gwen Hugo Iris Jo Kofi Lena'.split(' ');
const surnames = ['Ash', 'Birch', 'Cole', 'Dale'];
const weeks = 32;

const nameOf = (team: number, place: number) =>
  `${firstNames[(team + 5 * place) % 12]!} ${surnames[place]!}`;

function scores(week: number, team: number) {
  const lines = surnames.map((_, place) => ({
    bowler: nameOf(team, place),
    position: place + 1,
    games: [1, 2, 3].map((game) => {
      const luck = Math.sin(week * 12.9 + team * 78.2 + place * 37.7 + game * 4.1) * 1000;
      const isAbsent = (week + team + place) % 17 === 0;
      return isAbsent ? 'blind' : 150 + 9 * ((team + place) % 5) + Math.round(luck % 35);
    }),
  }));
  return { type: 'scores', week, team: teams[team], lines };
}

/** Opens the last week, in which the first match has been entered. */
export async function leagueNight(page: Page): Promise<void> {
  const rules = {
    variant: 'ten-pin',
    teamSize: 4,
    games: 3,
    points: { game: 1, series: 1, duel: 0 },
    handicap: { basis: 220, percent: 90, max: null, negative: false, lastGames: null },
    enteringHolds: 3,
    blind: { less: 10 },
    vacancy: 120,
    bye: { within: 10 },
    splitAfter: [],
  };
  const matches = [0, 2, 4, 6, 8, 10].map((i) => ({ teams: teams.slice(i, i + 2), lane: i + 1 }));
  const setup = {
    name: 'Tuesday Fours',
    teams,
    bowlers: teams.flatMap((team, i) => surnames.map((_, at) => ({ name: nameOf(i, at), team }))),
    weeks: Array.from({ length: weeks }, () => ({ matches })),
  };
  const actions = Array.from({ length: 12 * (weeks - 1) + 2 }, (_, i) =>
    scores(1 + Math.floor(i / 12), i % 12),
  );
  const season = { format: 'games/bowling-season', version: 1, id: 'long', savedAt: new Date() };
  const buffer = Buffer.from(JSON.stringify({ ...season, rules, setup, actions }));
  await page.goto('./#/bowling/leagues');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'season.json', mimeType: 'application/json', buffer });
  await page.getByRole('link', { name: `Enter week ${weeks}` }).click();
  await page.getByText('Lanes 1–2').waitFor();
}

/** Types a score for each of several teams. The tap on the next team saves the one before. */
export async function typeNight(page: Page, tap: Tap): Promise<void> {
  for (let team = 2; team < 8; team++) {
    const cell = page.getByLabel(`${nameOf(team, 0)}, game 1`);
    await tap(cell, team > 2 ? 'League: on to the next team, in week 32' : undefined);
    await page.keyboard.type('163');
  }
}
