import {
  formatChance,
  parseCell,
  type Cell,
  type Chart,
  type ChartCell,
  type Mark,
  type Ship,
  type Size,
} from '@games/battleship';
import { gridLines, markShapes, shipShape } from '@games/battleship/svg';
import { memo, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { gridCell, KeyGrid } from '../../shell/index.js';
import { cellWords, chartWords } from '../words.js';

/** The least share of the highest chance for each step of the heat map's inks. */
const HEAT_STEPS = [Number.MIN_VALUE, 0.45, 0.66, 0.82, 0.94];

interface Props {
  chart: Chart;
  label: string;
  /** The cells of the latest shots, which splash. */
  latest?: readonly Cell[];
  /** The cells in the sights. */
  aim?: readonly Cell[];
  /** Makes each cell a button with these properties. Without it the board is a picture. */
  button?: (cell: ChartCell) => ComponentProps<'button'>;
  /** Holds all the buttons at once, which is quicker than restyling each. */
  waiting?: boolean;
  /** Drawn over the ships, in cell units. */
  children?: ReactNode;
}

export function Hull({
  ship,
  size,
  className = '',
}: {
  ship: Ship;
  size: Size;
  className?: string;
}) {
  const { hull, deck, transform } = shipShape(ship, size);
  return (
    <g className={`bs-hull ${className}`} transform={transform}>
      <path d={hull} />
      <path d={deck} />
    </g>
  );
}

/** A group whose origin is the middle of a cell. */
function At({ cell, size, children }: { cell: Cell; size: Size; children: ReactNode }) {
  const { x, y } = parseCell(cell, size);
  return <g transform={`translate(${x + 0.5} ${size.height - y - 0.5})`}>{children}</g>;
}

/** An outline around a cell. */
export function Frame({ cell, size, className }: { cell: Cell; size: Size; className: string }) {
  return (
    <At cell={cell} size={size}>
      <rect className={className} x="-0.47" y="-0.47" width="0.94" height="0.94" rx="0.12" />
    </At>
  );
}

interface PegProps extends Size {
  at: Cell;
  mark: Mark;
  /** Whether a hull is drawn under it. */
  onShip: boolean;
  latest: boolean;
}

const Peg = memo(function Peg({ at, mark, onShip, latest, ...size }: PegProps) {
  return (
    <At cell={at} size={size}>
      {mark === 'sunk' && !onShip && <circle className="bs-debris" r="0.36" />}
      <path className={`bs-mark ${mark}`} d={markShapes[mark]} />
      {latest && mark !== 'sunk' && <circle className="bs-latest" r="0.43" />}
    </At>
  );
});

function heatOf({ heat }: ChartCell): number | undefined {
  return heat === undefined ? undefined : HEAT_STEPS.filter((step) => heat >= step).length;
}

/** A board: a grid of cells for the heat and the hands, under a drawing of ships and shots. */
export function Sea({ chart, label, latest = [], aim = [], button, waiting, children }: Props) {
  const { width, height, rows, ships } = chart;
  const cells = rows.flat();
  const hasOdds = cells.some(({ heat }) => heat !== undefined);
  // A picture without odds has nothing to put in its cells.
  const squares = (button || hasOdds ? cells : []).map((cell) => {
    const chance = cell.chance ? formatChance(cell.chance) : undefined;
    const look = { className: 'bs-cell', 'data-heat': heatOf(cell), children: chance };
    if (!button) return <span key={cell.at} {...look} />;
    const place = gridCell(height - 1 - cell.y, cell.x);
    return (
      <button
        key={cell.at}
        type="button"
        aria-label={cellWords(cell)}
        {...look}
        {...place}
        {...button(cell)}
      />
    );
  });

  return (
    <div
      className="bs-sea"
      data-live={button && ''}
      style={{ '--columns': width, '--rows': height } as CSSProperties}
    >
      <div className="bs-frame">
        <div className="bs-numbers" aria-hidden>
          {rows.map((row) => (
            <span key={row[0]!.at}>{row[0]!.y + 1}</span>
          ))}
        </div>
        <div className="bs-water" data-odds={hasOdds || undefined}>
          {button ? (
            <KeyGrid label={label} className="bs-cells" aria-disabled={waiting}>
              {squares}
            </KeyGrid>
          ) : (
            <div role="img" aria-label={`${label}. ${chartWords(chart)}`} className="bs-cells">
              {squares}
            </div>
          )}
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
            <path className="bs-lines" d={gridLines(chart)} />
            {ships.map((ship) => (
              <Hull key={ship.at} ship={ship} size={chart} className={ship.sunk ? 'sunk' : ''} />
            ))}
            {cells.map(
              ({ at, mark, ship }) =>
                mark && (
                  <Peg
                    key={at}
                    {...{ at, mark, width, height }}
                    onShip={ship !== undefined}
                    latest={latest.includes(at)}
                  />
                ),
            )}
            {aim.map((at) => (
              <At key={at} cell={at} size={chart}>
                <path className="bs-aim-edge" d={markShapes.aim} />
                <path className="bs-aim" d={markShapes.aim} />
                <circle className="bs-aim-dot" r="0.1" />
              </At>
            ))}
            {children}
          </svg>
        </div>
        <div className="bs-letters" aria-hidden>
          {rows[0]!.map(({ at }) => (
            <span key={at}>{at[0]}</span>
          ))}
        </div>
      </div>
    </div>
  );
}
