import { Command, InvalidArgumentError, Option, type ParseOptionsResult } from 'commander';
import { examples, jsonOption, seedOption, wholeNumber, workersOption } from '../shell/options.js';
import type { Terminal } from '../shell/terminal.js';
import type { ArenaGame, Terms } from './arena-game.js';
import type { MatchOptions } from './match.js';
import type { TournamentOptions } from './tournament.js';

const MOST_GAMES = 1_000_000_000;
const LONGEST_WAIT = 86_400_000;
const WIDEST_ELO = 1000;

/** What one game gives to its `match` and `tournament` commands. */
export interface ArenaCommands<Options> {
  /** The built-in players, for the help. */
  readonly builtIns: string;
  /** Adds the options for its rules and its bots' budget. */
  addOptions(command: Command): void;
  readonly examples: { readonly match: readonly string[]; readonly tournament: readonly string[] };
  /** Loads the game, and reads the terms from the options. */
  load(options: Options): Promise<{ game: ArenaGame; terms: Terms }>;
}

/** A command whose `--sprt` takes exactly two words, which may be negative numbers. */
class MatchCommand extends Command {
  override parseOptions(words: string[]): ParseOptionsResult {
    const at = words.indexOf('--sprt');
    const bounds = words.slice(at + 1, at + 3).join(' ');
    return super.parseOptions(at < 0 ? words : words.toSpliced(at, 3, `--sprt=${bounds}`));
  }
}

function readBounds(text: string): [number, number] {
  const [, elo0 = NaN, elo1 = NaN] = (/^([-+]?[\d.]+) ([-+]?[\d.]+)$/.exec(text) ?? []).map(Number);
  if (-WIDEST_ELO <= elo0 && elo0 < elo1 && elo1 <= WIDEST_ELO) return [elo0, elo1];
  throw new InvalidArgumentError(
    `Give two Elo differences from -${WIDEST_ELO} to ${WIDEST_ELO}, the lower first, such as --sprt 0 10.`,
  );
}

/** How late a program may answer. */
export function graceOption(usual: number): Option {
  return new Option('--grace <ms>', 'how late a program may answer')
    .argParser(wholeNumber(0, LONGEST_WAIT))
    .default(usual);
}

/** Declares `match` and `tournament` under a game's command. */
export function addArenaCommands<Options>(
  parent: Command,
  arena: ArenaCommands<Options>,
  terminal: Terminal,
): void {
  function declare(command: Command, games: string): Command {
    command
      .copyInheritedSettings(parent)
      .argument(
        '<players...>',
        `${arena.builtIns} or "run:COMMAND", each with an optional NAME= before it`,
      )
      .option('--games <count>', games, wholeNumber(1, MOST_GAMES));
    arena.addOptions(command);
    parent.addCommand(command);
    return command
      .addOption(graceOption(1000))
      .addOption(seedOption())
      .addOption(workersOption())
      .option(
        '--save <folder>',
        "keep each game and each program's stderr; the same command carries on",
      )
      .addOption(jsonOption());
  }

  declare(new MatchCommand('match'), 'how many; seats rotate on each board (default: 24)')
    .description('play many games between bots and external programs')
    .option(
      '--sprt <elo0 elo1>',
      "stop once it is clear which of the two is the first player's lead",
      readBounds,
    )
    .addHelpText('after', examples(...arena.examples.match))
    .action(async (players: string[], options: Options & MatchOptions) => {
      const [{ game, terms }, { match }] = await Promise.all([
        arena.load(options),
        import('./match.js'),
      ]);
      await match(game, terms, players, options, terminal);
    });

  declare(new Command('tournament'), 'games for each pairing (default: 24, or 1 in a knock-out)')
    .description('rank any number of bots in a round robin or a knock-out')
    .option('--knock-out', "play the course's knock-out, not a round robin")
    .addHelpText('after', examples(...arena.examples.tournament))
    .action(async (players: string[], options: Options & TournamentOptions) => {
      const [{ game, terms }, { tournament }] = await Promise.all([
        arena.load(options),
        import('./tournament.js'),
      ]);
      await tournament(game, terms, players, options, terminal);
    });
}
