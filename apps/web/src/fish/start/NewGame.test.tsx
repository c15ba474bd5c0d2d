import { presets } from '@games/fish';
import { parseSave } from '@games/fish/save';
import { cleanup, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { NewGame } from './NewGame.js';

const radio = (name) => screen.getByRole('radio', { name });
const press = (name) => user.click(screen.getByText(name));
const tiles = () => [...document.querySelectorAll('.fish-button')].map(labelOf);
const labelOf = (element) => element.getAttribute('aria-label');
const holes = () => screen.getByLabelText('Holes').value;

const started = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith('games:save/'))
    .map((key) => parseSave(JSON.parse(localStorage.getItem(key)).text));

async function retype(label, text) {
  await user.clear(screen.getByLabelText(label));
  await user.type(screen.getByLabelText(label), text);
}

async function paste(state) {
  await user.click(radio('Paste'));
  await user.click(screen.getByLabelText('State or board'));
  await user.paste(JSON.stringify(state));
}

const position = (more = {}) => ({
  players: ['red', 'white', 'black'].map((color, column) => ({
    color,
    score: 3,
    places: [[0, column]],
    ...more,
  })),
  board: Array(3).fill([1, 2, 3]),
});

async function drawHole() {
  render(<NewGame />);
  await user.click(radio('Custom'));
  while (tiles()[0] !== 'a1, hole') await user.click(screen.getByLabelText(/^a1,/));
  return tiles();
}

test('a drawn board outlasts a new size, and leaving the page', async () => {
  const drawn = await drawHole();
  expect(holes()).toBe('1');
  await retype('Rows', '12');
  expect(tiles()).toHaveLength(36);
  cleanup();
  render(<NewGame />);
  expect(tiles().slice(0, 27)).toEqual(drawn);
});

test('dealing afresh can be undone, also after a second tap', async () => {
  const drawn = await drawHole();
  await press('Deal afresh');
  await press('Deal afresh');
  expect(holes()).toBe('0');
  await press('Undo the deal');
  expect(tiles()).toEqual(drawn);
});

test('no game starts while the form shows an error', async () => {
  await drawHole();
  await retype('Holes', '28');
  expect(screen.getByRole('alert').textContent).toContain('0 to 27 holes');
  await press('Start the game');
  await user.type(screen.getByLabelText('Holes'), '{Enter}');
  expect(started()).toEqual([]);
});

test('a pasted State brings its players and the course’s rules', async () => {
  render(<NewGame />);
  await paste(position());
  expect([radio('2').disabled, radio('3').checked, radio('4').disabled]).toEqual([
    true,
    true,
    true,
  ]);
  await press('Start the game');
  expect(started()[0].rules).toEqual(presets.course);
  await user.click(radio('Standard'));
  expect(radio('Boxed game').checked).toBe(true);
});

test('a State copied from a boxed game stays boxed, unless other rules are chosen', async () => {
  render(<NewGame />);
  await paste(position({ tiles: 2 }));
  expect(radio('Boxed game').checked).toBe(true);
  await user.click(radio('Course'));
  await press('Start the game');
  expect(started()[0].rules).toEqual(presets.course);
});

test.each(['ada ', 'Medium bot'])(
  'Ada and a second player called "%s" are told apart first',
  async (name) => {
    render(<NewGame />);
    await user.click(radio('3'));
    await user.selectOptions(screen.getByLabelText('Who plays brown'), 'Person');
    await user.type(screen.getByLabelText('Name of red'), 'Ada');
    await user.type(screen.getByLabelText('Name of brown'), name);
    expect(screen.getByRole('alert').textContent).toContain('More than one player is called');
    await press('Start the game');
    expect(started()).toEqual([]);
  },
);
