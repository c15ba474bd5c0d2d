import '../../../test/workers.js';
import { apply, createGame, playerView, presets, spectatorView } from '@games/battleship';
import { createSave } from '@games/battleship/save';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { button, isEnabled, open, press, slowDispatch } from '../../../test/screens.js';
import { storeSave } from '../../shell/index.js';
import { gameFormat } from '../formats.js';
import { Play } from './Play.js';

const banner = () => document.querySelector('.bs-banner').textContent;
const shipsInSight = () => document.querySelectorAll('.bs-sea .bs-hull:not(.sunk)').length;
const fire = (player, at) => ({ type: 'fire', player, at });
const names = ['Ada', 'Ben'];

/** The ships lie east along every other row, from A1 and then from F1. */
const fleetFor = (preset) =>
  presets[preset].fleet.map(({ length }, i) => ({
    at: `${i < 5 ? 'A' : 'F'}${2 * (i % 5) + 1}`,
    length,
    direction: 'e',
  }));

const atSea = (rules) => ({ rules, fleets: [fleetFor(rules), fleetFor(rules)] });

describe('on this device', () => {
  const friends = names.map((name) => ({ name }));
  const withBot = [{ name: 'Ada' }, { name: 'Computer', bot: 'random' }];
  const saved = (seats, rules = 'classic') =>
    createSave({ rules, setup: { seats, fleets: atSea(rules).fleets } });

  test('a round played in another tab brings back the hand-over', async () => {
    const save = saved(friends);
    await open(gameFormat, save);
    await press(/show my fleet/);
    expect(shipsInSight()).toBe(5);
    act(() => storeSave(gameFormat, { ...save, actions: [fire(0, 'J1'), fire(1, 'J1')] }));
    expect(banner()).toContain('Pass to Ada');
    expect(shipsInSight()).toBe(0);
  });

  test('so does a shot here and the reply elsewhere', async () => {
    const stored = await open(gameFormat, saved(friends));
    await press(/show my fleet/, 'J1');
    act(() => storeSave(gameFormat, { ...stored(), actions: [fire(0, 'J1'), fire(1, 'J1')] }));
    expect(banner()).toContain('Pass to Ada');
  });

  test('a page that is put away shows no fleet on its return', async () => {
    await open(gameFormat, saved(friends));
    await press(/show my fleet/);
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange'));
    expect(shipsInSight()).toBe(0);
  });

  test('Sea Battle keeps the device through a run of hits, and reports the whole run', async () => {
    await open(gameFormat, saved(friends, 'seaBattle'));
    await press(/show my fleet/, 'A1', 'B1', 'C1', 'D1', 'A3', 'B3', 'C3', 'J10');
    expect(banner()).toBe('Pass to BenAda hit 7 of 8 and sank 2 ships. ');
  });

  test('a shuffle can be undone, and the log keeps one arrangement', async () => {
    const actions = [{ type: 'place', player: 0, fleet: fleetFor('classic') }];
    const stored = await open(
      gameFormat,
      createSave({ rules: 'classic', setup: { seats: withBot }, actions }),
    );
    await press('Shuffle');
    expect(stored().actions).toHaveLength(1);
    expect(stored().actions).not.toEqual(actions);
    await press('Undo');
    expect(button('A1').getAttribute('aria-label')).toBe('A1, carrier');
  });

  test('Undo never reaches the first player’s arrangement from the second’s', async () => {
    await open(gameFormat, createSave({ rules: 'classic', setup: { seats: friends } }));
    await press(/show my fleet/, 'Shuffle', 'Ready');
    expect(button('Undo')).toBeUndefined();
    await press(/show my fleet/, 'Shuffle', 'Undo');
    expect(banner()).toContain('Ben, place your ships');
    expect(isEnabled('Undo')).toBe(false);
  });

  test('a shot and the computer’s reply are undone and redone together', async () => {
    const stored = await open(gameFormat, saved(withBot));
    await press('J1');
    await screen.findByText(/^Computer (hit|missed)/);
    const { actions } = stored();
    await press('Undo');
    expect(stored().actions).toEqual([]);
    await press('Redo');
    expect(stored().actions).toEqual(actions);
    await press('J2');
    expect(stored().actions.at(2)).toEqual(fire(0, 'J2'));
  });
});

