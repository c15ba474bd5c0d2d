import { afterEach, expect, test, vi } from 'vitest';
import { referee } from '../index.js';

/** The players take turns to count to four. Whoever is still in then wins. */
const counting = {
  toAct: ({ count, seats }) =>
    count === 4 || seats.length < 2 ? [] : [seats[count % seats.length]],
  remaining: ({ seats }) => seats,
  winners: ({ seats }) => seats,
  view: ({ count }) => count,
  readAction: (action) => action,
  apply(state, seat, action) {
    if (action !== state.count + 1) throw new Error('That is not next.');
    return { ...state, count: action };
  },
  forfeit: (state, seat) => ({ ...state, seats: state.seats.filter((other) => other !== seat) }),
};

const honest = (more) => ({ act: (count) => count + 1, end: vi.fn(), release: vi.fn(), ...more });

function play(players, options, seats = [...players.keys()]) {
  const settings = { timeMs: 60_000, startMs: 0, ...options };
  return referee(counting, { count: 0, seats }, new Map(players.entries()), settings);
}

afterEach(() => vi.useRealTimers());

test('each contestant acts in turn, hears the end and is released once', async () => {
  const players = [honest(), honest({ act: async (count) => count + 1, timeMs: Infinity })];
  const onEnd = vi.fn();
  const { steps, state } = await play(players, { onEnd });
  expect(steps).toEqual([1, 2, 3, 4].map((action, i) => ({ seat: i % 2, action })));
  expect(onEnd).toHaveBeenCalledWith(state);
  for (const { end, release } of players) {
    expect(end.mock.calls).toEqual([[true, 4]]);
    expect(release).toHaveBeenCalledOnce();
  }
});

test.each([
  [{ act: () => 7 }, 'cheated', 'That is not next.'],
  [{ act: () => Promise.reject(7) }, 'failed', 'It threw 7.'],
  [{ start: () => Promise.reject('x'.repeat(2000)) }, 'failed', 'x'.repeat(1000)],
  [{ act: () => new Promise(() => 0) }, 'timed-out', 'No answer came within 60000 ms.'],
  [
    { act: () => vi.advanceTimersByTime(11), timeMs: 10 },
    'timed-out',
    'No answer came within 10 ms.',
  ],
])('a contestant that misbehaves forfeits alone: %#', async (fault, forfeit, message) => {
  vi.useFakeTimers();
  const players = [honest(fault), honest(), honest()];
  const game = play(players);
  await vi.runAllTimersAsync();
  const { steps, state } = await game;
  expect(steps[0]).toEqual({ seat: 0, forfeit, message });
  expect(state).toEqual({ count: 4, seats: [1, 2] });
  expect(players[0].end).not.toHaveBeenCalled();
  expect(players[0].release).toHaveBeenCalledOnce();
});

test('a contestant whose seat is already out is only released', async () => {
  const out = honest({ start: vi.fn() });
  await play([out, honest(), honest()], {}, [1, 2]);
  expect(out.start).not.toHaveBeenCalled();
  expect(out.release).toHaveBeenCalledOnce();
});

test('a host that stops the game still has everyone released', async () => {
  const players = [honest(), honest()];
  await expect(play(players, { onStep: () => null.stop })).rejects.toThrow(TypeError);
  for (const { release } of players) expect(release).toHaveBeenCalledOnce();
});

test('a game that ends while players start is told to one that never started', async () => {
  const players = [
    honest({ start: () => Promise.reject(new Error('No.')) }),
    honest({ start: vi.fn() }),
  ];
  const { steps } = await play(players);
  expect(steps).toEqual([{ seat: 0, forfeit: 'failed', message: 'No.' }]);
  expect(players[1].start).not.toHaveBeenCalled();
  expect(players[1].end).toHaveBeenCalledWith(true, 0);
});
