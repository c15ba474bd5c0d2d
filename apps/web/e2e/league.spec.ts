import { execFileSync, execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { checkScreen, downloaded, expect, test, upload } from './fixtures.js';
import { tableOf, type Line, type Week } from './league-model.js';
import { sizes } from './site.js';

const teams = [
  ...['Owls', 'Larks', 'Wrens', 'Jays', 'Alley Cats', 'Split Happens', 'Gutter Gang', 'Pin Pals'],
  ...['Lucky Strikes', 'Spare Parts', 'The Incredibowls of Oak Street', 'Rooks'],
];
const firstNames = 'Ada Ben Cleo Dev Edith Farid Gwen Hugo Inès Jo Kofi Lena'.split(' ');
const surnames = ['Ash', 'Birch', 'Cedar-Whitlock', 'Dale'];
const membersOf = (team: number) =>
  surnames.slice(0, teams[team] === 'Rooks' ? 3 : 4).map((name) => `${firstNames[team]} ${name}`);
const entering = new Map(
  [...teams.flatMap((_, team) => membersOf(team)), 'Sam Sub'].map((name, i) => [
    name,
    125 + ((i * 37) % 85),
  ]),
);

let seed = 1;
function scoreOf(bowler: string) {
  seed = (seed * 48271) % 2147483647;
  return bowler === 'Vacant' ? 'v' : String(entering.get(bowler)! - 35 + (seed % 75));
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.locator('nav a', { hasText: name }).click();
const cell = (page: Page, bowler: string, game: number) =>
  page.locator(`input[aria-label="${bowler}, game ${game}"]`);

async function createLeague(page: Page, name: string, teamSize = 4) {
  await page.goto('./#/bowling');
  await page.getByRole('link', { name: 'Leagues' }).click();
  await page.getByLabel('Name of the league').fill(name);
  await page.getByLabel('Bowlers a team').fill(String(teamSize));
}

/** The matches on show, with scores for the bowlers that the page offers. */
async function bowlWeek(page: Page): Promise<Week> {
  const matches = await page.$$eval('.league-match', (cards) =>
    cards.map((card) =>
      Array.from(card.querySelectorAll('table'), (table) => ({
        team: table.ariaLabel!,
        names: Array.from(table.querySelectorAll('button > span'), (name) => name.textContent),
      })),
    ),
  );
  return matches.map((sides) =>
    sides.map(({ team, names }) => ({
      team,
      lines: names.map((name): Line => [name, [name, name, name].map(scoreOf)]),
    })),
  );
}

/** Types some matches from their first cell on, with Enter after each. A vacancy is left alone. */
async function type(page: Page, matches: Week) {
  const lines = matches.flat().flatMap(({ lines }) => lines);
  await cell(page, lines[0][0], 1).focus();
  for (const text of lines.flatMap(([, cells]) => cells)) {
    if (text !== 'v' && text !== '') await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  }
}

/** Pastes each team's block, as a spreadsheet copies it. */
async function paste(page: Page, matches: Week) {
  await page.evaluate(async (sides) => {
    for (const { team, lines } of sides) {
      const input = document.querySelector<HTMLElement>(`table[aria-label="${team}"] input`)!;
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', lines.map(([, cells]) => cells.join('\t')).join('\r\n'));
      input.focus();
      await new Promise((resolve) => setTimeout(resolve));
      input.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, matches.flat());
}

async function expectTable(page: Page, weeks: Week[]) {
  await tab(page, 'Standings');
  const table = page.getByRole('table', { name: 'Whole season' });
  await table.waitFor();
  const shown = await table.locator('tbody tr').evaluateAll((rows) =>
    rows.map(({ children }) => ({
      name: children[0].lastChild!.textContent,
      points: Number(children[1].textContent),
      pins: Number(children[6].textContent.replace(',', '')),
    })),
  );
  expect(shown).toEqual(tableOf(weeks, entering));
  return shown;
}

async function showWeek(page: Page, week: number) {
  await tab(page, 'Scores');
  await page.getByLabel('Week', { exact: true }).selectOption(String(week));
}

test('a secretary runs a season of 12 teams and 32 weeks', async ({ page }) => {
  test.slow();
  await page.setViewportSize(sizes.desktop);
  await createLeague(page, 'Tuesday Mixed Fours');
  await checkScreen(page, 'league-new');
  await button(page, 'Create the league').click();

  await test.step('eleven teams are imported, and the last is typed', async () => {
    const rows = teams
      .slice(0, -1)
      .flatMap((team, i) => membersOf(i).map((name) => `${team};${name};${entering.get(name)}`));
    await upload(page, 'Import a roster', ['Team;Name;Avg', ...rows].join('\r\n'), 'roster.csv');
    await expect(page.getByRole('dialog')).toContainText('New bowlers (44)');
    await checkScreen(page, 'league-import-roster');
    await button(page, 'Import').click();
    await page.getByLabel('New team').fill('Rooks');
    await page.keyboard.press('Enter');
    for (const name of membersOf(11)) {
      await page.keyboard.type(name);
      await page.keyboard.press('Tab');
      await page.keyboard.type(`${entering.get(name)}\n`);
    }
    await expect(page.getByRole('heading', { name: '12 teams, 47 bowlers' })).toBeVisible();
    await checkScreen(page, 'league-roster');
  });

  await page.getByRole('link', { name: 'Make the schedule' }).click();
  await page.getByLabel('Weeks', { exact: true }).fill('32');
  await page.getByLabel('First night').fill('2026-09-08');
  await page.getByLabel('Position rounds').fill('12, 32');
  await page.getByText('Leave out holidays').click();
  await page.getByRole('switch', { name: '29 Dec 2026' }).uncheck();
  await button(page, 'Make the schedule').click();
  await expect(page.getByText('20 Apr 2027 · Position round')).toBeVisible();
  await checkScreen(page, 'league-schedule');

  const weeks: Week[] = [];
  let postponed: Week = [];
  await tab(page, 'Scores');
  for (let week = 1; week <= 32; week++) {
    await expect(page.getByLabel('Week', { exact: true })).toHaveValue(String(week));
    if (week === 2) {
      // Ben Birch is hurt after one game, and a new substitute takes his place.
      await page.getByRole('button', { name: 'Ben Birch' }).click();
      await page.getByLabel('Who bowls here').selectOption({ index: 0 });
      await page.getByLabel('Name', { exact: true }).fill('Sam Sub');
      await page.getByLabel('Entering average').fill(String(entering.get('Sam Sub')));
      await page.getByRole('radio', { name: '2' }).check();
      await checkScreen(page, 'league-substitute');
      await button(page, 'Save').click();
    }
    const matches = await bowlWeek(page);
    const cellsOf = (bowler: string) =>
      matches
        .flat()
        .flatMap(({ lines }) => lines)
        .find(([name]) => name === bowler)![1];
    if (week === 2) {
      cellsOf('Ben Birch').fill('', 1);
      cellsOf('Sam Sub').fill('', 0, 1);
      cellsOf('Ada Ash').fill('b');
    }
    if (week === 5) postponed = matches.splice(2, 1);
    if (week === 12 || week === 32) {
      const order = tableOf(weeks, entering).map(({ name }) => name);
      expect(matches.flat().map(({ team }) => team)).toEqual(order);
    }
    await (week <= 2 ? type : paste)(page, matches);
    weeks.push(matches);

    if (week === 2) {
      await cell(page, 'Ada Ash', 1).scrollIntoViewIfNeeded();
      await checkScreen(page, 'league-night');
    }
    if (week === 7) {
      await expectTable(page, weeks);
      await checkScreen(page, 'league-standings');
      await page.getByRole('link', { name: `Week 5: ${postponed[0][0].team}` }).click();
      await type(page, postponed);
      weeks[4].push(...postponed);
      await expectTable(page, weeks);
      await expect(page.getByText('Still to be bowled')).toBeHidden();
      await tab(page, 'Scores');
    } else if (week < 32) await button(page, 'Next week').click();
  }
  await expectTable(page, weeks);

  await test.step('a correction in week 3 reaches every later week, and can be undone', async () => {
    const [bowler, cells] = weeks[2][0][0].lines[0];
    const before = structuredClone(weeks);
    await showWeek(page, 3);
    await cell(page, bowler, 2).fill('289');
    await page.reload();
    await expect(cell(page, bowler, 2)).toHaveValue('289');
    await page.getByRole('link', { name: 'Changes' }).click();
    await page.getByRole('switch', { name: 'Only corrections' }).check();
    await expect(page.getByRole('listitem')).toHaveText([
      new RegExp(`game 2 of ${bowler} was corrected from ${cells[1]} to 289`),
    ]);
    await checkScreen(page, 'league-changes');
    cells[1] = '289';
    await expectTable(page, weeks);
    await button(page, 'Undo').click();
    await expectTable(page, before);
    await button(page, 'Redo').click();
  });
  const final = await expectTable(page, weeks);

  await test.step('the season opens in the terminal, and comes back from a backup', async () => {
    const file = test.info().outputPath('season.json');
    writeFileSync(file, await downloaded(page, () => button(page, 'Download the season').click()));
    execSync('pnpm --filter @games/cli build');
    const command = ['../cli/dist/main.js', 'bowling', 'standings', file, '--json'];
    expect(JSON.parse(String(execFileSync(process.execPath, command))).teams).toMatchObject(final);

    await page.goto('./#/saved');
    const backup = await downloaded(page, () => button(page, 'Back up everything').click());
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await upload(page, 'Restore a backup', backup);
    await page.getByRole('link', { name: 'Tuesday Mixed Fours' }).click();
    await expectTable(page, weeks);
  });

  await test.step('the weekly sheet prints and downloads', async () => {
    await page.getByRole('link', { name: 'Weekly sheet' }).click();
    await page.getByLabel('Week', { exact: true }).selectOption('11');
    await expect(page.getByText('Week 11 of 32')).toBeVisible();
    await checkScreen(page, 'league-sheet');
    const html = await downloaded(page, () => button(page, 'Download').click());
    const sent = await page.context().newPage();
    await sent.setContent(html);
    await expect(sent.getByText('Week 11 of 32')).toBeVisible();
    for (const [name, each] of Object.entries({ site: page, file: sent })) {
      for (const format of ['A4', 'Letter']) {
        const path = process.env.SHOTS && `${process.env.SHOTS}/sheet-${name}-${format}.pdf`;
        const pages = String(await each.pdf({ format, path })).match(/\/Type \/Page\b/g);
        expect(pages!.length, `pages of the ${name} on ${format}`).toBeLessThanOrEqual(2);
      }
    }
  });
});

test('a match is imported, corrected by a file, and bowled on the live sheet', async ({ page }) => {
  await createLeague(page, 'Singles', 1);
  await button(page, 'Create the league').click();
  await tab(page, 'Scores');
  const rows = [
    'Week,Team,Bowler,Game 1,Game 2,Game 3',
    '1,Owls,Ann,150,160,170',
    '1,Larks,Bo,140,150,160',
  ];
  await upload(page, 'Import scores', rows.join('\n'), 'week.csv');
  await button(page, 'Import').click();
  const later = [...rows.with(2, '1,Larks,Bo,140,156,160'), '2,Owls,Ann,180,,', '2,Larks,Bo,120,,'];
  await upload(page, 'Import scores', later.join('\n'), 'week.csv');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(
    '2 games are new. 1 game is corrected. 5 games are here already.',
  );
  await expect(dialog).toContainText('Bo, Week 1, game 2: from 150 to 156');
  await checkScreen(page, 'league-import-scores');
  await button(page, 'Import').click();

  await button(page, 'Next week').click();
  await button(page, 'More for Larks v Owls').click();
  await checkScreen(page, 'league-match');
  await button(page, 'Bowl game 2 on the live sheet').click();
  await button(page, 'Miss').waitFor();
  await page.keyboard.type(`${'x9-'.repeat(9)}xxx9-`);
  await button(page, 'Enter in the league').click();
  await expect(cell(page, 'Bo', 2)).toHaveValue('300');
  await expect(cell(page, 'Ann', 2)).toHaveValue('90');

  await cell(page, 'Ann', 3).fill('1634');
  await expect(page.getByText('is not a score from 0 to 300')).toBeVisible();
  await checkScreen(page, 'league-slip');
  await tab(page, 'Rules');
  await expect(page.getByRole('alert')).toContainText('Not saved in week 2. Ann, game 3');
  await button(page, 'Dismiss').click();
  await checkScreen(page, 'league-rules');
  await tab(page, 'Schedule');
  await button(page, 'Edit week 2').click();
  await checkScreen(page, 'league-week');
});
