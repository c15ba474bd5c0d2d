import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games, scratchFolder } from '../../test/cli.js';
import { typed } from '../../test/scripts.js';

/** What each full screen of a dialogue holds, in an 80 × 24 terminal. */
async function screens(line, answers) {
  const options = {
    tty: true,
    env: { NO_COLOR: '1' },
    input: answers.map((answer) => typed([answer])),
  };
  const { stderr } = await games(line.split(' '), options);
  const all = stderr.split('\x1b[?1049l')[0].split('\x1b[H\x1b[J').slice(2);
  // The last line is the question, with whatever was typed ahead.
  return all.map((screen) => screen.split('\x1b[1G')[0]);
}

function expectToFit(all) {
  expect(all.length).toBeGreaterThan(2);
  for (const screen of all) {
    const rows = screen.split('\n').map((line) => Math.max(1, Math.ceil(line.length / 80)));
    expect(
      rows.reduce((sum, count) => sum + count),
      screen,
    ).toBeLessThanOrEqual(24);
  }
}

const MANY = Array(30).fill(3).join();

test.each([
  ['--size 12', 'L12'],
  ['--size 15', 'O15'],
  ['--size 26x5', 'Z5'],
  ['--size 6x26', 'F26'],
  [`--size 26 --fleet ${MANY}`, 'Z26'],
])('with %s, placing, firing, replay and advice fit 80 × 24', async (rules, corner) => {
  const file = join(scratchFolder(), 'game.json');
  const play = `battleship play ${rules} --level random --seed 1 --save ${file}`;
  const played = await screens(play, ['a1 e', 'random', '', 'a1', 'a2', 'a3', 'a1', corner]);
  expectToFit(played);
  expect(played.at(-1)).toMatch(new RegExp(` ${corner.slice(1)}[^\\d\\n]+\\[.\\]$`, 'm'));
  expectToFit(await screens(`replay ${file}`, ['', '', 'end']));
  const solve = `battleship solve ${rules} --level hunter --work 200000`;
  expectToFit(await screens(solve, ['a1 miss', 'look a1', 'nonsense']));
});

test('a 12 × 12 board is shown whole', async () => {
  const [screen] = await screens('battleship play --size 12 --level random --random', []);
  expect(screen.match(/A {2}B {2}C.{25} {1,2}L/g)).toHaveLength(2);
  expect(screen).toMatch(/^12 [^]*^ 1 /m);
});

test('the title names the part that is shown, and look moves it', async () => {
  const play = 'battleship play --size 26 --level random --random';
  const [, north, south] = await screens(play, ['look z26', 'LOOK a1']);
  expect(north).toMatch(/Player S\d+–Z26 +Computer \(random\) K\d+–Z26/);
  expect(south).toMatch(/Player A1–H\d+ +Computer \(random\) A1–P\d+/);
});

test('a pipe gets the whole board', async () => {
  const { stderr } = await games('battleship play --size 26 --level random --random'.split(' '));
  expect(stderr).toMatch(/^26 [^]*^ 1 .*\n +A .* Z$/m);
});

test.each([
  ['battleship play --preset classic --level random', 'places the whole fleet'],
  ['battleship play --preset classic --level random --random', 'fires at that cell'],
  ['battleship solve --level hunter --size 6', 'corrects the answer'],
  ['fish play Ada easy', 'slides the penguin'],
])('help in %s explains, and goes back to the same screen', async (line, words) => {
  const [before, help, after] = await screens(line, ['Help', '']);
  expect(help).toContain(words);
  expect(after.trimEnd()).toBe(before.trimEnd());
  const piped = await games(line.split(' '), { input: 'help\nhelp\n' });
  expect(piped.stderr.split(words)).toHaveLength(3);
});
