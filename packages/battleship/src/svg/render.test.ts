import { expect, test } from 'vitest';
import { everyCell } from '../../test/rules-model.js';
import { stacked } from '../../test/sample-game.js';
import { attack, deployFleet, presets } from '../index.js';
import { markShapes, renderBoard, shipShape } from './index.js';

const rules = presets.classic;
const board = ['A5', 'B5', 'A1', 'J10'].reduce(attack, deployFleet(rules, stacked));
const view = { rules, shots: board.shots };
const count = (svg, part) => svg.split(part).length - 1;

test("a board shows all its ships, and a view only the wreck; both show each shot's mark", () => {
  expect([board, view].map((source) => count(renderBoard(source), 'rotate('))).toEqual([5, 1]);
  for (const svg of [renderBoard(board), renderBoard(view)]) {
    expect(['miss', 'hit', 'sunk'].map((mark) => count(svg, markShapes[mark]))).toEqual([1, 1, 2]);
    expect(svg).toContain(`${markShapes.miss}" transform="translate(9.5 0.5)"`);
  }
});

test('a heat map gives the chance of each open cell, and sights on the aim', () => {
  const odds = {
    ...Object.fromEntries(everyCell(rules).map((at) => [at, 0.25])),
    B1: 0.001,
    C1: 0,
  };
  const svg = renderBoard(view, { odds, aim: 'a2' });
  expect([count(svg, '>25<'), count(svg, '>&lt;1<')]).toEqual([94, 1]);
  expect(svg).toContain(`${markShapes.aim}" transform="translate(0.5 8.5)"`);
});

test('a title stays text', () => {
  const svg = renderBoard(view, { title: '<b>=1+1</b> & "co"' });
  expect(svg).toContain('&lt;b&gt;=1+1&lt;/b&gt; &amp; &quot;co&quot;');
  expect(svg).not.toContain('<b>');
});

test.each([
  ['e', 0],
  ['s', 90],
  ['w', 180],
  ['n', 270],
])('a ship heading %s turns %i degrees about its origin, with north up', (direction, degrees) => {
  const { transform } = shipShape({ at: 'C3', length: 3, direction }, rules);
  expect(transform).toBe(`translate(2.5 7.5) rotate(${degrees})`);
});
