import { Option, type Command } from 'commander';
import { graceOption } from '../arena/commands.js';
import { examples, jsonOption, wholeNumber } from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import type { JoinOptions } from './join.js';

const LONGEST_TURN_MS = 86_400_000;

/** Declares `games join`. */
export function addJoinCommand(program: Command, terminal: Terminal): void {
  program
    .command('join')
    .description('take a seat in an online game, or watch one')
    .argument('<link>', 'the invitation or the link for watching, in quotes')
    .option('--name <name>', 'the name that the others see')
    .option('--bot <player>', 'let a player of a match play the seat: a level or "run:COMMAND"')
    .addOption(
      new Option('--time <ms>', "the bot's milliseconds for a turn")
        .argParser(wholeNumber(1, LONGEST_TURN_MS))
        .default(1000),
    )
    .addOption(graceOption(10_000))
    .addOption(jsonOption())
    .addHelpText(
      'after',
      '\nThe same command again returns to the same seat.\n' +
        examples(
          'games join "http://192.168.1.20:8080/#/join/ID/INVITE" --name Ann',
          'games join "http://192.168.1.20:8080/#/join/ID/INVITE" --bot expert',
          'games join "http://192.168.1.20:8080/#/watch/ID"',
        ),
    )
    .action(async (link: string, options: JoinOptions) =>
      (await import('./join.js')).join(link, options, terminal),
    );
}
