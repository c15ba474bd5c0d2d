import { useLayoutEffect, useRef, type ComponentProps, type KeyboardEvent } from 'react';

type Cell = HTMLElement | SVGElement;

/** Marks a button, or an SVG element with `role="button"`, as a cell. Row 0 is at the top. */
export function gridCell(row: number, column: number) {
  return { 'data-row': row, 'data-column': column, tabIndex: -1 };
}

const rowOf = (cell: Cell) => Number(cell.dataset.row);
const columnOf = (cell: Cell) => Number(cell.dataset.column);
const cellsOf = (grid: Element) => [...grid.querySelectorAll<Cell>('[data-row][data-column]')];

/** The cell in the nearest row, and within that the nearest column. */
function nearest(cells: Cell[], row: number, column: number): Cell | undefined {
  const distance = (cell: Cell) =>
    Math.abs(rowOf(cell) - row) * 1e4 + Math.abs(columnOf(cell) - column);
  return cells.toSorted((a, b) => distance(a) - distance(b))[0];
}

function destination(cells: Cell[], from: Cell, key: string): Cell | undefined {
  const row = rowOf(from);
  const column = columnOf(from);
  const line = cells.filter((cell) => rowOf(cell) === row);
  const moves: Record<string, [candidates: Cell[], column: number] | undefined> = {
    ArrowUp: [cells.filter((cell) => rowOf(cell) < row), column],
    ArrowDown: [cells.filter((cell) => rowOf(cell) > row), column],
    ArrowLeft: [line.filter((cell) => columnOf(cell) < column), column],
    ArrowRight: [line.filter((cell) => columnOf(cell) > column), column],
    Home: [line, 0],
    End: [line, Math.max(...line.map(columnOf))],
  };
  const move = moves[key];
  return move && (nearest(move[0], row, move[1]) ?? from);
}

function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
  const cells = cellsOf(event.currentTarget);
  const from = cells.find((cell) => cell === event.target);
  if (!from || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;

  if ((event.key === 'Enter' || event.key === ' ') && !(from instanceof HTMLButtonElement)) {
    event.preventDefault();
    from.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }
  const to = destination(cells, from, event.key);
  if (to) {
    event.preventDefault();
    to.focus();
  }
}

/** Keeps exactly one cell in the tab order, and passes the focus on when its cell is removed. */
function rove(grid: HTMLElement): () => void {
  let stop: Cell | undefined;
  let focused = false;
  const moveStop = (cell: Cell | undefined) => {
    if (stop) stop.tabIndex = -1;
    stop = cell;
    if (stop) stop.tabIndex = 0;
  };
  const repair = () => {
    if (stop?.isConnected) return;
    const next = nearest(cellsOf(grid), stop ? rowOf(stop) : 0, stop ? columnOf(stop) : 0);
    moveStop(next);
    if (focused && document.activeElement === document.body) next?.focus({ preventScroll: true });
  };
  const onFocus = ({ target }: FocusEvent) => {
    focused = grid.contains(target as Cell) && 'row' in (target as Cell).dataset;
    if (focused) moveStop(target as Cell);
  };

  const observer = new MutationObserver(repair);
  observer.observe(grid, { childList: true, subtree: true });
  document.addEventListener('focusin', onFocus);
  repair();
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', onFocus);
    moveStop(undefined);
  };
}

/**
 * A board that is one stop for Tab. The arrow keys, Home and End move between the `gridCell`s in
 * it, over any gaps, and Enter or Space clicks one. Disable a cell with `aria-disabled`.
 */
export function KeyGrid({ label, ...rest }: ComponentProps<'div'> & { label: string }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => rove(ref.current!), []);
  return (
    <div
      role="group"
      aria-label={label}
      data-quick
      data-cluster
      {...rest}
      ref={ref}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event);
        onKeyDown(event);
      }}
    />
  );
}
