import { formatAction, gameTree, perft } from '@games/fish';
import { table } from '../shell/layout.js';
import type { Terminal } from '../shell/terminal.js';
import { readPosition, type PositionOptions } from './position.js';

export interface PerftOptions extends PositionOptions {
  readonly depth: number;
  readonly divide?: boolean;
  readonly json?: boolean;
}

type Count = ({ depth: number } | { action: string }) & { lines: number };

/** `games fish perft`: the lines of play of each length, or under each first action. */
export async function count(
  file: string,
  options: PerftOptions,
  terminal: Terminal,
): Promise<void> {
  const { state } = await readPosition(file, options, terminal);
  const { depth, divide, json } = options;
  const { out } = terminal;
  // The deepest count comes first, so that one past the limit is refused before any waiting.
  const total = perft(state, depth);
  const rows: Count[] = divide
    ? gameTree(state).map((child, action) => ({
        action: formatAction(action),
        lines: perft(child.state, depth - 1),
      }))
    : Array.from({ length: depth - 1 }, (_, ply) => ({
        depth: ply + 1,
        lines: perft(state, ply + 1),
      }));
  rows.push({ depth, lines: total });
  if (json) {
    for (const row of rows) out.json(row);
    return;
  }
  const cells = rows.map((row) => [
    'action' in row ? row.action : `depth ${row.depth}`,
    String(row.lines),
  ]);
  out.line(table(cells, { align: ['left', 'right'] }).join('\n'));
}
