import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { withProgress } from './progress.js';
import { Terminal } from './terminal.js';

test.each([
  [false, /^Removed\n$/],
  [true, /0%[^]*\r.\[KRemoved\n.7[^\n]*$/],
])('a lasting line takes the place of the bar (terminal: %s)', async (isTTY, expected) => {
  const stderr = Object.assign(new PassThrough(), { isTTY, columns: 80 });
  await withProgress(2, new Terminal({ stderr, env: {} }), async (_, say) => say('Removed'));
  expect(String(stderr.read())).toMatch(expected);
});
