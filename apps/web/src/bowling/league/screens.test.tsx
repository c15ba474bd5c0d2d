import {
  changeSeason,
  createSeason,
  makeSchedule,
  replaySeason,
  standings,
} from '@games/bowling/league';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { tap, visit } from '../../../test/app.js';
import { chooseFile, fill } from '../../../test/files.js';
import { catalog } from '../../catalog/index.js';
import { listSaves, readable, storeSave } from '../../shell/index.js';
import { formatBackup, restoreBackup } from '../../shell/saves/backup.js';
import { receive } from '../../shell/saves/store.js';
import { format } from '../format.js';
import { seasonFormat } from './format.js';

const stored = () => readable(seasonFormat, listSaves('bowling', 'season')[0].stored);
const state = () => replaySeason(stored());
const linesOf = (team, week = 1) =>
  state()
    .weeks[week - 1].lineups.find((lineup) => lineup.team === team)
    ?.lines.map(({ bowler, games }) => [bowler, ...games]);
const points = () => standings(stored()).teams.map(({ name, points }) => [name, points]);
const cell = (bowler, game) => screen.getByLabelText(`${bowler}, game ${game}`);
const follow = async (text) => userEvent.click(await screen.findByText(text, { selector: 'a' }));
const refusal = () => document.querySelector('form [role=alert]').textContent;
const place = (bowler) => userEvent.click(screen.getByText(bowler, { selector: 'button > span' }));

async function typeAt(bowler, game, keys) {
  act(() => cell(bowler, game).focus());
  await userEvent.keyboard(keys);
}

/** Pairs who bowl two games. The Larks are one short. Handicaps: Ann 18, Bo 63, Cy 36, Dee 45. */
async function open(page, options = {}) {
  const teams = ['Owls', 'Larks'];
  const bowlers = [
    { name: 'Ann', team: 'Owls', entering: { average: 200 } },
    { name: 'Bo', team: 'Owls', entering: { average: 150 } },
    { name: 'Cy', team: 'Larks', entering: { average: 180 } },
    { name: 'Dee', entering: { average: 170 } },
  ];
  const weeks = [1, 2, 3].map(() => ({ matches: [{ teams, lane: 1 }] }));
  const rules = { teamSize: 2, games: 2 };
  storeSave(seasonFormat, createSeason({ id: 's', rules, teams, bowlers, weeks, ...options }));
  await visit(`#/bowling/${page}/s`);
  await screen.findByText('Standings', { selector: 'nav a' });
}

/** Bowls game 1 on the live sheet, where Ann has 90, Bo 80 and Cy 70. Returns the sheet's address. */
async function bowlLive(frame = '9-8-7-') {
  await tap('More for Owls v Larks', 'Bowl game 1 on the live sheet');
  await screen.findByLabelText('Keypad');
  for (const key of frame.repeat(10)) fireEvent.keyDown(document.body, { key });
  return location.hash;
}

const change = (action) => act(() => storeSave(seasonFormat, changeSeason(stored(), action)));

async function reopen(address) {
  cleanup();
  await visit(address);
}

