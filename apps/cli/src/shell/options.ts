import { InvalidArgumentError, Option, type Command } from 'commander';

/** The closing section of a command's help. */
export function examples(...commands: string[]): string {
  return ['\nExamples:', ...commands.map((command) => `  $ ${command}`)].join('\n');
}

/** A parser for an option that takes a whole number in a range. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value a line');
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'make every random choice repeatable').argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );
}

export function workersOption(): Option {
  return new Option('--workers <count>', 'games to play at once (default: one a core)').argParser(
    wholeNumber(1, 256),
  );
}

/** The options of every `play` command. */
export interface PlayOptions {
  readonly resume?: string | true;
  readonly save?: string;
  readonly json?: boolean;
}

/** Adds a `play` command, with the options that all three have. */
export function playCommand(game: Command): Command {
  return game
    .command('play')
    .option('--resume [file]', 'go on with a saved game (default: the latest unfinished one)')
    .addOption(
      new Option('--save <file>', 'keep a new game here, not in your data folder').conflicts(
        'resume',
      ),
    )
    .addOption(jsonOption());
}
