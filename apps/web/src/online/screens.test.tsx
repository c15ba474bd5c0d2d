import '../../test/workers.js';
import { game as bowling } from '@games/bowling/host';
import { Connection, joinGame, OnlineError, startGame } from '@games/client';
import { legalActions } from '@games/fish';
import { game as fish } from '@games/fish/host';
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { tap, visit } from '../../test/app.js';
import { hosted } from '../../test/hosted.js';
import { button, press } from '../../test/screens.js';
import { formatBackup } from '../shell/saves/backup.js';
import { listSaves } from '../shell/saves/store.js';
import { screens } from './index.js';
import { readTicket, takeSeat } from './tickets.js';

vi.mock('@games/client', async (original) => ({
  ...(await original()),
  Connection: { open: vi.fn() },
  startGame: vi.fn(),
  joinGame: vi.fn(),
  siteForOthers: async () => 'http://192.168.1.2:8080/',
}));

const loaded = Promise.resolve(screens);
const online = () => loaded;
const ticket = { token: 'secret token', invite: 'come' };
const fill = async (label, value) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
const titled = (start) => waitFor(() => expect(document.title).toMatch(new RegExp(`^${start}`)));

/** Makes `host` answer every connection. Any token is that of `seat`. */
function serve(host, seat = 0) {
  Connection.open.mockImplementation(async ({ token }) => host.connect(token ? seat : null));
  return host;
}

function waitingForBen() {
  const host = hosted(fish, ['Ada', 'Ben']);
  host.overrides = { seats: [{ name: 'Ada' }, { name: 'Player 2', free: true }] };
  return host;
}

async function seatedAtFish() {
  const host = serve(hosted(fish, ['Ada', 'Ben']));
  takeSeat('fish', 'g1', ticket, 'Ada and Ben');
  await visit('#/fish/online/g1', online);
  await titled('Your turn');
  return host;
}

it('starts the game that the form shows, once, and invites by the network’s address', async () => {
  const host = serve(waitingForBen());
  startGame.mockResolvedValue({ id: 'g1', ...ticket });
  await visit('#/fish/online', online);
  await fill('Your name', ' Ada ');
  fireEvent.click(screen.getByLabelText('3'));
  await fill('Player 3', 'easy');
  await fill('Time for each move', '60');
  fireEvent.click(button('Start and invite'));
  fireEvent.click(button('Start and invite'));
  expect(startGame.mock.calls.map(([, request]) => request)).toEqual([
    {
      game: 'fish',
      seats: [{ name: 'Ada' }, {}, { bot: 'easy' }],
      rules: 'boxed',
      moveSeconds: 60,
    },
  ]);
  expect((await screen.findByLabelText('Link')).value).toBe(
    'http://192.168.1.2:8080/#/join/g1/come',
  );

  act(() => host.change(() => (host.overrides = {})));
  await titled('Your turn');
});

it('joins again with the same token when an answer was lost, though no seat is free by then', async () => {
  const host = serve(waitingForBen(), 1);
  joinGame.mockRejectedValueOnce(new OnlineError('unreachable', 'No games server answers.'));
  await visit('#/join/g1/come', online);
  await fill('Your name', 'Ben');
  await tap('Join');
  await screen.findByText('No games server answers.');

  cleanup();
  host.overrides = {};
  joinGame.mockImplementation(async (_link, _name, token) => ({ seat: 1, token }));
  await visit('#/join/g1/come', online);
  await tap('Join');
  await titled('Ada’s turn');
  expect(readTicket('fish', 'g1').token).toBe(joinGame.mock.calls[0][2]);
});

it('lists a seat under Continue only where a server is, and keeps its token out of backups', async () => {
  takeSeat('fish', 'g1', ticket, 'Ada and Ben');
  await visit('#/', online);
  expect(screen.getByText('Ada and Ben').closest('a').hash).toBe('#/fish/online/g1');
  cleanup();
  await visit('#/');
  expect(screen.queryByText('Ada and Ben')).toBeNull();
  expect(formatBackup()).not.toContain(ticket.token);
});

it('keeps the move list whole, also after moves that it never heard of', async () => {
  const host = await seatedAtFish();
  const listed = (count) =>
    waitFor(() =>
      expect(screen.getByLabelText('Move list').querySelectorAll('button')).toHaveLength(count),
    );
  const play = () =>
    host.add({ seat: fish.toAct(host.state())[0], action: legalActions(host.state())[0] });
  await press(/open$/);
  await listed(1);
  act(() => host.change(() => [play(), play(), play()]));
  await listed(4);
});

