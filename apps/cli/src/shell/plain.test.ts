import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, scratchFolder } from '../../test/cli.js';
import { plainJson, plainLines } from './plain.js';

const NAME = 'A\x1b[2J\x07\x7f\x9b31m\u202eB\u2066';
const ACTIVE = /[^\P{Cc}\r\n]|[\u202a-\u202e\u2066-\u2069]/u;
const FILE = `Bowler,Team,Date,Notation\n${NAME},${NAME},2026-01-05,XXXXXXXXXXXX\n`;

test.each([
  ['bowling score --file - --csv'],
  ['bowling score --file - --json'],
  ['bowling score --file - --svg'],
  ['bowling score --file -'],
  ['bowling stats - --json'],
  ['bowling stats -'],
  ['NAME'],
  ['bowling --NAME'],
  ['bowling score X --variant NAME'],
  ['fish match NAME easy'],
  ['battleship solve --size NAME'],
])('%s sends no control character of a name to the terminal', async (line) => {
  const args = line.split(' ').map((word) => word.replace('NAME', NAME));
  const { stdout, stderr } = await games(args, { input: FILE });
  expect(stdout + stderr).toContain('31m');
  expect(stdout + stderr).not.toMatch(ACTIVE);
});

test('a name in --json is escaped, and reads back whole', async () => {
  const file = join(scratchFolder(), 'game.json');
  const name = 'A\u202eB';
  const played = await games(['bowling', 'play', name, '--json', '--save', file], { input: 'X\n' });
  const replayed = await games(['replay', file, '--json', '--at', '1']);
  for (const { stdout } of [played, replayed]) {
    expect(stdout).not.toMatch(ACTIVE);
    expect(JSON.parse(stdout).note).toContain(name);
  }
});

test('any text is safe as JSON, and is the same text again', () => {
  const text = fc.string({ unit: fc.integer({ min: 0, max: 0x2100 }).map(String.fromCharCode) });
  fc.assert(
    fc.property(text, (value) => {
      expect(plainJson({ [value]: value })).not.toMatch(ACTIVE);
      expect(JSON.parse(plainJson([value]))).toEqual([value]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a document keeps its line ends, but no carriage return that would overwrite a line', () => {
  expect(plainLines('a\r\nb\rc\x1b\n\n')).toBe('a\r\nb c\ufffd\n\n');
});