describe('kept elsewhere', () => {
  function seated(state, player = 0) {
    const { dispatch, ...rest } = slowDispatch();
    const at = (view) => <Play table={{ view, names, seats: [player], dispatch }} />;
    const { rerender } = render(at(playerView(state, player)));
    return { ...rest, push: (next) => rerender(at(playerView(next, player))) };
  }

  test('an empty board starts shuffled, and that fleet goes to sea', async () => {
    const start = createGame();
    const { sent, push } = seated(start, 1);
    const carrier = button(/, carrier$/).getAttribute('aria-label');
    push(
      apply(apply(start, { type: 'place', player: 0, fleet: fleetFor('classic') }), {
        type: 'ready',
        player: 0,
      }),
    );
    expect(button(carrier)).toBeDefined();
    await press('Ready', 'Ready');
    expect(sent.map(({ type }) => type)).toEqual(['place', 'ready']);
    expect(
      sent.reduce((state, action) => apply(state, action), start).boards[1].fleet[0].cells,
    ).toContain(carrier.split(',')[0]);
  });

  const placed = apply(createGame(), { type: 'place', player: 0, fleet: fleetFor('classic') });

  test('a ship moves at once, and goes back if the move is refused', async () => {
    const { answer } = seated(placed);
    await press('A9', 'I10');
    expect(button('I10').getAttribute('aria-label')).toBe('I10, destroyer');
    await answer(false);
    expect(button('A9').getAttribute('aria-label')).toBe('A9, destroyer');
  });

  test.each([
    ['A1', 'D9', 'B9 is taken by the destroyer.'],
    ['A3', 'F1', 'E1 is taken by the carrier.'],
  ])('the ship at %s, put down at %s, names the ship in its way', async (from, to, words) => {
    const { sent } = seated(placed);
    await press(from, to);
    expect(banner()).toContain(words);
    expect(sent).toEqual([]);
  });

  test('a picked ship turns about its middle, and Ready takes it along unanswered', async () => {
    const { sent } = seated(placed);
    await press('A7', 'H7', 'Rotate', 'Ready');
    expect(sent.slice(-2)).toEqual([
      {
        type: 'place',
        player: 0,
        fleet: fleetFor('classic').with(3, { at: 'H6', length: 3, direction: 'n' }),
      },
      { type: 'ready', player: 0 },
    ]);
  });

  test('one shot is sent until its answer arrives, and no odds are on offer', async () => {
    const { sent, answer } = seated(createGame(atSea('classic')));
    await press('J1', 'J2');
    await answer(false);
    await press('J3');
    await answer(true);
    await press('J4');
    expect(sent).toEqual([fire(0, 'J1'), fire(0, 'J3')]);
    expect(screen.queryByText('My odds')).toBeNull();
  });

  test('a salvo’s aim outlasts a new view', async () => {
    const state = createGame(atSea('salvo'));
    const { sent, push } = seated(state);
    await press('J1', 'J2', 'J3');
    push(state);
    await press('J4', 'J5', 'Fire 5 of 5');
    expect(sent).toEqual([fire(0, ['J1', 'J2', 'J3', 'J4', 'J5'])]);
  });

  test('a spectator sees the shots and no ship', () => {
    const view = spectatorView(apply(createGame(atSea('classic')), fire(0, 'A1')));
    render(<Play table={{ view, names, seats: [] }} />);
    expect(banner()).toMatch(/Ada hit at A1\.\s+Ben fires next\./);
    expect(shipsInSight()).toBe(0);
  });

  test.each([
    [0, 'Ben winsYou resigned.'],
    [1, 'You winAda resigned.'],
    [undefined, 'Ben winsAda resigned.'],
  ])('seat %s is told of a resignation, even before any ship is placed', (seat, words) => {
    const state = apply(createGame(), { type: 'forfeit', player: 0, reason: 'resigned' });
    const view = seat === undefined ? spectatorView(state) : playerView(state, seat);
    render(<Play table={{ view, names, seats: seat === undefined ? [] : [seat] }} />);
    expect(banner()).toBe(words);
  });
});
