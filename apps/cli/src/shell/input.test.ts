import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readLines, readText } from './input.js';
import { Terminal } from './terminal.js';

const piping = (chunks) => new Terminal({ stdin: Readable.from(chunks) });

function* endless() {
  for (;;) yield Buffer.from('x'.repeat(1000));
}

test('lines are the same wherever the bytes are cut', async () => {
  const bytes = Buffer.from('\ufeffZoë\r\n\n山田');
  for (let cut = 0; cut <= bytes.length; cut++) {
    const lines = [];
    const terminal = piping([bytes.subarray(0, cut), bytes.subarray(cut)]);
    for await (const line of readLines('-', 10, terminal)) lines.push(line);
    expect(lines).toEqual(['Zoë', '', '山田']);
  }
});

test('endless input is refused at the limit', async () => {
  await expect(readText('-', 5000, piping(endless()))).rejects.toThrow('limit of 5000');
  await expect(readLines('-', 5000, piping(endless())).next()).rejects.toThrow('Line 1 of stdin');
});

test('bytes that are not UTF-8 are refused by name', async () => {
  const latin1 = Buffer.from('Zoë', 'latin1');
  await expect(readText('-', 10, piping([latin1]))).rejects.toThrow('not UTF-8');
});