it('sends a move that was made offline when its page is next opened, and only once', async () => {
  const host = await seatedAtFish();
  act(() => host.connections.at(-1).cut());
  await press(/open$/);
  expect(screen.getByLabelText('Connection').textContent).toContain('1 to send');
  const unsent = { ...localStorage };

  // The second time, the server's answer is what was lost.
  for (let visits = 0; visits < 2; visits++) {
    cleanup();
    Object.assign(localStorage, unsent);
    await visit('#/fish/online/g1', online);
    await titled('Ben’s turn');
    await waitFor(() => expect(Object.keys(localStorage).join()).not.toContain('moves/'));
    expect(host.steps).toHaveLength(1);
    expect(screen.queryByRole('alert')).toBeNull();
  }
});

it('takes no second move for a turn while that of another tab is waiting', async () => {
  const host = await seatedAtFish();
  act(() => host.connections.at(-1).cut());
  await press(/open$/);
  cleanup();

  const other = host.connect(0);
  other.cut();
  Connection.open.mockResolvedValue(other);
  await visit('#/fish/online/g1', online);
  await screen.findByText(/1 to send/);
  await press(/open$/);
  expect((await screen.findByRole('alert')).textContent).toContain('already waiting');
  await tap('Dismiss');
  cleanup();

  serve(host);
  await visit('#/fish/online/g1', online);
  await titled('Ben’s turn');
  expect(host.steps).toHaveLength(1);
  expect(screen.queryByRole('alert')).toBeNull();
});

it('says that a waiting move was not made, if the game no longer allows it', async () => {
  const host = await seatedAtFish();
  cleanup();
  const [action] = legalActions(host.state());
  host.change(() => host.add({ seat: 0, action }));
  localStorage.setItem('games:moves/g1/0', JSON.stringify([{ key: 'left behind', action }]));
  await visit('#/fish/online/g1', online);
  expect((await screen.findByRole('alert')).textContent).toContain('1 waiting move was not made.');
  expect(host.steps).toHaveLength(1);
  await tap('Dismiss');
});

it('sends the move that a closed tab left as soon as the server is back', async () => {
  const host = await seatedAtFish();
  const connection = host.connections.at(-1);
  act(() => connection.cut());
  const move = { key: 'of another tab', action: legalActions(host.state())[0] };
  localStorage.setItem('games:moves/g1/0', JSON.stringify([move]));
  await act(async () => connection.mend());
  expect(host.steps).toHaveLength(1);
});

it('shows the time left, and says when the connection is lost', async () => {
  const host = await seatedAtFish();
  act(() => host.change(() => (host.overrides = { clock: { moveSeconds: 3_600, msLeft: 0 } })));
  expect(screen.getByRole('timer').textContent).toBe('0:00');
  expect(screen.getByLabelText('Connection').textContent).toContain('Benaway');
  act(() => host.connections.at(-1).cut());
  expect(screen.getByLabelText('Connection').textContent).toContain('Reconnecting');
});

it('stores a resigned game as a save, and takes the seat in its rematch', async () => {
  const host = await seatedAtFish();
  await press('Game menu', 'Resign', 'Resign');
  await waitFor(() => expect(listSaves().map(({ entry }) => entry.finished)).toEqual([true]));
  await press('Rematch');
  await screen.findByText('Rematch: waiting for Ben');

  serve(hosted(fish, ['Ben', 'Ada']), 1);
  act(() => host.change(() => (host.overrides = { rematch: { wanted: [0, 1], id: 'g2' } })));
  await titled('Ben’s turn');
  expect(readTicket('fish', 'g2')).toEqual(ticket);
  expect(listSaves()).toHaveLength(1);
});

it('only watches through a watching link, even on a device that has a seat', async () => {
  serve(hosted(bowling, ['Ada'], { shared: true }));
  takeSeat('bowling', 'g1', ticket, 'Ada');
  await visit('#/watch/g1', online);
  await screen.findByLabelText('Score sheet');
  expect(screen.queryByLabelText('Keypad')).toBeNull();
});

it('keeps trying a server that does not answer, but not one that refuses', async () => {
  Connection.open.mockRejectedValueOnce(new OnlineError('unreachable', 'No answer.'));
  Connection.open.mockRejectedValueOnce(new OnlineError('not-found', 'There is no such game.'));
  await visit('#/watch/g1', online);
  await screen.findByText('There is no such game.');
});
