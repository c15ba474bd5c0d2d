import { limits, presets } from '@games/fish';
import { Option, type Command } from 'commander';
import { examples, seedOption, wholeNumber } from '../../shell/options.js';
import type { Terminal } from '../../shell/terminal.js';
import type { ClientOptions } from './xclients.js';
import type { ServerOptions } from './xserver.js';

const LOOPBACK = '127.0.0.1';
const LAST_PORT = 65_535;
const MOST_PLAYERS = 1000;

const rulesOption = () =>
  new Option('--rules <name>', 'the rule set').choices(Object.keys(presets)).default('course');

/** Declares `games fish xserver` and `xclients`. */
export function addTcpCommands(fish: Command, terminal: Terminal): void {
  const milliseconds = wholeNumber(1, limits.timeMs);
  const players = wholeNumber(2, MOST_PLAYERS);
  fish
    .command('xserver')
    .description("run the course's tournament for clients over TCP")
    .argument('<port>', 'where to listen; 0 is any free port', wholeNumber(0, LAST_PORT))
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets other machines in',
      LOOPBACK,
    )
    .option('--wait <ms>', 'how long to wait for players, at most twice', milliseconds, 30_000)
    .option('--min-players <count>', 'how many are needed (default: 5)', players)
    .option('--max-players <count>', 'with this many it starts at once (default: 10)', players)
    .option('--name-time <ms>', 'the time for a client to send its name', milliseconds, 10_000)
    .option('--time <ms>', 'the time for each reply', milliseconds, 10_000)
    .addOption(rulesOption())
    .option(
      '--board <size|file>',
      'rows x columns such as 9x5, or a file (default: 5x5 with two fish a tile)',
    )
    .option('--fish <count>', 'the same number of fish on every tile', wholeNumber(1, limits.fish))
    .addOption(seedOption())
    .option('--save <folder>', 'keep each game')
    .option('--json', 'print the names of the winners and the failures, not their counts')
    .addHelpText(
      'after',
      '\nPrints [winners, cheaters and failures] as two counts.\n' +
        examples(
          'games fish xserver 45678',
          'games fish xserver 45678 --host 0.0.0.0 --max-players 30 --save games',
        ),
    )
    .action(async (port: number, options: ServerOptions) => {
      const { xserver } = await import('./xserver.js');
      await xserver(port, options, terminal);
    });

  fish
    .command('xclients')
    .description("join a tournament over TCP with players of the course's strategy")
    .argument('<count>', 'how many players', wholeNumber(1, MOST_PLAYERS))
    .argument('<port>', "the server's port", wholeNumber(1, LAST_PORT))
    .argument('[host]', "the server's address", LOOPBACK)
    .addOption(rulesOption())
    .option('--wait <ms>', 'how long to keep trying to connect', milliseconds, 10_000)
    .option('--no-newline', 'send no newline after a value, for a server that chokes on one')
    .addHelpText('after', examples('games fish xclients 5 45678'))
    .action(async (count: number, port: number, host: string, options: ClientOptions) => {
      const { xclients } = await import('./xclients.js');
      await xclients({ count, port, host }, options, terminal);
    });
}
