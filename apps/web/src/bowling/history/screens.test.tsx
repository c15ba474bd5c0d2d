import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { tap, visit } from '../../../test/app.js';
import { chooseFile, fill, rowsIn } from '../../../test/files.js';

const averages = () => rowsIn(screen.getByLabelText('Bowlers by average'));

async function importFile(text, name) {
  await chooseFile('Import a file', text, name);
  await tap('Import');
}

it('takes a file for ten-pin, whatever was bowled last', async () => {
  localStorage.setItem('games:setting/bowling/variant', '"candlepin"');
  await visit('#/bowling/history');
  await chooseFile('Import a file', 'Bowler,Score\nAda,150');
  expect(screen.getByLabelText('Kind of bowling').value).toBe('ten-pin');
  fill('Kind of bowling', 'duckpin');
  fill('Night', '2026-05-01');
  await tap('Import');
  expect(screen.getByLabelText(/^Series of Fri,? 1 May 2026/)).toBeTruthy();
});

it('lists the nights with their series, and each bowler’s handicap', async () => {
  await visit('#/bowling/history');
  await importFile('Bowler,Week,Game1,Game2\nAda,2,200,180\nAda,1,100,140');
  // 90% of the gap to 220: from 120 for week 2, and from 155 after it.
  expect(averages()).toEqual([['1 Ada', '4', '200', '155', '58']]);
  expect(rowsIn(screen.getByLabelText('Series of Week 2'))).toEqual([
    ['Ada', '200 180', '380', '90', '560'],
  ]);
});

it('merges two bowlers, and takes that back', async () => {
  await visit('#/bowling/history');
  await importFile('Bowler,Week,Score\nAda,1,200\nAdda,2,100');
  await tap('Adda', 'Rename or merge');
  fill('Name', 'Ada');
  await tap('Merge into Ada');
  expect(averages()).toEqual([['1 Ada', '2', '200', '150', '63']]);
  await tap('Take back');
  expect(averages()).toHaveLength(2);
});

it('keeps the seasons of a file apart', async () => {
  await visit('#/bowling/history');
  await importFile('Season,Bowler,Week,Score\n2025,Ada,1,100\n2026,Ada,1,200');
  expect(averages()[0][3]).toBe('200');
  fill('Season', '2025');
  expect(averages()[0][3]).toBe('100');
});

it('says which column it took, and lets the user overrule that', async () => {
  await visit('#/bowling/history');
  const dialog = await chooseFile('Import a file', 'Name,Score,Real,Note\nAda,199,150,hi');
  expect(dialog.textContent).toContain('Taken: Name as bowler, Score. Ignored: Real, Note.');
  fill('Real', 'score');
  expect(dialog.textContent).toContain('Real as score. Ignored: Score, Note.');
  await tap('Import');
  expect(averages()[0][3]).toBe('150');
});

it('imports nothing until it is told how dates are written', async () => {
  await visit('#/bowling/history');
  await importFile('Bowler,Date,Score\nAda,3/4/2026,150\nAda,4/3/2026,160');
  expect(screen.getByText('No finished games yet')).toBeTruthy();
  fill('Dates', 'day-first');
  await tap('Import');
  expect(rowsIn(screen.getByLabelText(/^Series of Fri,? 3 Apr/))[0][1]).toBe('150');
});

it('shows one file’s figures on its own page', async () => {
  await visit('#/bowling/history');
  await importFile('Bowler,Week,Score\nAda,1,200', 'one.csv');
  await importFile('Bowler,Week,Score\nBen,1,100', 'two.csv');
  location.hash = screen.getByText('two.csv').closest('a').hash;
  await screen.findByText('two.csv', { selector: 'h1' });
  expect(averages().map(([name]) => name)).toEqual(['1 Ben']);
});
