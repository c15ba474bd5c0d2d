import type { Command } from 'commander';
import type { Terminal } from '../shell/terminal.js';

/** Declares `games fish …`. */
export function addFishCommands(program: Command, terminal: Terminal): void {
  program.command('fish').action(() => terminal.fail('No Fish command exists yet.'));
}
