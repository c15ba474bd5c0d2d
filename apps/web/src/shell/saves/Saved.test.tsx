import { act, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { bowled } from '../../../test/saves.js';
import { format } from '../../bowling/format.js';
import { StorageWarning } from '../ui/Page.js';
import { Saved } from './Saved.js';
import { keyOf, pack, storeSave, unpack } from './store.js';

const key = `games:${keyOf(format, 'one')}`;
const ball = (result) => ({ type: 'bowl', player: 0, result });
const storedBalls = () => unpack(format, localStorage.getItem(key)).actions.map((a) => a.result);

/** Opens a game with these balls, and returns a function that runs a step on it. */
function open(balls) {
  storeSave(format, bowled(balls));
  const show = vi.fn(() => <StorageWarning />);
  render(<Saved format={format} id="one" children={show} />);
  return (step) => act(async () => step(show.mock.lastCall[0]));
}

it('stores each action, undo and redo at once', async () => {
  const play = open([]);
  await play((game) => game.dispatch(ball(7), ball(2)));
  expect(storedBalls()).toEqual([7, 2]);
  await play((game) => game.history.undo());
  await play((game) => game.history.undo());
  expect(storedBalls()).toEqual([]);
  expect(await play((game) => game.history.undo)).toBeUndefined();
  await play((game) => game.history.redo());
  expect(storedBalls()).toEqual([7]);
});

it('never stores an illegal action', async () => {
  expect(await open([7])((game) => game.act(ball(4)))).toBe(false);
  expect(storedBalls()).toEqual([7]);
});

it('refuses an action made before another tab’s was seen', async () => {
  const play = open([7]);
  localStorage.setItem(key, pack(format, bowled([7, 3])));
  expect(await play((game) => game.act(ball(1)))).toBe(false);
  act(() => void dispatchEvent(new StorageEvent('storage', { key })));
  await play((game) => game.act(ball(1)));
  expect(storedBalls()).toEqual([7, 3, 1]);
});

it('plays on in memory while storage is full, and catches up', async () => {
  const play = open([7]);
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await play((game) => game.act(ball(2)));
  expect(screen.getByRole('alert').textContent).toContain('storage is full');
  expect(storedBalls()).toEqual([7]);
  expect(dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);

  full.mockRestore();
  await play((game) => game.act(ball(5)));
  expect(screen.queryByRole('alert')).toBeNull();
  expect(storedBalls()).toEqual([7, 2, 5]);
});

it('explains a save from a newer version and leaves it untouched', () => {
  const entry = JSON.parse(pack(format, bowled([])));
  const stored = JSON.stringify({ ...entry, text: JSON.stringify({ ...bowled([]), version: 2 }) });
  localStorage.setItem(key, stored);
  render(<Saved format={format} id="one" children={() => 'played'} />);
  expect(screen.getByRole('alert').textContent).toContain('version 2');
  expect(localStorage.getItem(key)).toBe(stored);
});
