import type { Command } from 'commander';
import type { Terminal } from '../shell/terminal.js';

/** Declares `games bowling …`. */
export function addBowlingCommands(program: Command, terminal: Terminal): void {
  program.command('bowling').action(() => terminal.fail('No Bowling command exists yet.'));
}
