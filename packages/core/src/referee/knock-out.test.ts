import { expect, test } from 'vitest';
import { knockOut } from './knock-out.js';

const field = (count) => Array.from({ length: count }, (_, i) => i + 1);
const firsts = (tables) => tables.map(([first]) => first);

test.each([
  [2, [2]],
  [4, [4]],
  [5, [3, 2]],
  [6, [4, 2]],
  [7, [4, 3]],
  [9, [4, 3, 2]],
  [13, [4, 4, 3, 2]],
])('%i entrants fill tables of %j, in their order', async (count, sizes) => {
  const [{ tables }] = (await knockOut(field(count), 4, firsts)).rounds;
  expect([tables.map(({ length }) => length), tables.flat()]).toEqual([sizes, field(count)]);
});

test('winners go on in the order of entry, whatever order they are given in', async () => {
  const { rounds, winners } = await knockOut(field(9), 4, (tables) => firsts(tables).reverse());
  expect([rounds[1].tables, winners]).toEqual([[[1, 5, 8]], [1]]);
});

test('it ends after a round of one table, even if that is shared', async () => {
  expect(await knockOut(field(4), 4, ([table]) => table.slice(2))).toMatchObject({
    rounds: { length: 1 },
    winners: [3, 4],
  });
});

test('it ends when two rounds in a row have the same winners', async () => {
  const { rounds, winners } = await knockOut(field(8), 4, (tables) => tables.flat());
  expect([rounds.length, winners]).toEqual([2, field(8)]);
});

test('it ends when fewer than two are left', async () => {
  expect((await knockOut(field(8), 4, () => [])).winners).toEqual([]);
  expect(await knockOut([1], 4, firsts)).toEqual({ rounds: [], winners: [1] });
});

test('at tables of two, a bye goes to one who has had none, and is not the last word', async () => {
  const { rounds, winners } = await knockOut(field(5), 2, firsts);
  expect(rounds.map(({ tables, bye }) => [tables.join(' '), bye])).toEqual([
    ['1,2 3,4', 5],
    ['1,5', 3],
    ['1,3', undefined],
  ]);
  expect(winners).toEqual([1]);
});

test('if all who are left have had a bye, the last gets another', async () => {
  const losers = [[1, 2], [3, 4], [5, 6], [], []];
  const { rounds } = await knockOut(field(9), 2, (tables) => {
    const out = losers.shift();
    return tables.flat().filter((entrant) => !out.includes(entrant));
  });
  expect(rounds.map(({ bye }) => bye)).toEqual([9, 8, 7, 9]);
});
