import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBattleshipCommands } from './battleship/commands.js';
import { addBowlingCommands } from './bowling/commands.js';
import { addFishCommands } from './fish/commands.js';
import { addJoinCommand } from './online/commands.js';
import { exitStatus, Interrupted, UsageError, type InputError } from './shell/errors.js';
import { examples, jsonOption, wholeNumber } from './shell/options.js';
import { plain } from './shell/plain.js';
import type { Terminal } from './shell/terminal.js';
import type { ReplayOptions } from './replay.js';

/** The whole command tree. Each command imports its body when it runs. */
export function createProgram(terminal: Terminal): Command {
  const program = new Command('games')
    .description('Bowling, Fish and Battleship. With no command, a terminal gets a menu.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.out.write(text),
      writeErr: (text) => terminal.err.document(text),
    })
    .addHelpText(
      'after',
      examples('games bowling score X 7/ 9-', 'games fish play', 'games battleship solve --help'),
    );

  addBowlingCommands(program, terminal);
  addFishCommands(program, terminal);
  addBattleshipCommands(program, terminal);

  addJoinCommand(program, terminal);

  program
    .command('replay')
    .description('step through a saved game')
    .argument('<file>', 'a saved game of any of the three; - is stdin')
    .option('--at <step>', 'show the game after this many actions', wholeNumber(0))
    .addOption(jsonOption())
    .addHelpText('after', examples('games replay game.json', 'games replay game.json --at 12'))
    .action(async (file: string, options: ReplayOptions) => {
      const { replay } = await import('./replay.js');
      await replay(file, options, terminal);
    });

  return program;
}

async function withoutArguments(terminal: Terminal): Promise<string[]> {
  if (!terminal.interactive || !terminal.out.isTerminal) return ['--help'];
  const { menu } = await import('./menu.js');
  return menu(terminal);
}

/** Runs a command line, and gives its exit status. No error leaves with a stack trace. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    const words = args.length > 0 ? args : await withoutArguments(terminal);
    await createProgram(terminal).parseAsync(words, { from: 'user' });
    return terminal.failed ? exitStatus.badInput : exitStatus.success;
  } catch (error) {
    if (error instanceof CommanderError) {
      return error.exitCode === 0 ? exitStatus.success : exitStatus.badUsage;
    }
    if (error instanceof Interrupted && error.reason !== 'end-of-input') {
      return error.reason === 'quit' ? exitStatus.success : exitStatus.interrupted;
    }
    terminal.fail(error instanceof Error ? error.message : String(error));
    // An error from a worker has its fields, but not its class.
    for (const line of (error as Partial<InputError>).details ?? []) terminal.err.line(plain(line));
    return error instanceof UsageError ? exitStatus.badUsage : exitStatus.badInput;
  }
}
