import { nextBall } from '@games/bowling';
import { game } from '@games/bowling/host';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { hosted } from '../../../test/hosted.js';
import { offer } from '../../bowling/offer.js';
import { notify } from '../../shell/ui/messages.js';
import { Scorer } from './scorer.js';

vi.mock('../../shell/ui/messages.js', { spy: true });

let devices = 0;
const quiet = () => new Promise((resolve) => setTimeout(resolve));
const sheet = () => hosted(game, ['Ada'], { shared: true });
const balls = (host) => host.steps.map(({ action }) => action.result);

afterEach(() => {
  vi.useRealTimers();
  notify.mockClear();
});

function device(host, id = String(++devices)) {
  const connection = host.connect(0);
  const scorer = new Scorer(id, connection, offer);
  scorer.start();
  const shown = () => scorer.current().view.games[0].flat();
  const bowl = (result) =>
    scorer.enter({ type: 'bowl', player: nextBall(scorer.current().view).player, result });
  return { ...connection, id, scorer, shown, bowl };
}

it('shows entries at once, and sends them in order when the server is back', async () => {
  const host = sheet();
  const ada = device(host);
  ada.cut();
  const sent = [7, 2, 10].map(ada.bowl);
  expect([ada.shown(), balls(host)]).toEqual([[7, 2, 10], []]);
  ada.mend();
  expect(await Promise.all(sent)).toEqual([true, true, true]);
  expect(balls(host)).toEqual([7, 2, 10]);
});

it('sends an entry that is made the moment the last is stored', async () => {
  const ada = device(sheet());
  expect(await ada.bowl(7).then(() => ada.bowl(2))).toBe(true);
});

it.each([[[]], [[7]], [[7, 2]]])(
  'sends after a reload what the server lacks, when it has %j',
  async (stored) => {
    const host = sheet();
    const before = device(host);
    before.cut();
    [7, 2].forEach(before.bowl);
    for (const result of stored)
      host.change(() => host.add({ action: { type: 'bowl', player: 0, result } }));
    device(host, before.id);
    await quiet();
    expect(balls(host)).toEqual([7, 2]);
  },
);

