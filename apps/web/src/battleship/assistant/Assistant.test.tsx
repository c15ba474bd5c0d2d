import '../../../test/workers.js';
import { formatShots, parseShots } from '@games/battleship';
import { createNotes } from '@games/battleship/save';
import { cleanup, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { button, isEnabled, open, press } from '../../../test/screens.js';
import { notesFormat } from '../formats.js';

const banner = () => document.querySelector('.bs-banner').textContent;
const says = (text) => waitFor(() => expect(banner()).toMatch(text));
const called = () => document.querySelector('.bs-banner h2').textContent.split(' ').slice(2);

async function noted(shots, rules = 'classic') {
  const notes = { ...createNotes(rules), actions: shots ? parseShots(shots, rules) : [] };
  const stored = await open(notesFormat, notes);
  return Object.assign(() => formatShots(stored().actions), { stored });
}

test('a slip is found by giving the true answer, and no ship is named for the person', async () => {
  const shots = await noted('E5 hit, F5 miss, E6 miss');
  await press('D5', 'Sunk');
  expect(shots()).toBe('E5 hit, F5 miss, E6 miss');
  await waitFor(() => expect(button(/^Cruiser/).textContent).toContain('does not fit'));
  await press(/^Cruiser/);
  await says(/cannot all be true/);
  expect(screen.getByLabelText('Entries in conflict').textContent).toBe(
    '4 D5 sunk cruiser2 F5 miss',
  );
  await press('2 F5 miss');
  expect(banner()).toContain('Everything fits with hit.');
  await press('Hit');
  await says(/^Shoot at/);
  expect(shots()).toBe('E5 hit, F5 hit, E6 miss, D5 sunk cruiser');
});

test('a ship that was not named stays unnamed', async () => {
  const shots = await noted('E5 hit');
  await press('D5', 'Sunk', 'They did not say');
  expect(shots()).toBe('E5 hit, D5 sunk');
});

test('an answer that does not fit is marked, and can be given', async () => {
  const shots = await noted('A1 hit, A2 miss');
  await press('B1');
  await waitFor(() => expect(button('Miss').dataset.doubtful).toBe('true'));
  expect(button('Hit').dataset.doubtful).toBeUndefined();
  await press('Miss');
  expect(shots()).toBe('A1 hit, A2 miss, B1 miss');
  await says(/cannot all be true/);
});

test('a cell that is tapped during a conflict can be answered, and nothing counts for ever', async () => {
  const shots = await noted('A1 hit, A2 sunk destroyer');
  await press('A1', 'Miss');
  await says(/cannot all be true/);
  await press('G7');
  expect(banner()).toMatch(/cannot all be true/);
  await press('Miss');
  expect(shots()).toBe('A1 miss, A2 sunk destroyer, G7 miss');
});

test('a second tap on a cell does not send its answer to the advised one', async () => {
  const shots = await noted('');
  await says(/^Shoot at/);
  await press('A1', 'A1', 'Miss');
  expect(shots()).toBe('A1 miss');
});

test.each([
  [['B2', 'Hit'], 'A1 miss, B2 hit, C3 miss'],
  [['B2', 'Remove'], 'A1 miss, C3 miss'],
  [['B2', 'Move', 'J9'], 'A1 miss, J9 miss, C3 miss'],
  [['J9', 'Hit'], 'A1 miss, B2 miss, C3 miss, J9 hit'],
])('Undo reverses %j and nothing else, and Redo repeats it', async (taps, after) => {
  const shots = await noted('A1 miss, B2 miss, C3 miss');
  await press(...taps);
  expect(shots()).toBe(after);
  await press('Undo');
  expect(shots()).toBe('A1 miss, B2 miss, C3 miss');
  await press('Redo');
  expect(shots()).toBe(after);
});

test('a salvo stays as it was called, with its size, through reloads and corrections', async () => {
  const { stored } = await noted('', 'salvo');
  const reload = async () => {
    cleanup();
    await open(notesFormat, stored());
    await says(/^Shoot at/);
  };
  await userEvent.selectOptions(screen.getByLabelText('Shots in your salvo'), '4');
  await says(/^Shoot at/);
  const cells = called();
  expect(cells).toHaveLength(4);
  await reload();
  expect(called()).toEqual(cells);
  await press('Hit', 'Miss');
  await reload();
  expect(called()).toEqual(cells.slice(2));
  await press(cells[0], 'Miss');
  expect(called()).toEqual(cells.slice(2));
  await press('Miss', 'Miss');
  await says(/^Shoot at/);
  expect(called()).toHaveLength(4);
  expect(called().filter((cell) => cells.includes(cell))).toEqual([]);
});

test('a salvo of the person’s own cells ends after as many answers', async () => {
  const { stored } = await noted('', 'salvo');
  await says(/^Shoot at/);
  const own = ['A1', 'A10', 'J1', 'J10', 'A2', 'B1', 'A9', 'B10', 'I1', 'J2']
    .filter((cell) => !called().includes(cell))
    .slice(0, 5);
  for (const cell of own) await press(cell, 'Miss');
  expect(stored().salvo.called.toSorted()).toEqual(own.toSorted());
  await says(/^Shoot at( \w+){5}/);
});

test('a sunk fleet ends the advice', async () => {
  const rules = { ...createNotes('classic').rules, fleet: [{ name: 'boat', length: 2 }] };
  await noted('A1 hit', rules);
  await press('A2', 'Sunk');
  await userEvent.click(within(screen.getByRole('dialog')).getByText('Boat'));
  await says(/The fleet is sunkIt took 2 shots/);
  expect(isEnabled('Miss')).toBe(false);
});