describe('a night', () => {
  const night = '200{Enter}210{Enter}b{Enter}b{Enter}190{Enter}170{Enter}{Enter}{Enter}';

  it('is typed straight through, with a blind and a vacancy, one step a team', async () => {
    await open('scores');
    await typeAt('Ann', 1, night);
    expect(linesOf('Owls')).toEqual([
      ['Ann', 200, 210],
      ['Bo', 'blind', 'blind'],
    ]);
    expect(linesOf('Larks')).toEqual([
      ['Cy', 190, 170],
      [undefined, 'vacant', 'vacant'],
    ]);
    // 421 and 431 against 436 and 416, which ties the series.
    expect(points()).toEqual([
      ['Owls', 1.5],
      ['Larks', 1.5],
    ]);
    expect(stored().actions).toHaveLength(2);

    await tap('Undo');
    expect([cell('Ann', 1).value, cell('Cy', 1).value]).toEqual(['200', '']);
    expect(screen.getByText('Undone. Week 1, Larks: scores were entered.')).toBeTruthy();
    await tap('Redo');
    expect(cell('Cy', 1).value).toBe('190');
  });

  it('keeps its vacancy through a correction, which the history names', async () => {
    await open('scores');
    await typeAt('Ann', 1, night);
    await typeAt('Cy', 2, '177');
    await userEvent.click(screen.getByLabelText('Changes'));
    await userEvent.click(await screen.findByLabelText('Only corrections'));
    expect(document.querySelector('.league-changes').textContent).toBe(
      '3CorrectionWeek 1, Larks: game 2 of Cy was corrected from 170 to 177.',
    );
    expect(linesOf('Larks')[1]).toEqual([undefined, 'vacant', 'vacant']);
  });

  it('moves by the arrows, also between teams and to a name', async () => {
    await open('scores');
    await typeAt('Ann', 1, '{ArrowRight}{ArrowDown}{ArrowDown}150{ArrowUp}{Shift>}{Enter}{/Shift}');
    expect(document.activeElement).toBe(cell('Bo', 1));
    expect(linesOf('Larks')[0]).toEqual(['Cy', null, 150]);
    await userEvent.keyboard('{ArrowLeft}{Enter}');
    expect(screen.getByText('Bo', { selector: 'dialog h2' })).toBeTruthy();
  });

  it('stores no slip, keeps the score that was there, and says so on leaving', async () => {
    await open('scores');
    await typeAt('Ann', 1, night);
    await typeAt('Ann', 1, '2001{Enter}211');
    await typeAt('Vacant', 1, '150');
    expect(cell('Ann', 1).getAttribute('aria-invalid')).toBe('true');
    expect(screen.getByText(/Choose who bowled 150/)).toBeTruthy();
    await follow('Standings');
    await screen.findByText(/^Not saved in week 1. Ann, game 1: "2001" is not a score/);
    expect(linesOf('Owls')[0]).toEqual(['Ann', 200, 211]);
    expect(linesOf('Larks')[1]).toEqual([undefined, 'vacant', 'vacant']);
  });

  it.each([
    ['is hidden', () => fireEvent(document, new Event('visibilitychange'))],
    ['is left by Back', () => (location.hash = '#/bowling/leagues')],
  ])('stores what is being typed when the page %s', async (_, interrupt) => {
    await open('scores');
    await typeAt('Ann', 1, '163');
    expect(linesOf('Owls')).toBeUndefined();
    interrupt();
    await expect.poll(() => linesOf('Owls'), { timeout: 60_000 }).toEqual([['Ann', 163]]);
  });

  it('takes a pasted block, and points out a game that is a score short', async () => {
    await open('scores');
    act(() => cell('Ann', 1).focus());
    await userEvent.paste('150\t160\t310\r\n\t140\r\n');
    await tap('Next week');
    expect(linesOf('Owls')).toEqual([
      ['Ann', 150, 160],
      ['Bo', null, 140],
    ]);
    await tap('Previous week');
    expect(screen.getByText('Game 1 has 1 of 2 scores.')).toBeTruthy();
  });

  it('seats a substitute from game 2, for that week only', async () => {
    await open('scores');
    await place('Bo');
    fill('Who bowls here', 'Dee');
    await userEvent.click(screen.getByLabelText('2', { selector: '[type=radio]' }));
    await tap('Save');
    await typeAt('Ann', 1, '200{Enter}210{Enter}140{Enter}{Enter}{Enter}175{Enter}');
    expect(state().weeks[0].lineups[0].lines.slice(1)).toEqual([
      { bowler: 'Bo', position: 2, games: [140] },
      { bowler: 'Dee', position: 2, games: [null, 175] },
    ]);
    await tap('Next week');
    expect(screen.queryByLabelText('Dee, game 1')).toBeNull();
  });

  it('marks an absentee, adds a newcomer and changes places by taps', async () => {
    await open('scores');
    await place('Bo');
    await tap('Absent: use the blind score');
    await place('Ann');
    fill('Who bowls here', 'Bo');
    await tap('Save');
    expect(state().weeks[0].lineups[0].lines).toEqual([
      { bowler: 'Bo', position: 1, games: ['blind', 'blind'] },
    ]);
    await place('Vacant');
    await userEvent.selectOptions(screen.getByLabelText('Who bowls here'), 'A new substitute…');
    fill('Name', 'ann');
    await tap('Save');
    expect(refusal()).toContain('There is a bowler called "Ann"');
    fill('Name', 'Eve');
    await tap('Save');
    await typeAt('Eve', 1, '99{Enter}{Enter}');
    expect(linesOf('Larks')).toEqual([['Eve', 99]]);
  });

  it('takes a forfeit, and can be cleared', async () => {
    await open('scores');
    await typeAt('Ann', 1, '200{Enter}200{Enter}150{Enter}150');
    await tap('More for Owls v Larks', 'Forfeit by Larks');
    expect(points()[0]).toEqual(['Owls', 3]);
    await tap('More for Owls v Larks', 'Clear the scores');
    expect(state().weeks[0].lineups).toEqual([]);
    expect(cell('Ann', 1).value).toBe('');
  });

  it('goes to the live sheet without its absentee, and comes back with a substitute', async () => {
    await open('scores');
    await place('Bo');
    await tap('Absent: use the blind score');
    await place('Cy');
    fill('Who bowls here', 'Dee');
    await tap('Save', 'More for Owls v Larks', 'Bowl game 1 on the live sheet');
    await screen.findByLabelText('Keypad');
    for (const key of `${'x9-'.repeat(9)}xxx9-`) fireEvent.keyDown(document.body, { key });
    // 300 + 18 and a blind of 140 + 63, against 90 + 45 and a vacancy of 120 + 90.
    await screen.findByText('Owls win by 521 to 345');
    await tap('Enter in the league');
    await screen.findByText('Game 1 is entered.');
    expect(state().weeks[0].lineups.map(({ lines }) => lines)).toEqual([
      [
        { bowler: 'Ann', position: 1, games: [300] },
        { bowler: 'Bo', position: 2, games: ['blind', 'blind'] },
      ],
      [
        { bowler: 'Dee', position: 1, games: [90] },
        { position: 2, games: ['vacant'] },
      ],
    ]);
  });

  it('keeps an order that was changed for the live sheet, and takes its corrections', async () => {
    await open('scores');
    await place('Ann');
    fill('Who bowls here', 'Bo');
    await tap('Save', 'More for Owls v Larks', 'Bowl game 1 on the live sheet');
    await screen.findByLabelText('Keypad');
    const sheet = location.hash;
    for (const key of '9-8-7-'.repeat(10)) fireEvent.keyDown(document.body, { key });
    await tap('Enter in the league');
    await screen.findByLabelText('Bo, game 1');
    location.hash = sheet;
    await screen.findByText('Enter in the league');
    await tap('Undo');
    fireEvent.keyDown(document.body, { key: '1' });
    await tap('Enter in the league');
    await screen.findByLabelText('Bo, game 1');
    expect(state().weeks[0].lineups[0].lines).toEqual([
      { bowler: 'Bo', position: 1, games: [90] },
      { bowler: 'Ann', position: 2, games: [80] },
    ]);
    expect(linesOf('Larks')[0]).toEqual(['Cy', 71]);
  });

  it('counts a blind and a vacancy in the verdict of the live sheet, and never the sheet alone', async () => {
    await open('scores');
    await place('Bo');
    await tap('Absent: use the blind score', 'More for Owls v Larks');
    await tap('Bowl game 1 on the live sheet');
    await screen.findByLabelText('Keypad');
    // Ann's 90 + 18 beats Cy's 70 + 36, but not with the blind's 203 against the vacancy's 210.
    for (const key of '9-7-'.repeat(10)) fireEvent.keyDown(document.body, { key });
    await screen.findByText('Larks win by 316 to 311');
    expect(document.body.textContent).not.toContain('Owls win');

    cleanup();
    localStorage.removeItem('games:save/bowling/season/s');
    await visit(location.hash);
    await screen.findByText(/needs their league/);
    expect(screen.getByRole('main').textContent).not.toMatch(/(Owls|Larks) win/);
  });

  it('names no winner on the live sheet while a team is a score short', async () => {
    await open('scores');
    await tap('More for Owls v Larks', 'Bowl game 1 on the live sheet', 'Game menu');
    await tap('Skip, remove or add a bowler', 'Remove Bo', 'Remove');
    for (const key of '9-7-'.repeat(10)) fireEvent.keyDown(document.body, { key });
    await screen.findByText('Enter in the league');
    await screen.findByText(/Owls have 1 of 2 scores/);
    expect(screen.getByRole('main').textContent).not.toMatch(/(Owls|Larks) win/);
  });

  it('keeps a line-up that has no scores through a reload, and for the live sheet', async () => {
    await open('scores');
    await place('Ann');
    fill('Who bowls here', 'Dee');
    await userEvent.click(screen.getByLabelText('2'));
    await tap('Save');
    await place('Cy');
    fill('Handicap this week', '25');
    await tap('Save');
    cleanup();
    await visit(location.hash);
    expect(await screen.findByLabelText('Dee, game 2')).toBeTruthy();
    expect(cell('Cy', 1).closest('tr').textContent).toContain('hcp 25');

    await tap('More for Owls v Larks', 'Bowl game 1 on the live sheet');
    await screen.findByLabelText('Keypad');
    for (const key of '9-8-7-'.repeat(10)) fireEvent.keyDown(document.body, { key });
    await tap('Enter in the league');
    await screen.findByLabelText('Dee, game 2');
    expect(linesOf('Owls')).toEqual([
      ['Ann', 90],
      ['Bo', 80],
    ]);
    expect(state().weeks[0].lineups[1].lines[0]).toMatchObject({ bowler: 'Cy', handicap: 25 });
  });

  it('prints the live sheet with its teams, and with no totals but the league’s', async () => {
    function printed() {
      fireEvent(window, new Event('beforeprint'));
      const parts = document.querySelectorAll('.bowl-printed :is(svg > title, .team, p)');
      return Array.from(parts, (part) => part.textContent);
    }
    await open('scores');
    const sheet = await bowlLive();
    // 90 + 18 and 80 + 63, against 70 + 36 and a vacancy of 120 + 90.
    await screen.findByText('Larks win by 316 to 251');
    const lineups = ['Owls: Ann and Bo.', 'Larks: Cy.'];
    expect(printed()).toEqual([
      'Owls 251 v Larks 316',
      ...lineups,
      'Larks win by 316 to 251.',
      'With the league’s handicaps, blinds and vacancies.',
    ]);

    localStorage.removeItem('games:save/bowling/season/s');
    await reopen(sheet);
    await screen.findByText(/needs their league/);
    expect(printed().slice(0, 3)).toEqual(['Owls v Larks', ...lineups]);
  });

  describe.each([
    ['a bowler is renamed', { type: 'edit-bowler', bowler: 'Ann', name: 'Anne' }, 'Owls', 'Anne'],
    [
      'a name’s case is changed',
      { type: 'edit-bowler', bowler: 'Ann', name: 'ANN' },
      'Owls',
      'ANN',
    ],
    [
      'a name gets full stops',
      { type: 'edit-bowler', bowler: 'Ann', name: 'A.N.N.' },
      'Owls',
      'A.N.N.',
    ],
    ['a bowler is merged', { type: 'merge-bowlers', bowler: 'Ann', into: 'Dee' }, 'Owls', 'Dee'],
    ['a team is renamed', { type: 'rename-team', team: 'Owls', name: 'Jays' }, 'Jays', 'Ann'],
  ])('after %s', (_, renaming, team, ann) => {
    it.each([false, true])('takes an older live sheet, entered before: %s', async (wasEntered) => {
      await open('scores');
      const sheet = await bowlLive();
      if (wasEntered) await tap('Enter in the league');
      change(renaming);
      const { bowlers } = state();
      await reopen('#/bowling/scores/1,s');
      await tap(`More for ${team} v Larks`);
      expect(screen.getByText('Open the sheet of game 1').getAttribute('href')).toBe(sheet);
      await reopen(sheet);
      await screen.findByText(/^Larks win by 316/, { selector: 'h2' });
      await tap('Enter in the league');
      expect(Object.fromEntries(linesOf(team))).toEqual({ [ann]: 90, Bo: 80 });
      expect(state().bowlers).toEqual(bowlers);
    });

    it('keeps a line-up that has no scores', async () => {
      await open('scores');
      await place('Ann');
      fill('Handicap this week', '25');
      await tap('Save');
      change(renaming);
      await reopen(location.hash);
      await screen.findByLabelText(team);
      expect(cell(ann, 1).closest('tr').textContent).toContain('hcp 25');
    });
  });

  it.each(['Dee', 'Eve'])('counts a game once that turns out to be %s’s', async (bowler) => {
    await open('scores');
    const sheet = await bowlLive();
    await tap('Enter in the league');
    await reopen(sheet);
    await tap('Game menu', 'Edit bowlers');
    fill('Name of bowler 1', bowler);
    await tap('Save', 'Enter in the league');
    expect(state().weeks[0].lineups[0].lines).toEqual([
      { bowler, position: 1, games: [90] },
      { bowler: 'Bo', position: 2, games: [80] },
    ]);
  });

  describe('a live sheet that is entered again', () => {
    async function enteredSheet() {
      await open('scores');
      const sheet = await bowlLive();
      await tap('Enter in the league');
      return sheet;
    }

    /** Changes the stored sheet, as its page would, and enters it. */
    async function enterWith(sheet, seats, firstBall = 9) {
      const save = readable(format, listSaves('bowling', format.route)[0].stored);
      cleanup();
      storeSave(format, {
        ...save,
        setup: {
          ...save.setup,
          seats: save.setup.seats.map((one, i) => ({ ...one, ...seats[i] })),
        },
        actions: save.actions.with(0, { ...save.actions[0], result: firstBall }),
      });
      await visit(sheet);
      await tap('Enter in the league');
    }

    const owls = () => Object.fromEntries(linesOf('Owls'));

    it('replaces a name and its score together, time after time', async () => {
      const sheet = await enteredSheet();
      await enterWith(sheet, [{ name: 'Dee' }], 5);
      expect(owls()).toEqual({ Dee: 86, Bo: 80 });
      await enterWith(sheet, [{ name: 'Eve' }, { name: 'Flo' }], 6);
      expect(owls()).toEqual({ Eve: 87, Flo: 80 });
      expect(linesOf('Larks')).toEqual([
        ['Cy', 70],
        [undefined, 'vacant'],
      ]);
    });

    it('replaces the entry that stands after an Undo', async () => {
      const sheet = await enteredSheet();
      await enterWith(sheet, [{ name: 'Dee' }], 5);
      await tap('Undo');
      await enterWith(sheet, [{ name: 'Eve' }], 6);
      expect(owls()).toEqual({ Eve: 87, Bo: 80 });
    });

    it('moves a score with its bowler to the other team’s vacant place', async () => {
      const sheet = await enteredSheet();
      await enterWith(sheet, [{}, { team: 'Larks' }]);
      expect(owls()).toEqual({ Ann: 90 });
      expect(Object.fromEntries(linesOf('Larks'))).toEqual({ Cy: 70, Bo: 80 });
    });

    it('lets two bowlers change teams', async () => {
      const sheet = await enteredSheet();
      await enterWith(sheet, [{}, { team: 'Larks' }, { team: 'Owls' }]);
      expect(owls()).toEqual({ Ann: 90, Cy: 70 });
      expect(linesOf('Larks')).toEqual([
        ['Bo', 80],
        [undefined, 'vacant'],
      ]);
    });

    it('takes out no score that has been typed since', async () => {
      const sheet = await enteredSheet();
      await screen.findByLabelText('Ann, game 1');
      await typeAt('Ann', 1, '150{Enter}160');
      await enterWith(sheet, [{ name: 'Dee' }], 5);
      expect(linesOf('Owls')).toContainEqual(['Ann', 150, 160]);
    });

    const forgetSources = () =>
      storeSave(seasonFormat, {
        ...stored(),
        actions: stored().actions.map((action) => ({ ...action, source: undefined })),
      });

    it('knows its entry in a season that does not name the sheet', async () => {
      const sheet = await enteredSheet();
      act(forgetSources);
      await enterWith(sheet, [{ name: 'Dee' }], 5);
      expect(owls()).toEqual({ Dee: 86, Bo: 80 });
    });

    it.each([true, false])('leaves another sheet’s scores, named: %s', async (isNamed) => {
      await open('scores');
      await tap('More for Owls v Larks', 'Bowl game 1 on the live sheet', 'Game menu');
      await tap('Skip, remove or add a bowler', 'Remove Bo', 'Remove');
      for (const key of '9-7-'.repeat(10)) fireEvent.keyDown(document.body, { key });
      await tap('Enter in the league');
      if (!isNamed) act(forgetSources);
      localStorage.removeItem(`games:${listSaves('bowling', format.route)[0].key}`);
      await reopen(location.hash);
      await bowlLive('8-');
      await tap('Enter in the league');
      expect(owls()).toEqual({ Ann: 90, Bo: 80 });
    });
  });

  it('keeps a score that was typed beside the same one from the live sheet', async () => {
    await open('scores');
    await typeAt('Ann', 1, '90');
    await bowlLive('9-7-');
    await tap('Game menu', 'Edit bowlers');
    fill('Name of bowler 1', 'Dee');
    await tap('Save', 'Enter in the league');
    expect(linesOf('Owls')).toEqual([
      ['Ann', 90],
      ['Dee', 90],
    ]);
  });

  it('takes a live sheet that has come back from another device as a copy', async () => {
    await open('scores');
    await bowlLive();
    const sheet = readable(format, listSaves('bowling', 'game')[0].stored);
    const last = { ...sheet.actions.at(-1), result: 1 };
    cleanup();
    const { id } = receive(format, { ...sheet, actions: sheet.actions.with(-1, last) });
    await visit('#/bowling/scores/s');
    expect(await screen.findAllByText('Game 1 is on a live sheet')).toHaveLength(2);
    await reopen(`#/bowling/game/${id}`);
    await tap('Enter in the league');
    expect(linesOf('Larks')[0]).toEqual(['Cy', 71]);
  });

  it.each([
    ['Bo', [['Bo', 'blind']]],
    ['Dee', [['Dee', null, 'blind']]],
  ])('gives %s, who shares a place, no blind in the other’s game', async (bowler, lines) => {
    await open('scores');
    await place('Bo');
    fill('Who bowls here', 'Dee');
    await userEvent.click(screen.getByLabelText('2', { selector: '[type=radio]' }));
    await tap('Save');
    await place(bowler);
    await tap('Absent: use the blind score');
    expect(linesOf('Owls')).toEqual(lines);
  });

  it('gives a late arrival a blind only for the game that was missed', async () => {
    await open('scores');
    await typeAt('Bo', 2, '140');
    await place('Bo');
    await tap('Absent: use the blind score');
    expect(linesOf('Owls')).toEqual([['Bo', 'blind', 140]]);
  });

  it('takes a handicap that overrules the average’s, until it is emptied', async () => {
    await open('scores');
    await typeAt('Ann', 1, '200');
    for (const [typed, shown] of [
      ['25', 'hcp 25'],
      ['', 'hcp 18'],
    ]) {
      await place('Ann');
      fill('Handicap this week', typed);
      await tap('Save');
      expect(cell('Ann', 1).closest('tr').textContent).toContain(shown);
      expect(state().weeks[0].lineups[0].lines[0].handicap).toBe(Number(typed) || undefined);
    }
  });

  it('fixes the pairs of a position round with its first scores', async () => {
    const weeks = makeSchedule({ teams: ['Owls', 'Larks'], weeks: 1, positionRounds: [1] });
    await open('scores', { weeks });
    await typeAt('Ann', 1, '200{Enter}{Enter}{Enter}{Enter}');
    expect(state().weeks[0].matches).toHaveLength(1);
    await tap('Undo');
    expect(state().weeks[0].matches).toEqual([]);
  });
});

