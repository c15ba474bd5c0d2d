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
import {
  Fragment,
  useId,
  type AriaAttributes,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { gridCell, KeyGrid, memoByValue } from '../../shell/index.js';
import { cellWords, chartWords } from '../words.js';

/** The least share of the highest chance for each step of the heat map's inks. */
const HEAT_STEPS = [Number.MIN_VALUE, 0.45, 0.66, 0.82, 0.94];

type CellAttributes = AriaAttributes & Record<`data-${string}`, unknown>;

interface Props {
  chart: Chart;
  label: string;
  /** The cells of the latest shots, which splash. */
  latest?: readonly Cell[];
  /** The cells in the sights. */
  aim?: readonly Cell[];
  /** Makes each cell a button with these attributes. Without it the board is a picture. */
  button?: (cell: ChartCell) => CellAttributes;
  /** For the grid around the buttons, which hears their events. `cellOf` says whose each is. */
  grid?: ComponentProps<'div'>;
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

const marks = ['miss', 'water', 'hit', 'sunk'] as const;

const Peg = ({ mark }: { mark: Mark }) => (
  <path className={`bs-mark ${mark}`} d={markShapes[mark]} />
);

interface PegsProps {
  row: number;
  cells: readonly ChartCell[];
  /** Those of the latest shots, which are drawn apart. */
  latest: readonly Cell[];
  /** What the ids of the markers begin with. */
  id: string;
}

/** A row's older pegs. As markers they need no transform each, which every frame would pay for. */
const Pegs = memoByValue(function Pegs({ row, cells, latest, id }: PegsProps) {
  const y = row + 0.5;
  return (
    <g>
      {cells.map(
        ({ at, x, mark, ship }) =>
          mark && (
            // WebKit goes on painting a path's first marker, so another mark needs another path.
            <Fragment key={at + mark}>
              {mark === 'sunk' && ship === undefined && (
                <circle className="bs-debris" cx={x + 0.5} cy={y} r="0.36" />
              )}
              {!latest.includes(at) && (
                <path d={`M${x + 0.5} ${y}h.1`} markerStart={`url(#${id}${mark})`} />
              )}
            </Fragment>
          ),
      )}
    </g>
  );
});

function heatOf({ heat }: ChartCell): number | undefined {
  return heat === undefined ? undefined : HEAT_STEPS.filter((step) => heat >= step).length;
}

/** The cell whose button an event came from. */
export function cellOf({ rows }: Chart, { target }: SyntheticEvent): ChartCell | undefined {
  const { row, column } = (target as HTMLElement).dataset;
  return rows[Number(row)]?.[Number(column)];
}

interface RowProps {
  row: number;
  cells: readonly ChartCell[];
  /** For each cell, if they are buttons. */
  buttons: readonly CellAttributes[] | undefined;
}

const Row = memoByValue(function Row({ row, cells, buttons }: RowProps) {
  return (
    <div data-cluster>
      {cells.map((cell, column) => {
        const chance = cell.chance ? formatChance(cell.chance) : undefined;
        const look = { className: 'bs-cell', 'data-heat': heatOf(cell), children: chance };
        if (!buttons) return <span key={cell.at} {...look} />;
        return (
          <button
            key={cell.at}
            type="button"
            aria-label={cellWords(cell)}
            {...look}
            {...gridCell(row, column)}
            {...buttons[column]}
          />
        );
      })}
    </div>
  );
});

/** A board: a grid of cells for the heat and the hands, under a drawing of ships and shots. */
export function Sea({ chart, label, latest = [], aim = [], button, grid, children }: Props) {
  const { width, height, rows, ships } = chart;
  const id = useId();
  const cells = rows.flat();
  const landed = cells.filter(({ at, mark }) => mark && latest.includes(at));
  const hasOdds = cells.some(({ heat }) => heat !== undefined);
  // A picture without odds has nothing to put in its cells.
  const squares = (button || hasOdds ? rows : []).map((cells, row) => (
    <Row key={row} row={row} cells={cells} buttons={button && cells.map(button)} />
  ));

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
            <KeyGrid label={label} className="bs-cells" {...grid}>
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
            {marks.map((mark) => (
              <marker key={mark} id={id + mark} overflow="visible">
                <Peg mark={mark} />
              </marker>
            ))}
            {rows.map((cells, row) => (
              <Pegs
                key={row}
                {...{ row, cells, id }}
                latest={landed.flatMap(({ at, y }) => (y === cells[0]!.y ? at : []))}
              />
            ))}
            {landed.map(({ at, mark }) => (
              <At key={at} cell={at} size={chart}>
                <g className="bs-landing">
                  <Peg mark={mark!} />
                </g>
                {mark !== 'sunk' && <circle className="bs-latest" r="0.43" />}
              </At>
            ))}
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
