import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Finished ten-pin games by frame, by bowlers from beginners to experts. */
export function variedGames(count: number): number[][][] {
  const random = xoroshiro128plus(300);
  return Array.from({ length: count }, () => {
    const skill = uniformInt(random, 0, 60);
    const roll = (standing: number) =>
      uniformInt(random, 0, 99) < skill ? standing : uniformInt(random, 0, standing);
    return Array.from({ length: 10 }, (_, index) => {
      const first = roll(10);
      if (first === 10 && index < 9) return [first];
      const second = roll(first === 10 ? 10 : 10 - first);
      if (index < 9 || first + second < 10) return [first, second];
      return [first, second, roll(first === 10 && second < 10 ? 10 - second : 10)];
    });
  });
}

/** A season as CSV with a column for each ball: each bowler has 100 games, three a night. */
export function seasonOf(games: readonly number[][][]): string {
  const boxes = (frame: number) => (frame === 9 ? [0, 1, 2] : [0, 1]);
  const titles = Array.from({ length: 10 }, (_, f) => boxes(f).map((b) => `f${f + 1}_t${b + 1}`));
  const bowlers = Math.ceil(games.length / 100);
  const rows = games.map((game, i) => {
    const bowler = i % bowlers;
    const balls = game.flatMap((frame, f) => boxes(f).map((b) => frame[b] ?? ''));
    return `Bowler ${bowler},Team ${bowler >> 2},${Math.floor(i / bowlers / 3)},${balls.join()}\n`;
  });
  return `bowler,team,week,${titles.join()}\n${rows.join('')}`;
}

/** The same game with its pins named. Which pins fall first depends on the frame. */
export function namePins(game: readonly number[][]): { pins: number[] }[][] {
  return game.map((frame, index) => {
    let down = 0;
    return frame.map((count) => ({
      pins: Array.from({ length: count }, () => ((index + 3 * down++) % 10) + 1),
    }));
  });
}
