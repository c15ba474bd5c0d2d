import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { position } from '../../test/games.js';
import {
  apply,
  createBoard,
  createGame,
  legalActions,
  presets,
  referee,
  winners,
} from '../index.js';

const start = createGame({ players: 3, board: createBoard({ rows: 6, columns: 3, seed: 1 }) });
const honest = { act: async (state) => legalActions(state)[0] };
const never = () => new Promise(() => undefined);
const fail = (thrown) => () => {
  throw thrown;
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function run(contestants, options, state = start) {
  const [record] = await Promise.all([
    referee(state, contestants, options),
    vi.runAllTimersAsync(),
  ]);
  expect(record.actions.reduce(apply, record.start)).toEqual(record.state);
  expect(record.winners).toEqual(winners(record.state));
  return record;
}

test('a contestant is introduced, hears the others, learns the result and is released', async () => {
  const heard = [];
  const white = {
    start: vi.fn(),
    act(state, since) {
      const action = legalActions(state)[0];
      heard.push(...since, action);
      return action;
    },
    end: vi.fn(),
    release: vi.fn(),
  };
  const record = await run([honest, white, honest]);
  expect(record.state).toMatchObject({ phase: 'over', removed: [] });
  expect(white.start.mock.calls).toEqual([
    [{ color: 'white', opponents: ['red', 'brown'], rules: presets.course }],
  ]);
  expect(heard).toEqual(
    record.actions.slice(0, record.actions.findLastIndex(({ player }) => player === 'white') + 1),
  );
  expect(white.end.mock.calls).toEqual([[record.winners.includes('white')]]);
  expect(white.release).toHaveBeenCalledOnce();
});

test.each([
  [
    'places off the board',
    { act: () => ({ type: 'place', player: 'white', at: [20, 20] }) },
    'cheated',
    'no tile',
  ],
  [
    'acts for another',
    { act: (state) => ({ ...legalActions(state)[0], player: 'red' }) },
    'cheated',
    "white's turn",
  ],
  [
    'removes a rival',
    { act: () => ({ type: 'remove', player: 'red', reason: 'cheated' }) },
    'cheated',
    'referee',
  ],
  ['answers nothing', { act: () => undefined }, 'cheated', 'but got undefined'],
  ['throws', { act: fail(new Error('Out of herring')) }, 'failed', 'Out of herring'],
  ['throws no error', { act: fail(null) }, 'failed', 'null'],
  ['rejects', { act: () => Promise.reject('x'.repeat(5000)) }, 'failed', 'xxx'],
  ['hangs', { act: never }, 'timed-out', '50 ms'],
  [
    'blocks the thread',
    {
      act: (state) => (
        vi.spyOn(performance, 'now').mockReturnValueOnce(Infinity),
        legalActions(state)[0]
      ),
    },
    'timed-out',
    '50 ms',
  ],
  ['hangs at the start', { ...honest, start: never }, 'timed-out', '250 ms'],
])('one who %s is removed, and the game goes on', async (_, conduct, reason, cause) => {
  const white = { ...conduct, end: vi.fn(), release: vi.fn() };
  const { state } = await run([honest, white, honest], { timeMs: 50, startMs: 200 });
  expect(state.removed).toEqual([
    { player: 'white', reason, message: expect.stringContaining(cause) },
  ]);
  expect(state.players.map(({ penguins }) => penguins.length)).toEqual([3, 3]);
  expect(white.end).not.toHaveBeenCalled();
  expect(white.release).toHaveBeenCalledOnce();
});

test('a contestant can have a time of its own', async () => {
  const slow = {
    timeMs: 500,
    act: (state) => new Promise((resolve) => setTimeout(resolve, 400, legalActions(state)[0])),
  };
  expect((await run([slow, honest, honest], { timeMs: 50 })).state.removed).toEqual([]);
});

test('if all are removed, nobody wins', async () => {
  expect((await run(Array(3).fill({ act: never }))).winners).toEqual([]);
});

test('tampering with a state, or failing after the end, changes nothing', async () => {
  const vandal = {
    act(state, since) {
      const action = legalActions(state)[0];
      for (const { to } of since) to?.fill(0);
      for (const at of state.players[1].penguins) at.fill(0);
      state.rules.scoreLastTiles = true;
      state.players[0].score = 99;
      state.board[0].fill(0);
      return action;
    },
    end: never,
    release: fail(new Error('Gone')),
  };
  const observers = [({ state }) => state.players.pop()];
  expect(await run([vandal, honest, honest], { observers })).toEqual(
    await run([honest, honest, honest]),
  );
});

test('a stuck player is not called', async () => {
  const stuck = position(
    [
      [1, 1],
      [0, 1],
    ],
    [[[0, 0]], [[0, 1]]],
  );
  const record = await run([{ act: never }, honest], {}, stuck);
  expect(record.actions.map(({ type }) => type)).toEqual(['skip', 'move']);
});

test('observers hear everything, and one that fails or hangs disturbs nobody', async () => {
  const events = [];
  const broken = vi.fn(fail(new Error('No screen')));
  const observers = [broken, never, (event) => events.push(event)];
  const record = await run([honest, honest, honest], { observers });
  expect(events.map(({ type, action }) => action ?? type)).toEqual([
    'start',
    ...record.actions,
    'end',
  ]);
  expect(events.at(-1)).toEqual({ type: 'end', state: record.state, winners: record.winners });
  expect(broken).toHaveBeenCalledOnce();
  expect(record.observerErrors).toEqual(['No screen']);
});

test.each([
  [[honest], {}],
  [[honest, honest, {}], {}],
  [[honest, honest, honest], { timeMs: NaN }],
  [[honest, honest, honest], { observers: [5] }],
])('bad arguments are refused: %#', async (contestants, options) => {
  await expect(referee(start, contestants, options)).rejects.toMatchObject({
    name: 'FishError',
    code: 'invalid-argument',
  });
});
