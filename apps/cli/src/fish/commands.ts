import { limits, presets } from '@games/fish';
import { levels } from '@games/fish/ai';
import { Option, type Command } from 'commander';
import { addArenaCommands, graceOption } from '../arena/commands.js';
import { examples, jsonOption, playCommand, seedOption, wholeNumber } from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import type { AnalyzeOptions } from './analyze.js';
import type { FishTerms } from './arena.js';
import type { BotOptions } from './bot.js';
import type { HarnessName } from './harnesses.js';
import type { PerftOptions } from './perft.js';
import type { FishPlayOptions } from './play.js';
import type { RenderOptions } from './render.js';
import { addTcpCommands } from './tcp/commands.js';

const HARNESSES: readonly [name: HarnessName, purpose: string, input: string][] = [
  ['xboard', 'count the tiles that one move can reach', '{"position":[0,0],"board":[[1],[2],[3]]}'],
  [
    'xstate',
    'step the first penguin of a State',
    '{"players":[{"color":"red","score":0,"places":[[0,0]]}],"board":[[1],[2]]}',
  ],
  ['xtree', 'find a reply next to a move', ''],
  ['xstrategy', "choose a move by the course's strategy", ''],
  [
    'xref',
    'referee a game and name its winners',
    '{"row":4,"column":3,"fish":2,"players":[["Ada",1],["Bo",2]]}',
  ],
];

const rulesOption = () =>
  new Option('--rules <name>', 'the rule set').choices(Object.keys(presets));

const boardOption = () =>
  new Option('--board <size|file>', 'rows x columns such as 9x5, or a file (default: 15x4)');

const timeOption = () =>
  new Option('--time <ms>', 'milliseconds to think about a move').argParser(
    wholeNumber(1, limits.timeMs),
  );

const workOption = () =>
  new Option('--work <positions>', 'a repeatable budget, in place of --time').argParser(
    wholeNumber(1, limits.work),
  );

/** A command that reads a position. */
function positionCommand(fish: Command, name: string, phase?: 'detect'): Command {
  return fish
    .command(name)
    .argument('[file]', "the course's State JSON or a saved game; - is stdin", '-')
    .addOption(rulesOption().default('course'))
    .addOption(
      new Option('--phase <phase>', 'the phase of a State, which does not say it')
        .choices(['placing', 'moving', 'detect'])
        .default(phase),
    );
}

