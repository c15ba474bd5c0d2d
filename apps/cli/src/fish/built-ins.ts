/** The players that Fish has built in: the bot at each level, and the course's strategy. */
import { canMove, limits, whoseTurn, type Action, type State } from '@games/fish';
import {
  chooseAction,
  courseMove,
  coursePlacement,
  levels,
  type ChooseOptions,
  type Level,
} from '@games/fish/ai';
import type { BuiltIns } from '../arena/arena-game.js';

const COURSE_DEPTH = 2;

function courseDepth(word: string): number | undefined {
  const course = /^course(?::(\d+))?$/i.exec(word);
  const depth = Number(course?.[1] ?? COURSE_DEPTH);
  return course && depth >= 1 && depth <= limits.depth ? depth : undefined;
}

/** The level that a built-in player is, if it is one. */
export function levelOf(word: string | undefined): Level | undefined {
  return levels.find((level) => level === word?.toLowerCase());
}

export const builtIns: BuiltIns = {
  read: (word) => ((levelOf(word) ?? courseDepth(word)) ? word.toLowerCase() : undefined),
  described: `a level (${levels.join(', ')}), course:DEPTH with a depth from 1 to ${limits.depth}`,
};

/** How a built-in player chooses its actions. */
export function chooserOf(kind: string): (state: State, options?: ChooseOptions) => Action {
  const [level, depth] = [levelOf(kind), courseDepth(kind)];
  return (state, options) => {
    const player = whoseTurn(state)!;
    if (state.phase === 'moving' && !canMove(state, player)) return { type: 'skip', player };
    if (depth === undefined) return chooseAction(state, { ...options, level });
    return (state.phase === 'placing' ? coursePlacement(state) : courseMove(state, depth))!;
  };
}
