import { expect, test } from 'vitest';
import { playThrough, position, refusal } from '../../test/games.js';
import { apply, createGame } from '../index.js';
import { artworkIds, boardSize, renderState, tileCentre } from './index.js';

const count = (svg, id) => svg.split(`href="#${id}"`).length - 1;
const state = position(
  [
    [1, 2],
    [3, 0],
    [4, 5],
    [2, 2],
  ],
  [[[0, 0]], [[3, 0]], [[3, 1]]],
  { scores: [7, 0, 12] },
);

test('every tile, school of fish and penguin is drawn, and every picture is defined', () => {
  const svg = renderState(state);
  expect(count(svg, artworkIds.ice)).toBe(7);
  expect([1, 2, 3, 4, 5].map((fish) => count(svg, artworkIds.fish(fish)))).toEqual([0, 1, 1, 1, 1]);
  expect([1, 2].map((fish) => count(svg, artworkIds.count(fish)))).toEqual([1, 2]);
  // Once on the board, and once on the score card.
  expect(['red', 'black'].map((color) => count(svg, artworkIds.penguin(color)))).toEqual([2, 0]);
  for (const [, id] of svg.matchAll(/href="#(.+?)"/g)) expect(svg).toContain(`id="${id}"`);
});

test('the cards show the scores, the turn, the winner and who was removed', () => {
  expect(renderState(state)).toMatch(/>Red<.*>7 fish<.*>to move<[^]*>Brown<.*>12 fish</);
  expect(renderState(createGame({ rules: 'boxed' }))).toMatch(/>0 fish, 0 tiles<.*>to place</);
  expect(
    renderState(
      position(
        [
          [1, 1],
          [0, 1],
        ],
        [[[0, 0]], [[0, 1]]],
      ),
    ),
  ).toContain('>cannot move<');
  const { end } = playThrough(apply(state, { type: 'remove', player: 'white', reason: 'failed' }));
  expect(renderState(end, { theme: 'dark' })).toMatch(/>winner<[^]*>White<.*>removed</);
});

test('labels can be left out', () => {
  expect(renderState(state)).toContain('>c1<');
  expect(renderState(state, { labels: false })).not.toContain('>c1<');
});

test('a name stays text, and a long one is cut between characters', () => {
  const names = { red: '<b>&"\u0000', white: '👩‍👩‍👧'.repeat(20), brown: 'e\u0301'.repeat(10) };
  const svg = renderState(state, { names });
  expect(svg).not.toContain('<b>');
  expect(svg).toContain('>&lt;b&gt;&amp;&quot;\ufffd<');
  expect(svg).toContain(`>${'👩‍👩‍👧'.repeat(12)}…<`);
  expect(svg).toContain(`>${names.brown}<`);
});

test('neighbours are a tile apart, and the drawing holds every tile', () => {
  const centre = tileCentre([2, 1]);
  for (const at of [
    [0, 1],
    [1, 1],
    [3, 1],
    [4, 1],
    [3, 0],
    [1, 0],
  ]) {
    const { x, y } = tileCentre(at);
    expect(Math.abs(Math.hypot(x - centre.x, y - centre.y) - 87.5)).toBeLessThan(1);
  }
  expect(boardSize(state.board).width).toBe(tileCentre([3, 1]).x + 50);
  expect(boardSize([[1, 1]]).width).toBe(tileCentre([0, 1]).x + 50);
  expect(renderState(position([], []))).not.toMatch(/NaN|undefined/);
});

test('an unknown theme is refused', () => {
  expect(refusal(() => renderState(state, { theme: 'pink' })).path).toBe('theme');
});
