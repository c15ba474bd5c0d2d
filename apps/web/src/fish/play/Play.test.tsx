import '../../../test/workers.js';
import { apply, createGame, legalActions, parseState, standings } from '@games/fish';
import { createSave, replay, setupOf } from '@games/fish/save';
import { render, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { button, isEnabled, open, press, slowDispatch } from '../../../test/screens.js';
import { format } from '../format.js';
import { Play } from './Play.js';

const status = () => screen.getByLabelText('Turn').textContent;
const people = [{ name: 'Ada' }, { name: 'Ben' }];

function saved(board, places, { rules = 'course', seats = people } = {}) {
  const players = ['red', 'white'].map((color, seat) => ({
    color,
    score: 0,
    places: [places[seat]],
  }));
  return createSave({ rules, setup: setupOf(parseState({ players, board }, { rules }), seats) });
}

/** Red has a floe of three tiles to itself, and white one of two. */
const apart = (options) =>
  saved(
    [
      [1, 0, 2],
      [3, 0, 1],
      [2, 0, 0],
    ],
    [
      [0, 0],
      [0, 2],
    ],
    options,
  );

describe('on this device', () => {
  test('the page names its rules, and the menu spells them out', async () => {
    await open(format, apart());
    expect(screen.getByRole('heading', { level: 1 }).textContent).toBe('Fish · Course');
    await press('Game menu', 'How to play');
    expect(screen.getByText(/the tile that you leave.*penguins are then not scored/)).toBeTruthy();
  });

  test('a stuck player is told so for as long as the other moves', async () => {
    await open(
      format,
      saved(
        [
          [1, 0, 2],
          [3, 0, 1],
          [0, 0, 1],
          [0, 0, 1],
        ],
        [
          [0, 0],
          [0, 2],
        ],
      ),
    );
    await press(/^b1,.*open/);
    expect(status()).toBe('Ben to moveNo move is left for Ada.Finish');
    expect(screen.getByLabelText('Scores').textContent).toContain('cannot move');
    expect(screen.getByLabelText('Announcements').textContent).toContain('Ada has no move left');
    await press(/^f1,.*open/);
    expect(status()).toContain('No move is left for Ada.');
  });

  test('Finish is one step for Undo, and the result explains the last tiles', async () => {
    const stored = await open(format, apart({ rules: 'boxed' }));
    await screen.findByText('Finish');
    await press('Finish');
    await screen.findByText('Ada wins');
    expect(status()).toContain('6 to 3 fish');
    expect(
      screen.getByText(/^The tiles under the penguins add . fish for Ada and 1 fish for Ben/),
    ).toBeTruthy();
    await press('Undo');
    expect(stored().actions).toEqual([]);
    await press('Redo');
    expect(status()).toContain('Ada wins');
  });

  test('Finish stays the same button from move to move', async () => {
    await open(format, apart());
    const finish = await screen.findByText('Finish');
    await press(/open$/);
    expect(button('Finish')).toBe(finish);
    expect(finish.isConnected).toBe(true);
  });

  test('a Beginner bot finishes as a beginner', async () => {
    // White's floe is a line of 25 tiles, which only single steps harvest whole.
    const board = Array.from({ length: 49 }, (_, row) => [Number(row < 2), 0, 1 - (row % 2)]);
    const seats = [people[0], { name: '', bot: 'beginner' }];
    const stored = await open(
      format,
      saved(
        board,
        [
          [0, 0],
          [0, 2],
        ],
        { seats },
      ),
    );
    await screen.findByText('Finish');
    await press('Finish');
    await screen.findByText('Rematch');
    expect(standings(replay(stored()))[1].score).toBeLessThan(24);
  });

  test('Undo takes back nothing while an earlier position is on show', async () => {
    const stored = await open(format, apart());
    await press(/open$/, /open$/, 'To the start');
    expect(status()).toContain('Looking back');
    await press('Undo');
    expect(stored().actions).toHaveLength(2);
    await press('To the latest move', 'Undo');
    expect(stored().actions).toHaveLength(1);
  });

  test('a bot plays on while the person looks back, and the earlier position stays', async () => {
    const stored = await open(format, apart({ seats: [people[0], { name: '', bot: 'easy' }] }));
    await press(/open$/, 'To the start');
    await waitFor(() => expect(stored().actions).toHaveLength(2));
    expect(status()).toBe('Looking backThe game starts.Play from here');
  });

  test('a second tap leaves a penguin picked', async () => {
    let state = createGame({ seed: 1 });
    const actions = Array.from({ length: 8 }, () => {
      const action = legalActions(state).at(-1);
      state = apply(state, action);
      return action;
    });
    await open(
      format,
      createSave({ rules: 'course', setup: { seats: people, board: state.board }, actions }),
    );
    await press(/can move$/, /picked$/);
    expect(status()).toMatch(/score the \d fish that it stands on/);
  });
});

describe('kept elsewhere', () => {
  const view = createGame({ seed: 1 });
  const table = { view, names: ['Ada', 'Ben'], seats: [0] };

  test('one action is sent, and the turn comes back if it is refused', async () => {
    const { dispatch, sent, answer } = slowDispatch();
    render(<Play table={{ ...table, dispatch }} />);
    await press('a1', 'c1');
    expect(sent).toEqual([{ type: 'place', player: 'red', at: [0, 0] }]);
    await answer(false);
    expect(isEnabled('c1')).toBe(true);
    expect(['Hint', 'Undo'].map(button)).toEqual([undefined, undefined]);
  });

  test.each([[[1]], [[]]])('seats %j cannot act for red', async (seats) => {
    const { dispatch, sent } = slowDispatch();
    render(<Play table={{ ...table, seats, dispatch }} />);
    await press('a1');
    expect(sent).toEqual([]);
    expect(status()).toBe('Ada to place a penguin');
    await waitFor(() => screen.getByLabelText(/^Forecast of final fish: Ada \d+, Ben \d+/));
  });

  test('a forfeit is worded for people', () => {
    const ended = apply(view, { type: 'forfeit', player: 'red', reason: 'timed-out' });
    render(<Play table={{ ...table, view: ended }} />);
    expect(status()).toBe('Ben winsAda ran out of time');
  });
});
