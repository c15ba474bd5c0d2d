import { deepFreeze } from '@games/core';

/** The points on which the ways of playing Fish differ. */
export interface Rules {
  /** Which free tiles a penguin may be placed on. */
  readonly placement: 'any' | 'one-fish';
  /** Whether the tiles under the penguins are scored when the game ends. */
  readonly scoreLastTiles: boolean;
  /** Whether, among players with equal fish, those with the most tiles win. */
  readonly tilesBreakTies: boolean;
}

/** The rules of the Software Development course, and those of the boxed game. */
export const presets: Readonly<Record<RulesName, Rules>> = deepFreeze({
  course: { placement: 'any', scoreLastTiles: false, tilesBreakTies: false },
  boxed: { placement: 'one-fish', scoreLastTiles: true, tilesBreakTies: true },
});

/** The name of a preset. */
export type RulesName = 'course' | 'boxed';

/** Whether a penguin may be placed on a free cell with so many fish. */
export function canStartOn({ placement }: Rules, fish: number): boolean {
  return placement === 'any' ? fish > 0 : fish === 1;
}
