import { FORFEIT_MESSAGE_LENGTH } from '@games/core';

/** The largest sizes that the engine accepts. Anything beyond is refused with `limit-exceeded`. */
export const limits = Object.freeze({
  /** Rows of a board. */
  rows: 60,
  /** Columns of a board. */
  columns: 30,
  /** Fish on one tile. */
  fish: 5,
  /** Penguins of one player in a parsed position. */
  penguins: 16,
  /** A player's fish, or tiles, in a parsed position. */
  score: 1_000_000,
  /** Plies of `perft`, and turns of the course's strategy. */
  depth: 64,
  /** Lines of play at any one depth of `perft`, as estimated beforehand. */
  lines: 1e13,
  /** Positions that the course's strategy may visit for one move. */
  strategyWork: 4_000_000,
  /** The bot's budget of work for one action. */
  work: 10_000_000_000,
  /** Games of one `playout`. */
  games: 1_000_000_000,
  /** Characters in a seat's name. */
  nameLength: 100,
  /** Characters in the message of a removal. */
  messageLength: FORFEIT_MESSAGE_LENGTH,
  /** Milliseconds that a referee can allow for one call, and that the bot can be given. */
  timeMs: 86_400_000,
  /** Characters in a saved game. */
  saveLength: 1_000_000,
  /** Characters in a board or a State as text. */
  textLength: 1_000_000,
} as const);
