import { expect, test } from 'vitest';
import { games, gamesBuilt, jsonLines } from '../../test/cli.js';

const lines = (text) => `${text.replaceAll(',', '\n')}\n`;
const track = (text, ...flags) => games(['battleship', 'track', ...flags], { input: lines(text) });

test('the built command holds a whole game with wrong answers along the way', () => {
  const placing = 'maybe, Y ,k,A,0,1.5,1,11,two,3,up,E,y,b1,2,n,c4,8,n,c4,2,n,n';
  const { status, stdout, stderr } = gamesBuilt(['battleship', 'track'], {
    input: lines(`${placing},a,1,j10,A1,z9,b1,c1,c4,c,5`),
  });
  expect([status, stdout]).toEqual([0, lines('Hit,Miss,Hit,Hit,Hit,Hit,Game over')]);
  for (const explanation of [
    'Answer y or n.',
    'X is a letter from a to j',
    'Y is a number from 1 to 10.',
    'from 1 to 10, but got 11.',
    'The length is a number',
    '"up" is not a direction',
    'B1 is taken by another ship (ship 1).\nShip X',
    'runs off the board after C10',
    'A1 has already been shot at: choose another cell.\nAttack X',
  ]) {
    expect(stderr).toContain(explanation);
  }
});

test('the board is drawn north up, with the last shot in brackets', async () => {
  const { stderr } = await track('y,a1,3,e,y,a2,1,n,n,b1,j2');
  expect(stderr).toContain(
    [' 2  ■  ·  ·  ·  ·  ·  ·  ·  · [o]', ' 1  ■──X──■  ·  ·  ·  ·  ·  ·  · ', '    A  B  C'].join(
      '\n',
    ),
  );
});

test('input that ends early is bad input', async () => {
  expect(await track('y,a1,2,e,n,a1')).toMatchObject({ status: 1, stdout: 'Hit\n' });
});

test('someone who is not ready just leaves', async () => {
  expect(await track('n')).toMatchObject({ status: 0, stdout: '' });
});

test('a full board takes no more ships', async () => {
  const ships = Array.from({ length: 10 }, (_, row) => `y,a${row + 1},10,e`);
  expect(await track(`${ships},y,a1`)).toMatchObject({ stdout: 'Hit\n' });
});

test('--json gives each shot and the end', async () => {
  expect(jsonLines((await track('y,a1,1,e,n,a1', '--json')).stdout)).toEqual([
    { at: 'A1', result: 'hit' },
    { over: true, shots: 1 },
  ]);
});
