/** A game in sentences, for status lines and screen readers. */
import { apply, canMove, whoseTurn } from './play.js';
import { checkOptions } from '../check.js';
import { standings } from './standings.js';
import type { Action, Color, Removal, State } from './state.js';
import { formatTile } from '../notation/tile.js';

/** What to call the players. A player without a name goes by their colour. */
export type Names = Readonly<Partial<Record<Color, string>>>;

/** How to word a sentence. */
export interface CommentaryOptions {
  readonly names?: Names | undefined;
}

const REASONS: Record<Removal['reason'], string> = {
  cheated: 'for an illegal action',
  failed: 'after a failure',
  'timed-out': 'for taking too long',
  'no-tile': 'for want of a free tile',
};

/** A player's name, or their colour with a capital. */
export function nameOf(color: Color, names?: Names): string {
  const name = names?.[color];
  return typeof name === 'string' && name ? name : capitalised(color);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Whose turn it is, or who has won: `Red to move`, `Red and White tie with 12 fish`. */
export function describeState(state: State, options: CommentaryOptions = {}): string {
  const { names } = checkOptions(options);
  const player = whoseTurn(state);
  if (player) {
    const name = nameOf(player, names);
    if (state.phase === 'placing') return `${name} to place a penguin`;
    return canMove(state, player) ? `${name} to move` : `${name} cannot move`;
  }
  const table = standings(state);
  const best = table.filter(({ rank }) => rank === 1).map(({ color }) => nameOf(color, names));
  const score = Math.max(...table.map((standing) => standing.score));
  const last = best.pop();
  if (last === undefined) return 'Nobody wins';
  if (best.length > 0) return `${best.join(', ')} and ${last} tie with ${score} fish`;
  const onTiles = table.filter((standing) => standing.score === score).length > 1;
  return `${last} wins with ${score} fish${onTiles ? ' and more tiles' : ''}`;
}

/** What a legal action does in a state: `Red slides from a1 to a3 and takes 2 fish`. */
export function describeAction(
  state: State,
  action: Action,
  options: CommentaryOptions = {},
): string {
  apply(state, action);
  const name = nameOf(action.player, checkOptions(options).names);
  switch (action.type) {
    case 'place':
      return `${name} places a penguin on ${formatTile(action.at)}`;
    case 'move': {
      const { from, to } = action;
      const fish = state.board[from[0]]![from[1]]!;
      return `${name} slides from ${formatTile(from)} to ${formatTile(to)} and takes ${fish} fish`;
    }
    case 'skip':
      return `${name} cannot move`;
    case 'remove':
      return `${name} is removed ${REASONS[action.reason]}`;
  }
}