it('calls a season a league when it is to be deleted', async () => {
  await open('scores', { name: 'Pairs' });
  location.hash = '#/bowling/leagues';
  await tap('Delete Pairs');
  expect(screen.getByText('Delete this league?')).toBeTruthy();
  await tap('Delete');
  expect(listSaves()).toEqual([]);
});

it('deletes a league’s line-ups with it, and no other league’s', async () => {
  localStorage.setItem('games:setting/bowling/lineups/s2', '[]');
  await open('scores', { name: 'Pairs' });
  await place('Ann');
  fill('Handicap this week', '25');
  await tap('Save');
  const lineups = () => Object.keys(localStorage).filter((key) => key.includes('lineups'));
  expect(lineups()).toHaveLength(2);
  location.hash = '#/bowling/leagues';
  await tap('Delete Pairs', 'Delete');
  expect(lineups()).toEqual(['games:setting/bowling/lineups/s2']);
});

it('makes a league, its roster and its schedule from nothing', async () => {
  await visit('#/bowling/leagues');
  await screen.findByText('New league');
  fill('Name of the league', 'Trios');
  fill('Points a game', '2');
  fill('An absent bowler scores', 'score');
  fill('Blind score', '135');
  fill('Standings start afresh after weeks', 'half');
  await tap('Create the league');
  expect(refusal()).toContain('“half” is not the number of a week');
  fill('Standings start afresh after weeks', '2');
  await tap('Create the league');
  await userEvent.type(await screen.findByLabelText('New team'), 'Owls{Enter}');
  await userEvent.keyboard('Ann{Tab}165{Enter}Bo{Enter}');
  const dialog = await chooseFile('Import a roster', 'Team,Name,Avg\nLarks,Cy,140\nOwls,Ann,170');
  expect(dialog.textContent).toContain('Ann: Owls, average 170 (was Owls, average 165)');
  await tap('Import');
  await follow('Make the schedule');
  await screen.findByLabelText('Weeks');
  fill('Weeks', '3');
  fill('First night', '2026-12-15');
  await userEvent.click(screen.getByLabelText(/22 Dec 2026/));
  await tap('Make the schedule');
  expect(state()).toMatchObject({
    name: 'Trios',
    rules: { points: { game: 2 }, blind: { score: 135 }, splitAfter: [2] },
    bowlers: [{ name: 'Ann', entering: { average: 170 } }, { name: 'Bo' }, { team: 'Larks' }],
    weeks: [{ date: '2026-12-15' }, { date: '2026-12-29' }, { date: '2027-01-05' }],
  });

  // A new schedule starts from the holidays of the old.
  await tap('New schedule');
  fill('Weeks', '2');
  await tap('Make the schedule');
  expect(state().weeks.map(({ date }) => date)).toEqual(['2026-12-15', '2026-12-29']);
});

