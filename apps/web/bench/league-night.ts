// The last night of a season of 32 weeks, in which each team's week was one step.
import type { Page } from '@playwright/test';
import type { Tap } from './taps.js';

const birds = 'Owls Larks Wrens Jays Rooks Swifts Terns Kites Herons Finches Robins Doves';
const firstNames = 'Ada Ben Cleo Dev Edith Farid Gwen Hugo Iris Jo Kofi Lena';
const surnames = ['Ash', 'Birch', 'Cole', 'Dale'];
const weeks = 32;

/** After the first twelve teams, names come round again with a number. */
const suffixOf = (team: number) => (team < 12 ? '' : ` ${1 + Math.floor(team / 12)}`);
const teamOf = (team: number) => birds.split(' ')[team % 12]! + suffixOf(team);
const nameOf = (team: number, place: number) =>
  `${firstNames.split(' ')[(team + 5 * place) % 12]!} ${surnames[place]!}${suffixOf(team)}`;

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
  return { type: 'scores', week, team: teamOf(team), lines };
}

/** A season as a file. Of its last week, the first match has been entered. */
function seasonOf(size: number) {
  const teams = Array.from({ length: size }, (_, team) => teamOf(team));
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
  const matches = teams.flatMap((_, i) =>
    i % 2 ? [] : { teams: teams.slice(i, i + 2), lane: i + 1 },
  );
  const setup = {
    name: 'Tuesday Fours',
    teams,
    bowlers: teams.flatMap((team, i) => surnames.map((_, at) => ({ name: nameOf(i, at), team }))),
    weeks: Array.from({ length: weeks }, () => ({ matches })),
  };
  const actions = Array.from({ length: size * (weeks - 1) + 2 }, (_, i) =>
    scores(1 + Math.floor(i / size), i % size),
  );
  const season = { format: 'games/bowling-season', version: 1, id: 'long', savedAt: new Date() };
  const buffer = Buffer.from(JSON.stringify({ ...season, rules, setup, actions }));
  return { name: 'season.json', mimeType: 'application/json', buffer };
}

const lastNight = (page: Page) => page.getByRole('link', { name: `Enter week ${weeks}` });
const firstScore = (page: Page, team: number) =>
  page.locator(`input[aria-label="${nameOf(team, 0)}, game 1"]`);

/** Opens the last week of a league of so many teams. */
export async function leagueNight(page: Page, size = 12): Promise<void> {
  await page.goto('./#/bowling/leagues');
  await page.locator('input[type=file]').setInputFiles(seasonOf(size));
  await lastNight(page).click();
  await firstScore(page, 0).waitFor();
}

/** Types a score for each of ten teams. The tap on the next team saves the one before. */
export async function typeNight(page: Page, tap: Tap, name: string): Promise<void> {
  for (let team = 2; team < 12; team++) {
    await tap(firstScore(page, team), team > 2 ? name : undefined);
    await page.keyboard.type('163');
  }
}

/** The main thread's CPU time, in ms, for each thing that a secretary does and all that follows. */
export async function timePages(page: Page, size: number): Promise<Map<string, number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const clock = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
  const times = new Map<string, number>();
  /** Playwright's own searches would be counted, so the page is asked directly. */
  async function time(name: string, action: () => Promise<unknown>, shows = 'main') {
    const start = await clock();
    await action();
    await page.evaluate(`(async () => {
      do await new Promise(requestAnimationFrame); while (!document.querySelector('${shows}'));
      await new Promise(requestIdleCallback);
    })()`);
    times.set(name, Math.round((await clock()) - start));
  }
  const click = (selector: string) => () =>
    page.evaluate(`document.querySelector('${selector}').click()`);
  const go = (name: string) => () => page.evaluate(`location.hash = '#/bowling/${name}/long'`);

  await page.goto('./#/bowling/leagues');
  const input = await page.waitForSelector('input[type=file]', { state: 'attached' });
  await time('Open its file', () => input.setInputFiles(seasonOf(size)), '.league-tables');
  await time('Scores', go('scores'), '.league-night');
  await firstScore(page, 2).focus();
  await time('Type three digits', () => page.keyboard.type('163'));
  await time('Save them', () => page.evaluate('document.activeElement.blur()'));
  await time('Undo', click('[aria-label=Undo]'));
  await time('Standings', go('season'), '.league-tables');
  await time('Schedule', go('schedule'), '.league-plan');
  await time('Roster', go('roster'), '.league-team');
  await time('Changes', go('changes'), '.league-changes');
  await time('Weekly sheet', go('weekly-sheet'), '.league-paper');
  return times;
}
