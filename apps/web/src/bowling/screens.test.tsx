import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lastSaid, tap, visit } from '../../test/app.js';

const type = (keys) => [...keys].forEach((key) => fireEvent.keyDown(document.body, { key }));

async function start(variant = 'Ten-pin') {
  await visit('#/bowling');
  await userEvent.click(await screen.findByLabelText(variant));
  await userEvent.type(screen.getByLabelText('Name of bowler 1'), 'Ada{Enter}');
  await screen.findByLabelText('Keypad');
}

// The worked examples of each variant's rules.
it.each([
  ['Ten-pin', 'xxx72s8/f9x7/9-xx8', 180],
  ['World', 'x7/9-x-/81xx9/x', 214],
  ['No-tap', '9x8272x9x8-x9xx', 218],
  ['Candlepin', 'x63173522xx44181191647', 147],
  ['Five-pin', 'x 13 2 5 3 5 10 5 x x 11 2 2 8 5 0 13 0 2 x 10 5', 235],
])('%s can be typed to its end', async (variant, keys, total) => {
  await start(variant);
  type(keys);
  expect(lastSaid()).toContain(`Game over. Ada finishes with ${total}.`);
});

it('has a key for ten pins on a third ball', async () => {
  await start('Duckpin');
  await tap('Miss', 'Miss', 'All down');
  expect(lastSaid()).toBe('Ada: 10. Total 10. Next: Ada, frame 2, ball 1.');
});

it('forgets an unused Split when the ball is undone', async () => {
  await start();
  await tap('Strike', 'Split', 'Undo', '8');
  expect(lastSaid()).toContain('Ada: 8. Total 8.');
});

it.each([[['Strike']], [['Strike', 'Undo']]])(
  'forgets a typed 1 in five-pin after the taps %j',
  async (taps) => {
    await start('Five-pin');
    type('1');
    await tap(...taps);
    type('5');
    expect(lastSaid()).toContain('Ada: 5.');
  },
);

it('corrects a ball, after asking about the one that no longer fits', async () => {
  await start();
  type('34');
  await userEvent.click(screen.getByLabelText(/^Frame 1:/));
  await tap('8', 'Correct and drop');
  expect(lastSaid()).toBe('Corrected. Ada: 8. Total 8. Next: Ada, frame 1, ball 2.');
});

it('carries a leave from the pin deck into the history', async () => {
  await start();
  await tap('Pins', '7', '10', 'Enter', 'Spare');
  type('x'.repeat(11));
  await userEvent.click(screen.getByText('History'));
  expect((await screen.findByText('7-10')).parentElement.textContent).toBe('7-10made 1 of 1');
  expect(screen.getByText('High game').nextSibling.textContent).toBe('290');
});

it('scores pasted lines, with or without names', async () => {
  await visit('#/bowling');
  await tap('Paste notation');
  fireEvent.change(screen.getByLabelText('One game a line'), {
    target: { value: 'Dr: Who: X 7/ 9-\n\n4,6,3' },
  });
  expect(screen.getByText('Dr: Who 48 · Bowler 2 16')).toBeDefined();
  await tap('Score it');
  expect((await screen.findByLabelText('Ball entry')).textContent).toContain('Bowler 2Frame 2');
});

async function startWith(...names) {
  await visit('#/bowling');
  for (const [index, name] of names.entries()) {
    if (index > 0) await tap('Add a bowler');
    fireEvent.change(await screen.findByLabelText(`Name of bowler ${index + 1}`), {
      target: { value: name },
    });
  }
}

it('remembers keypad or pins for each bowler', async () => {
  await startWith('Ada', 'Ben');
  await tap('Start bowling', 'Pins', 'Strike');
  expect(screen.queryByLabelText('Pins left standing')).toBeNull();
  await tap('Strike');
  expect(screen.queryByLabelText('Keypad')).toBeNull();
});

it('points out two bowlers with one name', async () => {
  await startWith('Ada', 'ada ');
  expect(screen.getByText(/More than one player is called Ada/)).toBeDefined();
});

it('redoes what was undone, until something else is bowled', async () => {
  await start();
  await tap('7', '2', 'Undo', 'Undo', 'Redo');
  expect(lastSaid()).toBe('Redone. Next: Ada, frame 1, ball 2.');
  await tap('1');
  expect(screen.queryByLabelText('Redo')).toBeNull();
});

it('has the rules of its variant in the menu', async () => {
  await start('No-tap');
  await tap('Game menu', 'How to play');
  expect(screen.getByRole('dialog').textContent).toMatch(/nine on the first ball.*a strike \(X\)/);
});

const fill = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const attendance = ['Game menu', 'Skip, remove or add a bowler'];

it('keeps a spare when its first ball is corrected', async () => {
  await start();
  type('7/');
  await tap('Frame 1: 7 then spare', '6');
  expect(screen.getByLabelText('Frame 1: 6 then spare')).toBeDefined();
});

it('passes over a skipped bowler, who catches up on return', async () => {
  await startWith('Ada', 'Ben');
  await tap('Start bowling', ...attendance, 'Skip Ada');
  type('xx');
  expect(lastSaid()).toContain('Next: Ben, frame 3');
  await tap(...attendance, 'Resume Ada');
  expect(lastSaid()).toBe('Ada is back. Next: Ada, frame 1, ball 1.');
});

it('finishes without a bowler who left, and leaves them out of averages and the next game', async () => {
  await startWith('Ada', 'Ben');
  await tap('Start bowling', 'Strike', ...attendance, 'Remove Ada', 'Remove');
  type('-'.repeat(20));
  expect(lastSaid()).toContain('Ben wins with 0. Ada left the game.');
  await tap('Bowl again');
  await screen.findByLabelText('Keypad');
  expect(screen.queryByText('Ada')).toBeNull();
  location.hash = '#/bowling/history';
  const averages = await screen.findAllByRole('table');
  expect(averages[0].textContent).toContain('Ben');
  expect(averages[0].textContent).not.toContain('Ada');
});

it('seats a late bowler, who can be renamed like any other', async () => {
  await start();
  await tap('Strike', ...attendance);
  fill('New bowler', 'Bne');
  await tap('Add to this game', 'Game menu', 'Edit bowlers');
  fill('Name of bowler 2', 'Ben');
  await tap('Save', '4');
  expect(lastSaid()).toBe('Ben: 4. Total 4. Next: Ben, frame 1, ball 2.');
});

it('counts Owls and owls as one team', async () => {
  await startWith('Ada', 'Ben', 'Cleo');
  await userEvent.click(screen.getByLabelText('Teams'));
  ['Owls', 'owls', 'Larks'].forEach((team, index) => fill(`Team of bowler ${index + 1}`, team));
  await tap('Start bowling');
  await screen.findByLabelText('Keypad');
  type('3-3-5-'.repeat(10));
  expect(screen.getByText('Owls wins with 60.')).toBeDefined();
});

it('dates a sheet when it starts, keeps the night past midnight, and prints the date', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 31, 23, 50) });
  onTestFinished(() => vi.useRealTimers());
  await start();
  vi.setSystemTime(new Date(2027, 1, 1, 0, 10));
  type('x'.repeat(12));
  await tap('Bowl again');
  await screen.findByLabelText('Keypad');
  expect(document.querySelector('time').dateTime).toBe('2027-01-31');

  await tap('Game menu', 'Change the date');
  fill('Bowled on', '2026-12-24');
  await tap('Save');
  fireEvent(window, new Event('beforeprint'));
  expect(document.querySelector('.bowl-printed').textContent).toMatch(/2026-12-24|24 Dec\w* 2026/);
});
