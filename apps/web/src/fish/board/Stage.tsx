// A board is drawn in layers, and what moves is an element of its own. The browser can then slide
// a penguin without painting the ice again.
import type { Board, Position } from '@games/fish';
import { boardSize, tileCentre, tileOutline, type Point } from '@games/fish/svg';
import { useMemo, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { gridCell } from '../../shell/index.js';

/** A tile's width, in the units of the drawing. */
const TILE = 100;

interface StageProps {
  board: Board;
  /** Gets the attributes for each `svg` that covers the board. */
  children: (layer: { viewBox: string; className: string }) => ReactNode;
}

/** The board's rectangle, as large as the sea around it allows. */
export function Stage({ board, children }: StageProps) {
  const { width, height } = useMemo(() => boardSize(board), [board]);
  const size = { '--across': width / TILE, '--down': height / TILE } as CSSProperties;
  return (
    <div className="fish-stage" style={size}>
      {children({ viewBox: `0 0 ${width} ${height}`, className: 'fish-layer' })}
    </div>
  );
}

/** A picture that stands on a tile, above the layers. */
export function Piece({ at, ...rest }: { at: Position } & ComponentProps<'div'>) {
  const { x, y } = tileCentre(at);
  const half = TILE / 2;
  return (
    <div {...rest} style={{ translate: `${x - half}% ${y - half}%` }} aria-hidden>
      <svg viewBox={`${-half} ${-half} ${TILE} ${TILE}`}>{rest.children}</svg>
    </div>
  );
}

const corners = tileOutline.split(' ').map((corner) => corner.split(',').map(Number));

/** The `points` of a hexagon that lies just inside a tile's edge. */
export function outlineAt({ x, y }: Point): string {
  return corners.map(([dx, dy]) => `${x + 0.9 * dx!},${y + 0.9 * dy!}`).join(' ');
}

/** Up and down follow the ice's north-south lines, and left and right zigzag across them. */
export function keyCell([row, column]: Position) {
  return gridCell(row >> 1, 2 * column + (row % 2));
}
