import { cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { tap, visit } from '../../test/app.js';
import { bowled } from '../../test/saves.js';
import { format } from '../bowling/format.js';
import { formatBackup } from './saves/backup.js';
import { listSaves, storeSave } from './saves/store.js';

const notice = /Safari does after seven days/;

function restore(text) {
  const file = { name: 'backup.json', size: text.length, text: async () => text };
  fireEvent.change(document.querySelector('input[type=file]'), { target: { files: [file] } });
}

it('warns of a browser that may delete the games, until that is answered', async () => {
  storeSave(format, bowled([7]));
  await visit('#/');
  await screen.findByText(notice);
  await tap('Got it');
  cleanup();
  await visit('#/');
  expect(screen.queryByText(notice)).toBeNull();
  expect(JSON.parse(formatBackup()).settings).toEqual({});
});

it('gives no warning with nothing to lose, or where the browser has agreed', async () => {
  await visit('#/');
  expect(screen.queryByText(notice)).toBeNull();
  cleanup();
  storeSave(format, bowled([7]));
  vi.stubGlobal('navigator', { storage: { persisted: async () => true } });
  await visit('#/');
  expect(screen.queryByText(notice)).toBeNull();
});

it('counts as restored only what the storage took, however often it is tried', async () => {
  storeSave(format, bowled([7]));
  const backup = formatBackup();
  localStorage.clear();
  await visit('#/saved');
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  restore(backup);
  await screen.findByText(/1 could not be stored/);
  expect(screen.getByText('Games restored: none.')).toBeDefined();

  full.mockRestore();
  fireEvent(window, new StorageEvent('storage'));
  restore(backup);
  await screen.findByText('Games restored: 1 already here.');
});

it('deletes a game only after asking', async () => {
  storeSave(format, bowled([7]));
  await visit('#/saved');
  await tap('Delete Ada', 'Keep it');
  expect(listSaves()).toHaveLength(1);
  await tap('Delete Ada', 'Delete');
  await waitFor(() => expect(listSaves()).toEqual([]));
});

it.each(['#/chess', '#/bowling/toString', '#/%E0%A4%A'])('has no page at %s', async (address) => {
  await visit(address);
  expect(await screen.findByText('No page has this address.')).toBeDefined();
});
