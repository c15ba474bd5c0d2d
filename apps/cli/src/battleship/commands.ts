import type { Command } from 'commander';
import type { Terminal } from '../shell/terminal.js';

/** Declares `games battleship …`. */
export function addBattleshipCommands(program: Command, terminal: Terminal): void {
  program.command('battleship').action(() => terminal.fail('No Battleship command exists yet.'));
}