it.each([
  ['the first week is a day later', 1, '2026-09-02'],
  ['a week is a day earlier', 2, '2026-09-07'],
  ['the week before a holiday is a day later', 3, '2026-09-16'],
  ['the week after a holiday is a day earlier', 4, '2026-09-28'],
  ['a week is put off until after the last', 2, '2026-10-20'],
  ['the first week has no date', 1, null],
  ['a later week has no date', 5, null],
])('keeps the usual nights in a new schedule when %s', async (_, week, date) => {
  const options = { teams: ['Owls', 'Larks'], weeks: 6, start: '2026-09-01', skip: ['2026-09-22'] };
  await open('schedule', { weeks: makeSchedule(options) });
  change({ type: 'edit-week', week, date });
  await tap('New schedule', 'Make the schedule');
  expect(state().weeks.map(({ date }) => date)).toEqual(
    ['09-01', '09-08', '09-15', '09-29', '10-06', '10-13'].map((day) => `2026-${day}`),
  );
});

it('renames, merges and removes on the roster', async () => {
  await open('roster');
  await tap('Edit Larks');
  fill('Name', 'Wrens');
  await tap('Save');
  await place('Dee');
  fill('Team', 'Wrens');
  fill('Entering average', '');
  await tap('Save');
  await place('Bo');
  fill('The same person as', 'Ann');
  await tap('Merge');
  await place('Cy');
  await tap('Remove');
  expect(state().bowlers).toEqual([
    expect.objectContaining({ name: 'Ann', formerNames: ['Bo'] }),
    { name: 'Dee', team: 'Wrens' },
  ]);
});

