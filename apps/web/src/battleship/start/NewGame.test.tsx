import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { press } from '../../../test/screens.js';
import { listSaves } from '../../shell/index.js';
import { NewGame } from './NewGame.js';

const started = () => listSaves('battleship').map(({ entry }) => JSON.parse(entry.text));

async function fillIn(mode, fields) {
  render(<NewGame />);
  await userEvent.click(screen.getByLabelText(mode));
  for (const [label, text] of Object.entries(fields)) {
    await userEvent.type(screen.getByLabelText(label, { exact: false }), text);
  }
}

test('a game against the computer seats the person by name, with a fleet to rearrange', async () => {
  await fillIn('Computer', { 'Your name': ' Ada ' });
  await press('Place your ships');
  expect(started()).toMatchObject([
    {
      setup: { seats: [{ name: 'Ada' }, { name: 'Computer', bot: 'hunter' }] },
      actions: [{ type: 'place', player: 0 }],
    },
  ]);
});

test('the assistant’s notes name the opponent', async () => {
  await fillIn('Assistant', { 'Your opponent’s name': 'Ben' });
  await press('Open the assistant');
  expect(started()).toMatchObject([{ format: 'games/battleship-notes', opponent: 'Ben' }]);
});

test.each([
  ['Friend', { 'Fires first': 'Ada', 'Fires second': 'ADA{Enter}' }],
  ['Friend', { 'Fires second': 'player 1' }],
  ['Computer', { 'Your name': 'computer' }],
])('%s with %j starts nothing, and says why', async (mode, fields) => {
  await fillIn(mode, fields);
  await press('Place your ships');
  expect(screen.getByRole('alert').textContent).toContain('More than one player is called');
  expect(started()).toEqual([]);
});
