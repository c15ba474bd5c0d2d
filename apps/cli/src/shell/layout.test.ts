import { expect, test } from 'vitest';
import { pad, shorten, sideBySide, table } from './layout.js';

test('a CJK character takes two columns, and a combining accent none', () => {
  const rows = [
    ['山田', '9'],
    ['Zoe\u0308', '100'],
  ];
  expect(table(rows, { align: ['left', 'right'] })).toEqual(['山田    9', 'Zoe\u0308   100']);
  expect(pad('山', 5, 'centre')).toBe(' 山  ');
});

test('shortening never splits a character', () => {
  expect(shorten('山田太郎', 6)).toBe('山田…');
  expect(shorten('Zoe\u0308 Smith', 4)).toBe('Zoe\u0308…');
  expect(shorten('Ann', 3)).toBe('Ann');
});

test('blocks stand side by side only where they fit', () => {
  const blocks = [['ab', 'c'], ['de']];
  expect(sideBySide(blocks, { gap: 1, columns: 5 })).toEqual(['ab de', 'c']);
  expect(sideBySide(blocks, { gap: 1, columns: 4 })).toEqual(['ab', 'c', '', 'de']);
});
