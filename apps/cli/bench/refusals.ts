import { MAIN, measure, scratchFile } from './measure.js';

const STREAM_READERS = [
  'fish xboard',
  'fish xstate',
  'fish xtree',
  'fish xstrategy',
  'fish xref',
  'fish bot',
];
const FILE_READERS = [
  ...STREAM_READERS,
  'fish render',
  'fish perft',
  'fish analyze',
  'bowling score --file -',
  'bowling stats -',
  'bowling play',
  'battleship track',
  'battleship solve -',
  'replay -',
];

const state = JSON.stringify({
  players: [
    { color: 'red', score: 0, places: [[0, 0]] },
    { color: 'white', score: 0, places: [[1, 0]] },
  ],
  board: Array.from({ length: 15 }, () => [1, 2, 3, 1]),
});

/** Input past each limit, with the heap capped: the slowest refusal of each kind. */
export function benchRefusals(): void {
  const row = `[${'1,'.repeat(9_999)}1]`;
  const cases: [name: string, input: string, commands: string[]][] = [
    ['A 100 MB line', `"${'X'.repeat(1e8)}"`, FILE_READERS],
    ['JSON nested 100,000 deep', '['.repeat(1e5) + ']'.repeat(1e5), FILE_READERS],
    [
      'A board of 10,000 × 10,000',
      `{"position":[0,0],"board":[${`${row},`.repeat(9_999)}${row}]}`,
      [
        'fish xboard',
        'fish render',
        'fish play Ada easy --board 10000x10000',
        'battleship simulate --size 10000',
      ],
    ],
    [
      'A search depth of 1,000',
      `[1000,${state}]`,
      ['fish xstrategy', 'fish perft --depth 1000', 'fish analyze --depth 1000'],
    ],
  ];

  console.log('Refusals with a 256 MB heap (target: within 1,000 ms)');
  console.table(
    cases.map(([name, text, commands]) => {
      const input = scratchFile('refused', text);
      const runs = commands.map((command) => {
        const run = measure(['--max-old-space-size=256', MAIN, ...command.split(' ')], input);
        if (!run.status) throw new Error(`${command} did not refuse: ${name}`);
        return { command, ...run };
      });
      const { command, cpuMs } = runs.reduce((a, b) => (a.cpuMs > b.cpuMs ? a : b));
      return { input: name, commands: runs.length, slowest: command, 'CPU ms': Math.round(cpuMs) };
    }),
  );
}
