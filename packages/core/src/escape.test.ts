import { expect, test } from 'vitest';
import { escapeControls, escapeXml } from './index.js';

test('JSON holds nothing that steers a terminal, and parses to the same value', () => {
  const name = 'Zoë 🎳\u009b\u202e\u007f';
  const json = escapeControls(JSON.stringify(name));
  expect(json).toBe('"Zoë 🎳\\u009b\\u202e\\u007f"');
  expect(JSON.parse(json)).toBe(name);
});

test('XML holds no markup, and nothing that it forbids', () => {
  expect(escapeXml(`<a b="'">&\n\0\ud800\uffff🎳`)).toBe(
    '&lt;a b=&quot;&#39;&quot;&gt;&amp; \ufffd\ufffd\ufffd🎳',
  );
});
