import { render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { gridCell, KeyGrid } from './KeyGrid.js';

function Board({ rows, onClick }) {
  const cells = rows.flatMap((row, y) => [...row].map((name, x) => ({ name, x, y })));
  return (
    <KeyGrid label="Board">
      <svg>
        {cells
          .filter(({ name }) => name !== '.')
          .map(({ name, x, y }) => (
            <g key={name} role="button" aria-label={name} onClick={onClick} {...gridCell(y, x)} />
          ))}
      </svg>
    </KeyGrid>
  );
}

const focused = () => document.activeElement.getAttribute('aria-label');

it('is one stop for Tab, and the arrows cross gaps and stop at edges', async () => {
  render(<Board rows={['a.bc', '....', 'de..']} />);
  await userEvent.tab();
  let trail = focused();
  for (const key of ['ArrowRight', 'ArrowUp', 'End', 'ArrowDown', 'ArrowLeft', 'ArrowUp']) {
    await userEvent.keyboard(`{${key}}`);
    trail += focused();
  }
  expect(trail).toBe('abbceda');
  expect(screen.getAllByRole('button').filter((cell) => cell.tabIndex === 0)).toHaveLength(1);
});

it('clicks a drawn cell on Enter and Space', async () => {
  const onClick = vi.fn();
  render(<Board rows={['a']} onClick={onClick} />);
  await userEvent.tab();
  await userEvent.keyboard('{Enter} ');
  expect(onClick).toHaveBeenCalledTimes(2);
});

it('passes the focus to a neighbour when its cell is removed', async () => {
  const { rerender } = render(<Board rows={['a.bc']} />);
  await userEvent.tab();
  await userEvent.keyboard('{End}');
  rerender(<Board rows={['a.b.']} />);
  await waitFor(() => expect(focused()).toBe('b'));
});
