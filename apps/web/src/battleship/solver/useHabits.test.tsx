import '../../../test/workers.js';
import { presets, shipCells } from '@games/battleship';
import { createNotes, createSave } from '@games/battleship/save';
import { cleanup, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { button, open, press } from '../../../test/screens.js';
import { storeSave } from '../../shell/index.js';
import { gameFormat, notesFormat } from '../formats.js';

const rules = presets.classic;
const fleet = rules.fleet.map(({ length }, i) => ({ at: `A${2 * i + 1}`, length, direction: 'e' }));
const hull = fleet.flatMap((ship) => shipCells(ship, rules));
const water = ['I', 'J'].flatMap((x) => Array.from({ length: 10 }, (_, y) => `${x}${y + 1}`));

/** A game against the expert in which the person sinks so many cells, always with the same fleet. */
function played(name, cells = hull.length) {
  const actions = hull
    .slice(0, cells)
    .flatMap((at, i) => [
      { type: 'fire', player: 0, at },
      { type: 'fire', player: 1, at: water[i] },
    ])
    .slice(0, 2 * hull.length - 1);
  const seats = [{ name }, { name: 'Computer', bot: 'expert', seed: 1 }];
  return createSave({ rules, setup: { seats, fleets: [fleet, fleet] }, actions });
}

const store = (...saves) => saves.forEach((save) => storeSave(gameFormat, save));
const chanceAt = (at) => Number(/(\d+)%/.exec(button(at).getAttribute('aria-label'))?.[1]);

test('the expert remembers a name’s finished games, says so, and fires at the same fleet again', async () => {
  store(...Array.from({ length: 5 }, () => played('Ada')), played('Ben'), played('Ada', 3));
  const stored = await open(gameFormat, played('ada', 0));
  await screen.findByText(/The expert goes by ada’s last 5 finished games\./);
  for (const [turn, at] of ['J1', 'J2', 'J3'].entries()) {
    await press(at);
    await waitFor(() => expect(stored().actions).toHaveLength(2 * turn + 2));
  }
  const replies = stored().actions.filter(({ player }) => player === 1);
  expect(replies.filter(({ at }) => hull.includes(at))).toHaveLength(3);
});

test('the expert hides its fleet away from where that person fires', async () => {
  const left = ['A', 'B', 'C', 'D', 'E'].flatMap((x) =>
    water.slice(0, 10).map((at) => x + at.slice(1)),
  );
  const misses = left.filter((at) => !hull.includes(at));
  const replies = ['F', 'G', 'H', 'I', 'J'].flatMap((x) =>
    left.slice(0, 10).map((at) => x + at.slice(1)),
  );
  const actions = [...misses, ...hull].flatMap((at, i) => [
    { type: 'fire', player: 0, at },
    { type: 'fire', player: 1, at: replies[i] },
  ]);
  const { setup } = played('Ada');
  store(
    ...Array.from({ length: 10 }, () =>
      createSave({ rules, setup, actions: actions.slice(0, -1) }),
    ),
  );

  async function cellsOnTheLeft(name) {
    let count = 0;
    for (const seed of [1, 2, 3]) {
      const seats = [{ name }, { name: 'Computer', bot: 'expert', seed }];
      const stored = await open(gameFormat, createSave({ rules, setup: { seats } }));
      await press('Ready');
      const placed = () =>
        stored().actions.find(({ type, player }) => type === 'place' && player === 1);
      await waitFor(() => expect(placed()).toBeDefined());
      count += placed()
        .fleet.flatMap((ship) => shipCells(ship, rules))
        .filter((at) => left.includes(at)).length;
      cleanup();
    }
    return count;
  }
  expect(await cellsOnTheLeft('Ada')).toBeLessThan((await cellsOnTheLeft('Ben')) / 2);
});

test('the game in hand teaches nothing, even after it was finished and undone', async () => {
  await open(gameFormat, played('Ada'));
  await press('Undo', 'Game menu', 'How to play');
  await screen.findByText(/The expert goes by how people tend to place ships\./);
});

test.each([
  ['game', 'game~0123abcd'],
  ['game~0123abcd', 'game'],
])('the game %s learns nothing from its finished twin %s', async (id, twin) => {
  store({ ...played('Ada'), id: twin });
  await open(gameFormat, { ...played('Ada', 0), id });
  await screen.findByText(/The expert goes by how people tend to place ships\./);
});

test('nothing is remembered of a person without a name', async () => {
  store(played('Player'));
  await open(gameFormat, played('Player', 0));
  await screen.findByText(/The expert goes by how people tend to place ships\./);
});

test('the assistant learns past a damaged game, and gives even odds when asked', async () => {
  store(...Array.from({ length: 5 }, () => played('Ada')));
  const entry = { title: '', status: '', finished: true, savedAt: '2027-01-01', text: '{' };
  localStorage.setItem('games:save/battleship/game/broken', JSON.stringify(entry));
  await open(notesFormat, createNotes(rules, { opponent: 'Ada' }));
  await screen.findByText('The odds go by Ada’s last 5 finished games.');
  await waitFor(() => expect(chanceAt('A1')).toBeGreaterThan(50));
  await userEvent.click(screen.getByLabelText('Against a person'));
  await screen.findByText(/over 30 billion layouts/);
  expect(chanceAt('A1')).toBe(8);
});
