import { below, scrambledRandom } from '@games/core';
import { expect, test, vi } from 'vitest';
import { Replay } from './replay.js';

test('the state is that of the steps that stand, through any undoing', () => {
  const random = scrambledRandom(1);
  const replay = new Replay('', (step, state) => state + step);
  let model = '';
  for (let i = 0; i < 3000; i++) {
    const digit = String(i % 10);
    const choice = below(random, 7);
    if (choice < 3) replay.pop();
    else replay.push(digit, choice === 3 ? replay.state + digit : undefined);
    model = choice < 3 ? model.slice(0, -1) : model + digit;
    if (below(random, 3) === 0) expect(replay.state).toBe(model);
  }
  replay.restart('>');
  expect(replay.state).toBe(`>${model}`);
});

test('reading plays only the steps that stand, and an undo only the last few', () => {
  const play = vi.fn((step, state) => state + step);
  const replay = new Replay(0, play);
  for (let i = 0; i < 2000; i++) replay.push(1);
  for (let i = 0; i < 1000; i++) replay.pop();
  expect([replay.state, play.mock.calls.length]).toEqual([1000, 1000]);
  replay.pop();
  expect([replay.state, play.mock.calls.length]).toEqual([999, 1049]);
});
