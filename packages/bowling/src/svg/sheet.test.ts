import { expect, test } from 'vitest';
import { createGame } from '../index.js';
import { renderSheet } from './index.js';

const SAMPLE = 'X X X 72 (8)/ F9 X 7/ 9- XX8';
const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, words]) => words);
const lines = (svg, kind) =>
  svg.split('\n').filter((line) => line.startsWith(`<g class="${kind}"`));
const sheetFor = (name) => renderSheet(createGame({ seats: [{ name }] }));

test('a line has the marks and running totals, with splits circled', () => {
  const [line] = lines(
    renderSheet(createGame({ seats: [{ name: 'Ann' }], games: [SAMPLE] })),
    'bowler',
  );
  expect(texts(line).join(' ')).toBe(
    'Ann 180 X 30 X 57 X 76 7 2 85 8 / 95 F 9 104 X 124 7 / 143 9 - 152 X X 8 180',
  );
  expect(line.match(/class="split"/g)).toHaveLength(1);
});

test('the crown goes to the winning bowler and team, handicaps included', () => {
  const seats = [
    { name: 'Ann', team: 'Owls' },
    { name: 'Bo', team: 'Larks', handicap: 91 },
  ];
  const svg = renderSheet(createGame({ seats, games: [SAMPLE, '9-'.repeat(10)] }));
  for (const kind of ['bowler', 'team']) {
    expect(lines(svg, kind).map((line) => line.includes('class="crown"'))).toEqual([false, true]);
  }
  expect(texts(lines(svg, 'team')[1])).toEqual(['Larks', '91', '181', '90']);
});

test('an unfinished game has blanks and no crown, and can show the forward count', () => {
  const state = createGame({
    rules: 'five-pin',
    seats: [{ name: 'Ann', team: 'Owls' }],
    games: ['X 13F'],
  });
  const svg = renderSheet(state, { forward: true, title: 'Final' });
  expect(texts(lines(svg, 'bowler')[0])).toEqual(['Ann', 'Owls', '26', 'X', '15', '13F', '26']);
  expect(svg).toContain('<title>Final</title>');
  expect(svg).not.toContain('crown');
});

test('a name stays text', () => {
  expect(texts(sheetFor('<b>=1+1</b>'))).toContain('&lt;b&gt;=1+1&lt;/b&gt;');
  expect(texts(sheetFor('Zoë\0&\ud800"'))).toContain('Zoë\ufffd&amp;\ufffd&quot;');
});

test.each(['W', 'i', 'e\u0301', '山'])(
  'a long name of %s is cut between letters, and moves nothing else',
  (letter) => {
    const svg = sheetFor(letter.repeat(60));
    const [, size, shown] = /font-size="(\d+)"[^>]*>([^<]*)…</.exec(svg);
    expect(shown.replaceAll(letter, '')).toBe('');
    const ems = { W: 0.94, i: 0.28, 'e\u0301': 0.56, 山: 1 }[letter];
    expect((shown.length / letter.length) * ems * size).toBeLessThan(190);
    expect(svg.match(/<rect[^>]*>/g)).toEqual(sheetFor('Ann').match(/<rect[^>]*>/g));
  },
);

test('a sheet shows its night', () => {
  expect(texts(renderSheet(createGame({ night: '2027-01-31' })))).toContain('2027-01-31');
});
