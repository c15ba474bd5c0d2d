// Declares `games bowling stats`, `standings` and `schedule`.
import { limits } from '@games/bowling';
import type { Rename } from '@games/bowling/league';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, jsonOption, wholeNumber } from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import type {
  FileOptions,
  Forfeit,
  ScheduleOptions,
  StandingsOptions,
  StatsOptions,
} from './league-options.js';
import { commaList, csvOption, variantOption } from './options.js';

const week = wholeNumber(1, limits.seasonWeeks);

function addRole(text: string, roles: FileOptions['column'] = {}): FileOptions['column'] {
  const [, title, role] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  if (title === undefined)
    throw new InvalidArgumentError('Give TITLE=ROLE, such as Spieler=bowler or Total=ignore.');
  return { ...roles, [title]: /^\s*(?:ignored?)?\s*$/i.test(role!) ? null : role! };
}

function addForfeit(text: string, forfeits: readonly Forfeit[] = []): Forfeit[] {
  const [, number, team] = /^(\d+)=(.+)$/s.exec(text) ?? [];
  if (team === undefined) throw new InvalidArgumentError('Give WEEK=TEAM, such as 5=Larks.');
  return [...forfeits, { week: week(number!), team }];
}

function addRename(text: string, renames: readonly Rename[] = []): Rename[] {
  const [from, to, more] = text.split('=').map((name) => name.trim());
  if (!from || !to || more !== undefined)
    throw new InvalidArgumentError('Give OLD=NEW, such as Anne=Ann.');
  return [...renames, { from, to }];
}

function withTableOptions(command: Command): Command {
  return command
    .option(
      '--sheet <name>',
      "a workbook's sheet, by name or number; may be repeated",
      (name, names?: string[]) => [...(names ?? []), name],
    )
    .option(
      '--column <title=role>',
      'say what a column is for, or to ignore it; may be repeated',
      addRole,
    );
}

function withFileOptions(command: Command): Command {
  return withTableOptions(command)
    .option('--season <name>', 'take only this season of a file that has several')
    .option('--league <name>', 'take only this league of a file that has several')
    .option('--rename <old=new>', 'two names are one bowler; may be repeated', addRename)
    .addOption(new Option('--all-sheets', 'read every sheet that has scores').conflicts('sheet'))
    .addOption(
      new Option('--show-columns', 'only show what each column is taken for').conflicts('csv'),
    )
    .addOption(
      new Option('--dates <order>', 'how to read 5/1/2026').choices(['month-first', 'day-first']),
    )
    .addOption(variantOption());
}

function withSeasonOptions(command: Command): Command {
  return command
    .option('--rules <file>', "JSON with the league's rules, where they are not the usual ones")
    .option('--roster <file>', 'CSV or .xlsx with Team, Bowler and Average')
    .option('--name <text>', "the league's name")
    .option('--save <file>', 'keep the season in this file, which the web app opens too');
}

function addStats(bowling: Command, terminal: Terminal): void {
  const stats = bowling
    .command('stats')
    .description("print a table of averages, and each bowler's figures")
    .argument('<file...>', 'CSV, .xlsx, saved games or a stored season; - is stdin')
    .option('--through <night>', 'stop after this week or date')
    .option('--bowler <name>', 'show one bowler, night by night')
    .option('--basis <pins>', 'the average with no handicap', wholeNumber(0, limits.handicap), 220)
    .option(
      '--percent <number>',
      'the share of the gap that a handicap fills',
      wholeNumber(0, 100),
      90,
    )
    .option('--min-games <count>', 'the games needed for a rank', wholeNumber(0))
    .option(
      '--team-size <count>',
      'the places in a line-up, if the scores do not show it',
      wholeNumber(1, limits.seriesGames),
    );
  withFileOptions(stats)
    .addOption(jsonOption())
    .addOption(csvOption('the table').conflicts('bowler'))
    .addHelpText(
      'after',
      '\nColumns: Bowler, Team, Date or Week, and the games as Score, as Game1, Game2, …,\n' +
        'as Notation, or as a column for each frame (Frame 1) or ball (Frame1Ball1).\n' +
        examples(
          'games bowling stats season.csv',
          'games bowling stats season.csv --through 2026-01-12 --basis 200 --percent 80',
          'games bowling stats week*.csv --min-games 9 --csv > averages.csv',
          'games bowling stats liga.xlsx --column Spieler=bowler --column Holz=score',
        ),
    )
    .action(async (files: string[], options: StatsOptions) => {
      const { statsCommand } = await import('./stats.js');
      await statsCommand(files, options, terminal);
    });
}

function addStandings(bowling: Command, terminal: Terminal): void {
  const standings = bowling
    .command('standings')
    .description("print a league's standings by points, or its weekly sheet")
    .argument('<file...>', 'CSV, .xlsx or a stored season; - is stdin')
    .option('--through <week>', 'stop after this week', wholeNumber(0, limits.seasonWeeks))
    .option('--week <week>', 'the week of the rows that name none', week)
    .option('--forfeit <week=team>', 'a team forfeits that week; may be repeated', addForfeit)
    .option('--withdraw-forfeit <week=team>', 'take a forfeit back; may be repeated', addForfeit);
  withFileOptions(withSeasonOptions(standings))
    .addOption(jsonOption())
    .addOption(csvOption('the standings'))
    .addOption(
      new Option('--html', 'print the weekly sheet as one page').conflicts(['json', 'csv']),
    )
    .addHelpText(
      'after',
      '\nColumns: as for stats, and Opponent or Lane to say who met whom.\n' +
        'Rules: {"handicap": {"basis": 220, "percent": 90}, "points": {"game": 1, "series": 1}}\n' +
        examples(
          'games bowling standings scores.csv --rules rules.json',
          'games bowling standings season.json week5.csv --save season.json',
          'games bowling standings season.json --html > sheet.html',
        ),
    )
    .action(async (files: string[], options: StandingsOptions) => {
      const { standingsCommand } = await import('./standings.js');
      await standingsCommand(files, options, terminal);
    });
}

function addSchedule(bowling: Command, terminal: Terminal): void {
  const schedule = bowling
    .command('schedule')
    .description('make a fair schedule with lanes, or print that of a stored season')
    .argument('[team...]', "the teams' names, or how many there are, or a stored season")
    .option('--weeks <count>', 'how many weeks (default: until all have met)', week)
    .option(
      '--position-rounds <weeks>',
      'weeks in which first meets second, such as 16,32',
      (text) => commaList(text).map((item) => week(item)),
    )
    .option(
      '--first-lane <lane>',
      'the first of the lanes (default: 1)',
      wholeNumber(1, limits.lanes),
    )
    .option('--start <date>', 'the date of week 1, such as 2026-09-08')
    .option('--skip <dates>', 'dates with no bowling, such as 2026-12-22,2026-12-29', commaList);
  withTableOptions(withSeasonOptions(schedule))
    .addOption(jsonOption())
    .addOption(csvOption('the schedule'))
    .addHelpText(
      'after',
      examples(
        'games bowling schedule 12 --weeks 32 --position-rounds 16,32',
        'games bowling schedule Owls Larks Wrens Jays --start 2026-09-08',
        'games bowling schedule --roster roster.csv --weeks 32 --save season.json',
      ),
    )
    .action(async (teams: string[], options: ScheduleOptions) => {
      const { scheduleCommand } = await import('./schedule.js');
      await scheduleCommand(teams, options, terminal);
    });
}

export function addLeagueCommands(bowling: Command, terminal: Terminal): void {
  addStats(bowling, terminal);
  addStandings(bowling, terminal);
  addSchedule(bowling, terminal);
}