describe('tabs of one browser', () => {
  const warnings = () => notify.mock.calls.map(([text]) => text);

  /** Opens a tab for each list of balls, and enters them in turn with the server out of reach. */
  function offlineTabs(host, ...lists) {
    vi.useFakeTimers();
    const id = String(++devices);
    const tabs = lists.map(() => device(host, id));
    for (const tab of tabs) tab.cut();
    for (const [i, list] of lists.entries()) {
      list.forEach(tabs[i].bowl);
      vi.advanceTimersByTime(1_000);
    }
    return tabs;
  }

  async function reopen(host, id) {
    device(host, id);
    await vi.runAllTimersAsync();
  }

  it.each([
    [[10, 7, 2], [10]],
    [[10], [10, 7, 2]],
    [
      [10, 7, 2],
      [10, 7, 2],
    ],
  ])('send %j and %j as the one game that they are', async (first, second) => {
    const host = sheet();
    const [{ id }] = offlineTabs(host, first, second);
    await reopen(host, id);
    expect([balls(host), warnings()]).toEqual([[10, 7, 2], []]);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  it('let the earliest balls stand, and tell once of all that differ', async () => {
    const host = sheet();
    const [{ id }] = offlineTabs(host, [7, 2], [5, 4], [10]);
    await reopen(host, id);
    expect(balls(host)).toEqual([7, 2]);
    expect(warnings().at(-1)).toContain('your last 3 entries');
    notify.mockClear();
    await reopen(host, id);
    expect(warnings()).toEqual([]);
  });

  it('send what a closed one left when the server is back', async () => {
    const host = sheet();
    const [, open] = offlineTabs(host, [10, 7, 2], [10]);
    open.mend();
    await vi.runAllTimersAsync();
    expect([balls(host), warnings()]).toEqual([[10, 7, 2], []]);
  });

  it('enter nothing twice when one that seemed closed comes back', async () => {
    const host = sheet();
    for (const tab of offlineTabs(host, [], [3, 3, 3])) {
      tab.mend();
      await vi.runAllTimersAsync();
    }
    expect([balls(host), warnings()]).toEqual([[3, 3, 3], []]);
  });

  it('send what was stored when a sheet had one outbox', async () => {
    vi.useFakeTimers();
    const host = sheet();
    const action = { type: 'bowl', player: 0, result: 7 };
    const view = offer.predict(game.view(host.state(), 0), action);
    localStorage.setItem('games:outbox/old', JSON.stringify([{ action, step: 0, view }]));
    await reopen(host, 'ol');
    expect(balls(host)).toEqual([]);
    await reopen(host, 'old');
    expect([balls(host), Object.keys(localStorage)]).toEqual([[7], []]);
  });
});

it('asks before its page is closed on an entry that the storage has refused', async () => {
  const mayClose = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const sent = device(sheet()).bowl(7);
  expect(mayClose()).toBe(false);
  await sent;
  expect(mayClose()).toBe(true);
});

it('takes the same ball just after another device’s for an echo, but not one that comes later', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const host = sheet();
  const [ada, ben] = [device(host), device(host)];
  await ada.bowl(10);
  expect(await ben.bowl(10)).toBe(false);
  vi.advanceTimersByTime(2_000);
  expect(await ben.bowl(10)).toBe(true);
  expect(await ada.bowl(3)).toBe(true);
  expect(balls(host)).toEqual([10, 10, 3]);
});

it('undoes an unsent entry here and a stored one on the server, and redoes both', async () => {
  const host = sheet();
  const ada = device(host);
  const history = () => ada.scorer.current().history;
  ada.cut();
  [7, 2].forEach(ada.bowl);
  history().undo();
  expect(ada.shown()).toEqual([7]);
  ada.mend();
  history().undo();
  await quiet();
  expect([balls(host), history().undo]).toEqual([[], undefined]);
  history().redo();
  history().redo();
  await quiet();
  expect(balls(host)).toEqual([7, 2]);
});

it.each([2, 3, 4])(
  'redoes all that %i Undos took back before the server answered',
  async (taps) => {
    const host = sheet();
    const ada = device(host);
    const history = () => ada.scorer.current().history;
    for (const ball of [7, 2, 10]) await ada.bowl(ball);
    for (let tap = 0; tap < taps; tap++) history().undo();
    await quiet();
    expect(balls(host)).toEqual([7, 2, 10].slice(0, -taps));
    while (history().redo) history().redo();
    await quiet();
    expect(balls(host)).toEqual([7, 2, 10]);
  },
);

it('takes no ball and no Redo for a box that an Undo on its way is about to remove', async () => {
  const host = sheet();
  const ada = device(host);
  const history = () => ada.scorer.current().history;
  for (const ball of [6, 2]) await ada.bowl(ball);
  history().undo();
  await quiet();
  history().undo();
  expect(history().redo).toBeUndefined();
  expect(await ada.bowl(4)).toBe(false);
  await quiet();
  expect(await ada.bowl(7)).toBe(true);
  expect(balls(host)).toEqual([7]);
});

it('never puts a ball in another box than the one that its scorer saw', async () => {
  const deeds = fc.tuple(fc.nat(1), fc.constantFrom('cut', 'mend', 'wait', 1, 2, 1, 2));
  await fc.assert(
    fc.asyncProperty(fc.array(deeds, { maxLength: 16, size: 'max' }), async (list) => {
      const host = sheet();
      const both = [device(host), device(host)];
      const entries = [];
      for (const [who, deed] of list) {
        if (deed === 'wait') await quiet();
        else if (typeof deed === 'string') both[who][deed]();
        else entries.push({ meant: [...both[who].shown(), deed], isStored: both[who].bowl(deed) });
      }
      for (const each of both) each.mend();
      const stored = [];
      for (const { meant, isStored } of entries) if (await isStored) stored.push(meant);
      for (const meant of stored) expect(balls(host).slice(0, meant.length)).toEqual(meant);
      expect(balls(host)).toHaveLength(Math.max(0, ...stored.map(({ length }) => length)));
      for (const each of both) expect(each.shown()).toEqual(balls(host));
    }),
    { seed: 1, numRuns: 150 },
  );
});
