import { apply, createGame, formatGame, isOver, legalBalls } from '@games/bowling';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { MAIN, measureSuccess, scratchFile } from './measure.js';

const DISTINCT = 5_000;

/** Finished games in notation, each ball picked from the legal ones by a seeded generator. */
function variedGames(): string[] {
  const generator = xoroshiro128plus(1);
  return Array.from({ length: DISTINCT }, () => {
    let state = createGame({ seats: [{ name: 'Bowler' }] });
    while (!isOver(state)) {
      const balls = legalBalls(state);
      state = apply(state, {
        type: 'bowl',
        player: 0,
        result: balls[uniformInt(generator, 0, balls.length - 1)]!.result,
      });
    }
    return formatGame(state.games[0]!);
  });
}

/** The commands that stream, each on inputs of three sizes. */
export function benchThroughput(): void {
  const games = variedGames();
  const game = (i: number): string => games[i % DISTINCT]!;
  const board = JSON.stringify(Array.from({ length: 5 }, () => [1, 2, 3, 4, 5]));
  const cases = [
    {
      command: 'bowling stats -',
      sizes: [1_000, 100_000, 1_000_000],
      header: 'Bowler,Team,Week,Notation\n',
      line: (i: number) =>
        `Bowler ${i % 997},Team ${(i % 997) % 200},${Math.floor(i / 2991)},${game(i)}`,
    },
    { command: 'bowling score --json --file -', sizes: [100, 10_000, 100_000], line: game },
    { command: 'bowling score --file -', sizes: [100, 10_000, 100_000], line: game },
    {
      command: 'fish xboard',
      sizes: [100, 10_000, 100_000],
      line: (i: number) => `{"position":[${i % 5},${i % 3}],"board":${board}}`,
    },
  ];

  console.log('Streams (target: a million games through stats in 10 s and 200 MB)');
  console.table(
    cases.flatMap(({ command, sizes, header = '', line }) =>
      sizes.map((lines) => {
        const text = header + Array.from({ length: lines }, (_, i) => line(i)).join('\n');
        const run = measureSuccess([MAIN, ...command.split(' ')], scratchFile('stream', text));
        return { command, lines, 'CPU ms': Math.round(run.cpuMs), MB: Math.round(run.megabytes) };
      }),
    ),
  );
}
