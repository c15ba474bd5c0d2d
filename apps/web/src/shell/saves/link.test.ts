// @vitest-environment node
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeLink, encodeLink, maxLinkBytes } from './link.js';

it('carries any text in characters that need no escaping', async () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 3000, size: 'max' });
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const payload = await encodeLink(text);
      expect(payload).toMatch(/^[\w-]+$/);
      expect(await decodeLink(payload)).toBe(text);
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('gives the right text or its own message for a mutated link', async () => {
  const text = JSON.stringify(Array.from({ length: 60 }, (_, i) => ({ ball: (i * i) % 11 })));
  const payload = await encodeLink(text);
  const edits = fc.tuple(
    fc.nat(payload.length),
    fc.nat(payload.length),
    fc.string({ maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(edits, async ([at, cut, insert]) => {
      const mutated = payload.slice(0, at) + insert + payload.slice(at + cut);
      const result = await decodeLink(mutated).catch(({ message }) => message);
      if (result !== text) expect(result).toMatch(/^It was cut short or altered/);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('refuses to make or inflate more than the limit', async () => {
  const large = ' '.repeat(maxLinkBytes + 1);
  await expect(encodeLink(large)).rejects.toThrow('the limit for a link');
  await expect(decodeLink(deflateSync(large).toString('base64url'))).rejects.toThrow('the limit');
});
