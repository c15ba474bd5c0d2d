import { describe, expect, it } from 'vitest';
import { bowled } from '../../../test/saves.js';
import { format } from '../../bowling/format.js';
import { read, write } from '../storage.js';
import { keyOf, listSaves, receive, storeSave, unpack } from './store.js';

const storedBalls = () =>
  listSaves().map(({ stored }) => unpack(format, stored).actions.map(({ result }) => result));

describe('receiving a save of a game that is here with 7, 2 at minute 5', () => {
  it.each([
    ['the same game changes nothing', [7, 2], 5, 'known', [[7, 2]]],
    ['an earlier position is not taken', [7], 1, 'behind', [[7, 2]]],
    ['a later continuation replaces it', [7, 2, 4], 9, 'updated', [[7, 2, 4]]],
    [
      'balls undone here since come back only as a copy',
      [7, 2, 4],
      1,
      'copied',
      [
        [7, 2],
        [7, 2, 4],
      ],
    ],
    [
      'a later game that went another way is kept beside it',
      [7, 3],
      9,
      'copied',
      [
        [7, 3],
        [7, 2],
      ],
    ],
  ])('%s', (_, balls, minute, outcome, saves) => {
    storeSave(format, bowled([7, 2], 5));
    expect(receive(format, bowled(balls, minute)).outcome).toBe(outcome);
    expect(storedBalls()).toEqual(saves);

    receive(format, bowled(balls, minute));
    expect(storedBalls(), 'after receiving it again').toEqual(saves);
  });
});

it('never writes over a damaged entry', () => {
  write(keyOf(format, 'one'), '{"title":');
  expect(receive(format, bowled([7])).outcome).toBe('copied');
  expect(read(keyOf(format, 'one'))).toBe('{"title":');
  expect(listSaves().map(({ entry }) => entry?.title)).toEqual(['Ada', undefined]);
});

it('keeps an id with slashes in one piece, and ignores other sites’ keys', () => {
  localStorage.setItem('save/bowling/game/theirs', '{}');
  storeSave(format, { ...bowled([]), id: '../a/b' });
  expect(listSaves().map(({ address }) => address)).toEqual(['#/bowling/game/..%2Fa%2Fb']);
});

it('knows a copy again after it has been played on', () => {
  storeSave(format, bowled([7, 2], 5));
  const { id } = receive(format, bowled([7, 3], 9));
  storeSave(format, { ...bowled([7, 3, 4], 12), id });
  expect(receive(format, bowled([7, 3], 9))).toEqual({ outcome: 'behind', id });
  expect(listSaves()).toHaveLength(2);
});
