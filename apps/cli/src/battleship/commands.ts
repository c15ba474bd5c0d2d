import { limits } from '@games/battleship';
import { levels } from '@games/battleship/ai';
import { Option, type Command } from 'commander';
import type { Terms } from '../arena/arena-game.js';
import { addArenaCommands, graceOption } from '../arena/commands.js';
import {
  examples,
  jsonOption,
  playCommand,
  seedOption,
  wholeNumber,
  workersOption,
} from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import type { BotOptions } from './bot.js';
import type { BattleOptions } from './play.js';
import { rulesOf, withRuleOptions, type RuleOptions } from './rule-options.js';
import type { SimulateOptions } from './simulate.js';
import type { SolveOptions } from './solve.js';

const MAX_GAMES = 1_000_000;
const LONGEST_TURN_MS = 86_400_000;

function levelOption(description: string): Option {
  return new Option('--level <level>', description).choices(levels);
}

function timeOption(description = 'milliseconds to think about a turn'): Option {
  return new Option('--time <ms>', description).argParser(wholeNumber(1, LONGEST_TURN_MS));
}

function workOption(description = 'a repeatable budget, in place of --time'): Option {
  return new Option('--work <amount>', description).argParser(wholeNumber(1, limits.oddsWork));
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
      .description('play against the computer, a program or a friend')
      .argument('[opponent]', `any player of a match: ${levels.join(', ')} or "run:COMMAND"`)
      .addOption(levelOption("the computer's level (default: expert)").conflicts('resume'))
      .addOption(
        new Option(
          '--name <name>',
          'your name, by which the computer remembers your habits',
        ).conflicts('resume'),
      )
      .addOption(
        new Option('--friend <name>', 'play a person at this keyboard').conflicts([
          'level',
          'resume',
        ]),
      )
      .addOption(new Option('--random', 'have your ships placed for you').conflicts('resume'))
      .option('--no-habits', 'have the computer expect every layout alike, and remember nobody')
      .addOption(graceOption(10_000))
      .addOption(seedOption().conflicts('resume')),
  )
    .addHelpText(
      'after',
      examples(
        'games battleship play --preset salvo --level hunter --random',
        'games battleship play --name Ann --friend Bo',
        'games battleship play "run:python3 shooter.py"',
        'games battleship play --resume',
      ),
    )
    .action(async (opponent: string | undefined, options: BattleOptions) =>
      (await import('./play.js')).play(opponent, options, terminal),
    );

  withRuleOptions(
    battleship
      .command('solve')
      .description('advise on a game played elsewhere, with a heat map')
      .argument('[shots...]', 'the shots so far, or - for stdin; without any, it asks one by one')
      .option('--ask', 'go on asking after the shots given')
      .addOption(levelOption('who advises').default('expert'))
      .option('--opponent <name>', "whose fleet it is, to go by that person's earlier games")
      .option('--habits', "go by people's habits (default: for the expert, without --json)")
      .option('--no-habits', 'count every layout as equally likely')
      .option('--salvo <count>', 'cells to advise (default: what the rules allow)', wholeNumber(1))
      .addOption(workOption('the budget for counting layouts; more gives surer odds'))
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
      .argument('[shooter]', `${levels.join(', ')} or "run:COMMAND" (default: expert)`)
      .addOption(levelOption('the same as naming that shooter'))
      .option('--games <count>', 'fleets to sink', wholeNumber(1, MAX_GAMES), 200)
      .addOption(
        new Option('--fleets <kind>', 'uniformly random, or hidden as the expert hides its own')
          .choices(['uniform', 'hidden'])
          .default('uniform'),
      )
      .addOption(timeOption("a program's milliseconds for a turn").default(100))
      .addOption(graceOption(1000))
      .addOption(seedOption())
      .addOption(workersOption())
      .addOption(jsonOption()),
  )
    .addHelpText(
      'after',
      examples(
        'games battleship simulate --level hunter --games 10000',
        'games battleship simulate --level likeliest --fleets hidden --seed 1 --json',
        'games battleship simulate "run:python3 shooter.py" --preset salvo',
      ),
    )
    .action(async (shooter: string | undefined, options: SimulateOptions) =>
      (await import('./simulate.js')).simulate(shooter, options, terminal),
    );

  addArenaCommands<RuleOptions & Terms>(
    battleship,
    {
      builtIns: levels.join(', '),
      addOptions: (command) =>
        withRuleOptions(command).addOption(timeOption().default(100)).addOption(workOption()),
      examples: {
        match: [
          'games battleship match expert hunter --games 100',
          'games battleship match "run:python3 shooter.py" hunter --fleet 4x1,3x2 --no-touching',
        ],
        tournament: [
          'games battleship tournament "Ann=run:python3 shooter.py" random hunter expert',
        ],
      },
      async load(options) {
        const { time, work, grace } = options;
        const terms = { rules: rulesOf(options), time, work, grace };
        return { game: (await import('./arena.js')).battleshipArena, terms };
      },
    },
    terminal,
  );

  battleship
    .command('bot')
    .description('be a player that speaks the protocol on stdin and stdout')
    .addOption(levelOption('how well it plays').default('expert'))
    .option('--learn', "aim by the habits that the opponent's earlier fleets show")
    .addOption(timeOption().env('BATTLESHIP_TIME_MS'))
    .addOption(workOption())
    .addHelpText(
      'after',
      examples('games battleship match "run:games battleship bot --level hunter" random'),
    )
    .action(async (options: BotOptions) => (await import('./bot.js')).bot(options, terminal));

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
