// Moving through a night's cells as in a spreadsheet. They are in reading order, team after team.
import type { KeyboardEvent } from 'react';

/** The controls of each row: its bowler's button, and then its scores. */
function gridAround(control: Element): HTMLElement[][] {
  const rows = control.closest('.league-night')!.querySelectorAll('tbody tr');
  return Array.from(rows, (row) => [...row.querySelectorAll<HTMLElement>('button, input')]);
}

/** Whether an arrow has nowhere to go within the text of a cell. */
function leavesText(control: HTMLElement, edge: 'start' | 'end'): boolean {
  if (!(control instanceof HTMLInputElement)) return true;
  const { selectionStart, selectionEnd, value } = control;
  return edge === 'start' ? selectionStart === 0 : selectionEnd === value.length;
}

/** Enter goes to the next score, and with Shift to the one before. The arrows go their ways. */
export function moveOnKey(event: KeyboardEvent<HTMLElement>): void {
  const control = event.target as HTMLElement;
  const { key, shiftKey } = event;
  if (key !== 'Enter' && (!key.startsWith('Arrow') || shiftKey)) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
  const grid = gridAround(control);
  const row = grid.findIndex((controls) => controls.includes(control));
  const column = grid[row]!.indexOf(control);
  const inRow = (controls: HTMLElement[] = []) => controls[column] ?? controls.at(-1);

  let next: HTMLElement | undefined;
  if (key === 'ArrowUp') next = inRow(grid[row - 1]);
  else if (key === 'ArrowDown') next = inRow(grid[row + 1]);
  else if (key === 'ArrowLeft' && leavesText(control, 'start')) next = grid[row]![column - 1];
  else if (key === 'ArrowRight' && leavesText(control, 'end')) next = grid[row]![column + 1];
  else if (key === 'Enter' && column > 0) {
    const scores = grid.flatMap((controls) => controls.slice(1));
    next = scores[scores.indexOf(control) + (shiftKey ? -1 : 1)];
    // After the night's last score, leaving the cell saves it and puts a phone's keyboard away.
    if (!next && !shiftKey) next = grid[row]![0];
  }
  if (!next) return;
  event.preventDefault();
  next.focus();
}
