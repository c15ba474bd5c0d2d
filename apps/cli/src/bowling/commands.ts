import { Command, Option, type ParseOptionsResult } from 'commander';
import { examples, jsonOption, playCommand } from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import { addLeagueCommands } from './league-commands.js';
import type { BowlingPlayOptions } from './new-game.js';
import { commaList, csvOption, variantOption } from './options.js';
import type { ScoreOptions } from './score.js';

/** A dash before something that starts no option's name: `-8`, `--`, `-F`, `-/ X`. */
const STARTS_WITH_MISS = /^-(?:--|-?[^a-z-]|-?[xfg](?![a-eh-rt-wyz])|-$)/i;

/** A command whose arguments may start with a miss, and so look like options. */
class GameCommand extends Command {
  override parseOptions(words: string[]): ParseOptionsResult {
    return super.parseOptions(
      words.map((word) => (STARTS_WITH_MISS.test(word) ? ` ${word}` : word)),
    );
  }
}

const forwardOption = () =>
  new Option('--forward', 'show the forward count beside the official one');

function addScore(bowling: Command, terminal: Terminal): void {
  const score = new GameCommand('score')
    .copyInheritedSettings(bowling)
    .description('draw the card of a game, or of every game in a file')
    .argument('[game...]', 'marks or pin counts; all the arguments are one game')
    .option('--file <file...>', 'CSV, or one game on each line; - is stdin')
    .addOption(variantOption())
    .addOption(forwardOption())
    .addOption(jsonOption())
    .addOption(csvOption('the games'))
    .addOption(new Option('--svg', 'print a score sheet as SVG').conflicts(['json', 'csv']))
    .option('--title <text>', 'the heading of the SVG sheet')
    .addHelpText(
      'after',
      '\nMarks: X strike, / spare, - miss, F foul, (8) split, 8{7-10} with the pins left.\n' +
        examples(
          'games bowling score X 7/ 9-',
          'games bowling score 10 7 3 9 0 --forward',
          'games bowling score --variant five-pin "15, 13 2, 5 3 5"',
          'games bowling score --file night.csv --svg > night.svg',
        ),
    )
    .action(async (words: string[], options: ScoreOptions) => {
      const { scoreCommand } = await import('./score.js');
      await scoreCommand(words, options, terminal);
    });
  bowling.addCommand(score);
}

function addPlay(bowling: Command, terminal: Terminal): void {
  playCommand(bowling)
    .description('keep score at the lane, ball by ball')
    .argument('[name...]', 'the bowlers, in order')
    .addOption(variantOption().conflicts('resume'))
    .addOption(
      new Option('--handicaps <list>', "each bowler's handicap, such as 12,0")
        .argParser(commaList)
        .conflicts('resume'),
    )
    .addOption(
      new Option('--teams <list>', "each bowler's team, such as Owls,Larks")
        .argParser(commaList)
        .conflicts('resume'),
    )
    .addOption(forwardOption())
    .addHelpText(
      'after',
      examples(
        'games bowling play Ann Bo',
        'games bowling play Ann Bo --variant candlepin --handicaps 12,0',
        'games bowling play --resume',
      ),
    )
    .action(async (names: string[], options: BowlingPlayOptions) => {
      const { playBowling } = await import('./play.js');
      await playBowling(names, options, terminal);
    });
}

/** Declares `games bowling …`. */
export function addBowlingCommands(program: Command, terminal: Terminal): void {
  const bowling = program
    .command('bowling')
    .description('score games, run a league, keep score at the lane')
    .addHelpText(
      'after',
      examples(
        'games bowling score X 7/ 9-',
        'games bowling stats season.csv',
        'games bowling standings season.csv',
        'games bowling play Ann Bo',
      ),
    );
  addScore(bowling, terminal);
  addLeagueCommands(bowling, terminal);
  addPlay(bowling, terminal);
}
