import { deepFreeze } from '@games/core';

export const placements = ['any', 'one-fish'] as const;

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
export const presets: { readonly course: Rules; readonly boxed: Rules } = deepFreeze({
  course: { placement: 'any', scoreLastTiles: false, tilesBreakTies: false },
  boxed: { placement: 'one-fish', scoreLastTiles: true, tilesBreakTies: true },
});

/** The name of a preset. */
export type RulesName = keyof typeof presets;

/** The name of the preset that has these rules, if one has. */
export function presetOf(rules: Rules): RulesName | undefined {
  return (Object.keys(presets) as RulesName[]).find((name) =>
    Object.entries(presets[name]).every(([key, value]) => rules[key as keyof Rules] === value),
  );
}
