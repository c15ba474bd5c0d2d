import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from './games.js';

// These files stand for what users have stored. Add to them, but never regenerate them.
test.each(games)('a version 1 save of $name opens whole', async ({ name, load }) => {
  const text = readFileSync(new URL(`../test/saves/${name}-1.json`, import.meta.url), 'utf8');
  expect((await load()).parse(text)).toEqual(JSON.parse(text));
});
