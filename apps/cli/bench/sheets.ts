import { rmSync, statSync } from 'node:fs';
import { MAIN, measureSuccess, scratchFile } from './measure.js';

/** A piped game of open frames, and its replay, for sheets of two lengths. */
export function benchSheets(): void {
  console.log('Bowling sheets (target: an action costs what it prints and stores)');
  console.table(
    [10, 100].map((bowlers) => {
      const names = Array.from({ length: bowlers }, (_, i) => `B${i + 1}`);
      const frames = Array.from({ length: 10 * bowlers }, (_, i) => `${i % 7}\n${i % 4}\n`);
      const file = scratchFile('sheet.json', '');
      rmSync(file);
      const input = scratchFile('balls', frames.join(''));
      const play = measureSuccess([MAIN, 'bowling', 'play', ...names, '--save', file], input);
      const replay = measureSuccess([MAIN, 'replay', file]);
      return {
        bowlers,
        actions: 2 * frames.length,
        'save, kB': Math.round(statSync(file).size / 1000),
        'play, CPU ms': Math.round(play.cpuMs),
        'replay, CPU ms': Math.round(replay.cpuMs),
      };
    }),
  );
}