it('adds a week and pairs it, but never a team with itself', async () => {
  await open('schedule');
  await tap('Add a week', 'Add a match');
  fill('Name', 'Finals');
  fill('Second team of match 1', 'Owls');
  await tap('Save');
  expect(refusal()).toContain('two matches at once');
  fill('First team of match 1', 'Larks');
  await tap('Save');
  expect(state().weeks[3]).toMatchObject({
    label: 'Finals',
    matches: [{ teams: ['Larks', 'Owls'] }],
  });
});

it('changes the rules only when one differs', async () => {
  await open('rules');
  await tap('Save the rules');
  expect(stored().actions).toEqual([]);
  await userEvent.click(screen.getByLabelText('With handicaps'));
  await tap('Save the rules');
  expect(state().rules).toMatchObject({ handicap: null, teamSize: 2 });
});

it('makes a season of the one that is chosen in a file, with that file’s line-up', async () => {
  await open('season', { teams: [], bowlers: [], weeks: [], rules: { handicap: null } });
  const rows = ['2025,1,Owls,Ann,100', '2026,1,Owls,Ann,200', '2026,1,Larks,Cy,150'];
  const dialog = await chooseFile(
    'Import scores',
    `Season,Week,Team,Bowler,Score\n${rows.join('\n')}`,
  );
  expect(dialog.textContent).toContain('There are 2 seasons here');
  fill('Season to import', '2026');
  expect(dialog.textContent).toContain('Teams of 1 bowl 1 game, as in the file.');
  await tap('Import');
  expect(points()).toEqual([
    ['Owls', 2],
    ['Larks', 0],
  ]);
  await follow('Weekly sheet');
  const paper = await screen.findByLabelText('Weekly sheet');
  expect(paper.shadowRoot.querySelector('body').textContent).toContain('Week 1 of 1');
});

it('puts an undated file into the week that is chosen, and links the match that is left', async () => {
  await open('scores');
  await chooseFile('Import scores', 'Bowler,Game1,Game2\nAnn,150,160\nBo,120,130');
  fill('Into week', 2);
  await tap('Import');
  expect(linesOf('Owls', 2)[0]).toEqual(['Ann', 150, 160]);
  await follow('Standings');
  await follow('Week 2: Owls v Larks');
  expect((await screen.findByLabelText('Bo, game 2')).value).toBe('130');
});

it('is in a backup', async () => {
  await open('season');
  const [season, backup] = [stored(), formatBackup()];
  localStorage.clear();
  await act(() => restoreBackup(catalog, backup));
  expect(stored()).toEqual(season);
});