/** Declares `games fish …`. */
export function addFishCommands(program: Command, terminal: Terminal): void {
  const fish = program
    .command('fish')
    .description('play Fish, study positions, and test bots')
    .addHelpText(
      'after',
      examples('games fish play Ada medium', 'games fish match expert "run:python3 player.py"'),
    );

  playCommand(fish)
    .description('play a game between two to four people and bots')
    .argument(
      '[seats...]',
      `a person's name, or any player of a match: ${levels.join(', ')}, course:DEPTH or "run:COMMAND"`,
    )
    .addOption(rulesOption().conflicts('resume'))
    .addOption(boardOption().conflicts('resume'))
    .addOption(
      new Option('--position <file>', "start from the course's State JSON").conflicts([
        'resume',
        'board',
      ]),
    )
    .addOption(timeOption())
    .addOption(workOption())
    .addOption(graceOption(10_000))
    .addOption(seedOption())
    .addHelpText(
      'after',
      examples(
        'games fish play Ada hard --rules boxed',
        'games fish play Ada Bo easy --board 9x4',
        'games fish play Ada "run:python3 player.py"',
        'games fish play --resume',
      ),
    )
    .action(async (seats: string[], options: FishPlayOptions) => {
      const { play } = await import('./play.js');
      await play(seats, options, terminal);
    });

  positionCommand(fish, 'render', 'detect')
    .description('draw a position in the terminal or as SVG')
    .option('--svg <file>', 'write SVG; - is stdout')
    .option('--dark', 'draw the SVG on a dark sea')
    .addHelpText(
      'after',
      examples('games fish render state.json', 'games fish render state.json --svg state.svg'),
    )
    .action(async (file: string, options: RenderOptions) => {
      const { render } = await import('./render.js');
      await render(file, options, terminal);
    });

  positionCommand(fish, 'analyze', 'detect')
    .description("show the bot's best line and its alternatives")
    .addOption(timeOption().default(1000))
    .addOption(workOption())
    .option('--depth <plies>', 'stop at this depth', wholeNumber(1, limits.depth))
    .option(
      '--alternatives <count>',
      'how many actions to give values for',
      wholeNumber(1, 1000),
      5,
    )
    .addOption(jsonOption())
    .addHelpText('after', examples('games fish analyze state.json --rules boxed --time 3000'))
    .action(async (file: string, options: AnalyzeOptions) => {
      const { analyzePosition } = await import('./analyze.js');
      await analyzePosition(file, options, terminal);
    });

  positionCommand(fish, 'perft')
    .description('count the lines of play from a position')
    .option('--depth <plies>', 'the length of a line', wholeNumber(1, limits.depth), 4)
    .option('--divide', 'count under each first action')
    .addOption(jsonOption())
    .addHelpText('after', examples('games fish perft state.json --depth 5'))
    .action(async (file: string, options: PerftOptions) => {
      const { count } = await import('./perft.js');
      await count(file, options, terminal);
    });

  addArenaCommands<Omit<FishTerms, 'board'> & { board?: string }>(
    fish,
    {
      builtIns: `${levels.join(', ')}, course:DEPTH`,
      addOptions: (command) =>
        command
          .addOption(rulesOption().default('course'))
          .addOption(boardOption())
          .addOption(timeOption().default(100))
          .addOption(workOption())
          .option('--cpu-time', "count the built-in bots' --time in CPU time"),
      examples: {
        match: [
          'games fish match expert hard --games 100 --rules boxed',
          'games fish match "run:python3 player.py" course:2 easy --save games',
          'games fish match "new=run:./new" "old=run:./old" --sprt 0 10',
        ],
        tournament: [
          'games fish tournament "Ann=run:python3 ann.py" "Bo=run:java -jar bo.jar" hard --save games',
          'games fish tournament easy medium hard expert course:2 --knock-out',
        ],
      },
      async load({ rules, board, time, work, cpuTime, grace }) {
        const { fishArena } = await import('./arena.js');
        const { readBoard } = await import('./position.js');
        const terms = {
          rules,
          board: await readBoard(board, terminal),
          time,
          work,
          cpuTime,
          grace,
        };
        return { game: fishArena, terms };
      },
    },
    terminal,
  );
  addTcpCommands(fish, terminal);

  fish
    .command('bot')
    .description('be a player that speaks the protocol on stdin and stdout')
    .addOption(rulesOption().default('course').env('FISH_RULES'))
    .addOption(timeOption().env('FISH_TIME_MS'))
    .addOption(workOption())
    .addOption(
      new Option('--level <level>', 'how well it plays').choices(levels).default(levels.at(-1)),
    )
    .addOption(seedOption())
    .addHelpText('after', examples('games fish bot --rules boxed --time 100'))
    .action(async (options: BotOptions) => {
      const { bot } = await import('./bot.js');
      await bot(options, terminal);
    });

  for (const [name, purpose, input] of HARNESSES) {
    const example = input
      ? `echo '${input}' | games fish ${name}`
      : `games fish ${name} < 1-in.json`;
    fish
      .command(name)
      .description(`course harness: ${purpose}`)
      .addHelpText(
        'after',
        `\nPrints one line of JSON for each JSON value on stdin.\n${examples(example)}`,
      )
      .action(async () => {
        const { runHarness } = await import('./harnesses.js');
        await runHarness(name, terminal);
      });
  }
}
