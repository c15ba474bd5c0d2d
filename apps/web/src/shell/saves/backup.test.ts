import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bowled } from '../../../test/saves.js';
import { format } from '../../bowling/format.js';
import { catalog } from '../../catalog/index.js';
import { read, write } from '../storage.js';
import { formatBackup, restoreBackup } from './backup.js';
import { parseAny } from './open.js';
import { keyOf, listSaves, storeSave } from './store.js';

it('restores games and settings onto an empty device exactly', async () => {
  storeSave(format, bowled([7, 2]));
  write('setting/theme', '"dark"');
  const before = { ...localStorage };
  const backup = formatBackup();
  localStorage.clear();
  await restoreBackup(catalog, backup);
  expect({ ...localStorage }).toEqual(before);
});

it('keeps the settings of this device', async () => {
  write('setting/theme', '"dark"');
  const backup = formatBackup();
  write('setting/theme', '"light"');
  await restoreBackup(catalog, backup);
  expect(read('setting/theme')).toBe('"light"');
});

it('backs up a damaged entry, and restores the rest around it', async () => {
  storeSave(format, bowled([7]));
  write(keyOf(format, 'two'), 'rubbish');
  const backup = formatBackup();
  expect(JSON.parse(backup).saves).toContain('rubbish');
  localStorage.clear();
  const { counts, failures } = await restoreBackup(catalog, backup);
  expect(counts.added).toBe(1);
  expect(failures).toEqual([expect.stringMatching(/^Save 2: /)]);
});

it('stores no save that could not be read back, and goes on to the next', async () => {
  const file = (fields) =>
    JSON.stringify({
      format: 'games/bowling-import',
      version: 2,
      id: 'file',
      savedAt: '2026-02-03T05:00:00Z',
      fileName: 'night.csv',
      csv: 'Bowler,Score\nAda,100',
      actions: [],
      ...fields,
    });
  const saves = [file({ savedAt: '2026-02-03T05:00:00+01' }), file({ id: '\uD800' }), file({})];
  const backup = JSON.stringify({ ...JSON.parse(formatBackup()), saves });
  const { counts, failures } = await restoreBackup(catalog, backup);
  expect(failures).toEqual([expect.stringMatching(/^Save 1: .*savedAt/)]);
  expect(counts.added).toBe(2);
  expect(listSaves().map(({ entry }) => entry.title)).toEqual(['night.csv', 'night.csv']);
});

it.each([
  ['', 'not JSON'],
  ['{"format":"games/fish","version":1}', 'its format'],
  ['['.repeat(100_000), 'not a whole backup'],
  ['{"format":"games/backup","version":2}', 'version 2'],
  ['{"format":"games/backup","version":1,"saves":[4]}', 'damaged at saves.0'],
])('names what is wrong with bad backup %#', async (text, cause) => {
  await expect(restoreBackup(catalog, text)).rejects.toThrow(cause);
});

it('sends a backup opened as a game to the right button', async () => {
  await expect(parseAny(catalog, formatBackup())).rejects.toThrow('This is a backup');
});

it('leaves the game that is here unchanged, whatever a mutated backup holds', async () => {
  storeSave(format, bowled([7], 1));
  const backup = formatBackup();
  storeSave(format, bowled([7, 2], 5));
  const here = read(keyOf(format, 'one'));
  const edits = fc.tuple(fc.nat(backup.length), fc.nat(3), fc.constantFrom('', '1', '"', '}', 'x'));
  await fc.assert(
    fc.asyncProperty(edits, async ([at, cut, insert]) => {
      await restoreBackup(catalog, backup.slice(0, at) + insert + backup.slice(at + cut)).catch(
        (error) => expect(error.message).toMatch(/^This (is not a whole )?backup/),
      );
      expect(read(keyOf(format, 'one'))).toBe(here);
    }),
    { seed: 1, numRuns: 200 },
  );
});
