import { renderState } from '@games/fish/svg';
import { writeText } from '../shell/output.js';
import type { Terminal } from '../shell/terminal.js';
import { drawPosition, drawStatus } from './drawing.js';
import { readPosition, type PositionOptions } from './position.js';

export interface RenderOptions extends PositionOptions {
  readonly svg?: string;
  readonly dark?: boolean;
}

/** `games fish render`: a position in the terminal, or as SVG. */
export async function render(
  file: string,
  options: RenderOptions,
  terminal: Terminal,
): Promise<void> {
  const { state, names } = await readPosition(file, options, terminal);
  const { out } = terminal;
  if (options.svg === undefined) {
    out.line([...drawPosition(state, { names }, out), drawStatus(state, names, out)].join('\n'));
    return;
  }
  const svg = renderState(state, { names, theme: options.dark ? 'dark' : 'light' });
  if (options.svg === '-') out.document(svg);
  else writeText(options.svg, svg);
}
