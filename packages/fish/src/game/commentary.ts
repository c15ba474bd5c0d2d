/** A game in sentences, for status lines and screen readers. */
import { describeForfeit } from '@games/core';
import { checkRecord, unexpected } from '../check.js';
import { formatTile } from '../notation/tile.js';
import { apply, canMove, isOver, whoseTurn } from './play.js';
import type { Rules, RulesName } from './rules.js';
import { readColor, readRules } from './shapes.js';
import { standings, winners } from './standings.js';
import { colors, type Action, type Color, type Removal, type State } from './state.js';

/** What to call the players. A player without a name goes by their colour. */
export type Names = Readonly<Partial<Record<Color, string>>>;

/** How to word a sentence. */
export interface CommentaryOptions {
  /** What to call the players, in place of their colours. */
  readonly names?: Names | undefined;
}

/** How a game ended, in two lines. */
export interface Result {
  /** `Ada wins`, `Ada and Bo tie` or `Nobody wins`. */
  readonly headline: string;
  /** `52 to 48 fish`, `50 to 50 fish, on tiles` or `Bo resigned`. */
  readonly detail: string;
}

const CAUSES: Record<Exclude<Removal['reason'], 'resigned'>, string> = {
  cheated: 'for an illegal action',
  failed: 'after a failure',
  'timed-out': 'for taking too long',
  'no-tile': 'for want of a free tile',
};

/** The names among some options. A saved game's `seating` will do as the options. */
function namesIn(options: CommentaryOptions): Names | undefined {
  const { names } = checkRecord('options', options, ['names', 'colors', 'bots']);
  for (const [color, name = ''] of Object.entries(checkRecord('names', names ?? {}, colors))) {
    if (typeof name !== 'string') throw unexpected(`names.${color}`, 'text', name);
  }
  return names as Names | undefined;
}

/** A player's name, or their colour with a capital. */
export function nameOf(color: Color, names?: Names): string {
  const name = names?.[color] ?? '';
  return name === '' ? capitalised(color) : name;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Whose turn it is, or who has won: `Red to move`, `Red and White tie with 12 fish`. */
export function describeState(state: State, options: CommentaryOptions = {}): string {
  const names = namesIn(options);
  const player = whoseTurn(state);
  if (player) {
    const status = describePlayer(state, player)!;
    return `${nameOf(player, names)} ${status}${status === 'to place' ? ' a penguin' : ''}`;
  }
  const { headline, detail } = describeResult(state, options)!;
  const [best] = standings(state).filter(({ rank }) => rank === 1);
  if (!best) return headline;
  if (isWalkover(state)) return `${headline}: ${detail}`;
  return `${headline} with ${best.score} fish${isWonOnTiles(state) ? ' and more tiles' : ''}`;
}

/** Who has won and by how much, or `undefined` while the game goes on. */
export function describeResult(state: State, options: CommentaryOptions = {}): Result | undefined {
  const names = namesIn(options);
  if (!isOver(state)) return undefined;
  const best = winners(state).map((color) => nameOf(color, names));
  const headline = best.length > 1 ? `${listOf(best)} tie` : `${best[0] ?? 'Nobody'} wins`;
  if (best.length === 0 || isWalkover(state)) {
    const gone = state.removed.map(
      ({ player, reason }) =>
        `${nameOf(player, names)} ${reason === 'no-tile' ? 'found no free tile' : describeForfeit(reason)}`,
    );
    return { headline, detail: listOf(gone) };
  }
  const scores = standings(state)
    .map(({ score }) => score)
    .sort((a, b) => b - a);
  return {
    headline,
    detail: `${scores.join(' to ')} fish${isWonOnTiles(state) ? ', on tiles' : ''}`,
  };
}

/**
 * A word or two for a player's score card: `to place`, `to move`, `cannot move`, `winner`,
 * `resigned` or `removed`. It is `undefined` for one who waits for their turn, or has lost.
 */
export function describePlayer(state: State, player: Color): string | undefined {
  const acting = whoseTurn(state);
  readColor('player', player);
  const removal = state.removed.find((each) => each.player === player);
  if (removal) return removal.reason === 'resigned' ? 'resigned' : 'removed';
  if (!acting) return winners(state).includes(player) ? 'winner' : undefined;
  if (stuckIn(state).includes(player)) return 'cannot move';
  if (player !== acting) return undefined;
  return state.phase === 'placing' ? 'to place' : 'to move';
}

/** What a legal action does in a state: `Red slides from a1 to a3 and takes 2 fish`. */
export function describeAction(
  state: State,
  action: Action,
  options: CommentaryOptions = {},
): string {
  apply(state, action);
  const name = nameOf(action.player, namesIn(options));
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
    default:
      return describeLeaving(name, action, action.type === 'remove' ? 'is removed' : 'forfeits');
  }
}

/**
 * What else follows from a legal action, a sentence for each: a player is now stuck or is out for
 * want of a tile, or the last tiles are scored. Most actions have no such effect.
 */
export function describeEffects(
  state: State,
  action: Action,
  options: CommentaryOptions = {},
): string[] {
  const after = apply(state, action);
  const names = namesIn(options);
  const wereStuck = stuckIn(state);
  const effects = [
    ...after.removed
      .slice(state.removed.length + Number('reason' in action))
      .map((removal) => describeLeaving(nameOf(removal.player, names), removal, 'is removed')),
    ...stuckIn(after)
      .filter((color) => !wereStuck.includes(color))
      .map((color) => `${nameOf(color, names)} has no move left, and is passed over`),
  ];
  if (!isOver(after) || !after.rules.scoreLastTiles || after.players.length < 2) return effects;
  const gains = standings(after).map(
    ({ color, score }, seat) =>
      `${score - after.players[seat]!.score} fish for ${nameOf(color, names)}`,
  );
  return [...effects, `The tiles under the penguins add ${listOf(gains)}`];
}

/** How to play under some rules, in a few sentences. */
export function describeRules(rules: Rules | RulesName): string[] {
  const { placement, scoreLastTiles, tilesBreakTies } = readRules('rules', rules);
  return [
    `Take turns to place your penguins on free tiles${placement === 'any' ? '' : ' with one fish'}.`,
    'Then take turns to slide one in a straight line, never over a hole or a penguin.',
    'You score the fish on the tile that you leave, and that tile sinks.',
    'A player who cannot move is passed over, and the game ends when nobody can.',
    `The tiles under the penguins are then ${scoreLastTiles ? 'scored too' : 'not scored'}.`,
    `The most fish win${tilesBreakTies ? ', and the most tiles break a tie' : ''}.`,
  ];
}

function describeLeaving(name: string, { reason }: Removal, verb: string): string {
  return reason === 'resigned' ? `${name} resigns` : `${name} ${verb} ${CAUSES[reason]}`;
}

function stuckIn(state: State): Color[] {
  if (state.phase !== 'moving') return [];
  return state.players.map(({ color }) => color).filter((color) => !canMove(state, color));
}

const isWalkover = ({ players, removed }: State) => players.length === 1 && removed.length > 0;

function isWonOnTiles(state: State): boolean {
  const [first, second] = standings(state).sort((a, b) => a.rank - b.rank);
  return first?.score === second?.score && first?.rank !== second?.rank;
}

function listOf(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}
