import { limits } from '@games/battleship';
import { levels } from '@games/battleship/ai';
import { Option, type Command } from 'commander';
import {
  examples,
  jsonOption,
  playCommand,
  seedOption,
  wholeNumber,
  workersOption,
} from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import type { BattleOptions } from './play.js';
import { withRuleOptions } from './rule-options.js';
import type { SimulateOptions } from './simulate.js';
import type { SolveOptions } from './solve.js';

const MAX_GAMES = 1_000_000;

function levelOption(description: string): Option {
  return new Option('--level <level>', description).choices(levels);
}

/** Declares `games battleship …`. */
export function addBattleshipCommands(program: Command, terminal: Terminal): void {
  const battleship = program
    .command('battleship')
    .description('play Battleship, get advice, measure shooters')
    .addHelpText(
      'after',
      examples('games battleship play', 'games battleship solve E5 miss A1 hit'),
    );

  withRuleOptions(
    playCommand(battleship)
      .description('play against the computer or a friend')
      .addOption(levelOption("the computer's level (default: expert)").conflicts('resume'))
      .addOption(new Option('--name <name>', 'your name').conflicts('resume'))
      .addOption(
        new Option('--friend <name>', 'play a person at this keyboard').conflicts([
          'level',
          'resume',
        ]),
      )
      .addOption(new Option('--random', 'have your ships placed for you').conflicts('resume'))
      .addOption(seedOption().conflicts('resume')),
  )
    .addHelpText(
      'after',
      examples(
        'games battleship play --preset salvo --level hunter --random',
        'games battleship play --name Ann --friend Bo',
        'games battleship play --resume',
      ),
    )
    .action(async (options: BattleOptions) => (await import('./play.js')).play(options, terminal));

  withRuleOptions(
    battleship
      .command('solve')
      .description('advise on a game played elsewhere, with a heat map')
      .argument('[shots...]', 'the shots so far, or - for stdin; without any, it asks one by one')
      .option('--ask', 'go on asking after the shots given')
      .addOption(levelOption('who advises').default('expert'))
      .option('--salvo <count>', 'cells to advise (default: what the rules allow)', wholeNumber(1))
      .option(
        '--work <amount>',
        'the budget for counting layouts; more gives surer odds (default: 10000000)',
        wholeNumber(1, limits.oddsWork),
      )
      .option('--svg <file>', 'also draw the heat map there; - is stdout')
      .addOption(seedOption())
      .addOption(jsonOption()),
  )
    .addHelpText(
      'after',
      examples(
        'games battleship solve',
        'games battleship solve E5 miss A1 hit B1 sunk destroyer',
        'games battleship solve --preset seaBattle c3=h c4=s --svg odds.svg',
      ),
    )
    .action(async (shots: string[], options: SolveOptions) =>
      (await import('./solve.js')).solve(shots, options, terminal),
    );

  withRuleOptions(
    battleship
      .command('simulate')
      .description('count the shots that a shooter needs, over many seeded games')
      .addOption(levelOption('who shoots').default('expert'))
      .option('--games <count>', 'fleets to sink', wholeNumber(1, MAX_GAMES), 200)
      .addOption(
        new Option('--fleets <kind>', 'uniformly random, or hidden as the expert hides its own')
          .choices(['uniform', 'hidden'])
          .default('uniform'),
      )
      .addOption(seedOption())
      .addOption(workersOption())
      .addOption(jsonOption()),
  )
    .addHelpText(
      'after',
      examples(
        'games battleship simulate --level hunter --games 10000',
        'games battleship simulate --level likeliest --fleets hidden --seed 1 --json',
      ),
    )
    .action(async (options: SimulateOptions) =>
      (await import('./simulate.js')).simulate(options, terminal),
    );

  battleship
    .command('track')
    .description('keep one board: place ships, then answer attacks with hit or miss')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'games battleship track',
        "printf '%s\\n' y a 1 2 e n a1 b1 | games battleship track",
      ),
    )
    .action(async (options: { json?: boolean }) =>
      (await import('./track.js')).track(options, terminal),
    );
}
