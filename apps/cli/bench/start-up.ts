import { MAIN, measureSuccess, scratchFile, XBOARD } from './measure.js';

const ROUNDS = 41;

/** How much longer than bare Node the shortest commands take: the median of runs taken in turn. */
export function benchStartUp(): void {
  const board = scratchFile('board.json', '{"position":[0,0],"board":[[1],[2],[3]]}');
  const commands = Object.entries({
    'node -e 0': ['-e', '0'],
    'games --help': [MAIN, '--help'],
    'games bowling score X': [MAIN, 'bowling', 'score', 'X'],
    xboard: [XBOARD],
  });
  const rounds = Array.from({ length: ROUNDS }, () =>
    commands.map(([, args]) => measureSuccess(args, board).wallMs),
  );
  const medians = commands.map(
    (_, i) => rounds.map((round) => round[i]!).sort((a, b) => a - b)[ROUNDS >> 1]!,
  );
  console.log('Start-up, in milliseconds (target: at most 30 more than Node)');
  console.table(
    commands.map(([command], i) => ({
      command,
      wall: Math.round(medians[i]!),
      more: Math.round(medians[i]! - medians[0]!),
    })),
  );
}
