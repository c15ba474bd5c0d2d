import { game as battleship } from '@games/battleship/host';
import { game as bowling } from '@games/bowling/host';
import type { Game } from '@games/core';
import { game as fish } from '@games/fish/host';

/** The games that are hosted, by name. */
export const games = new Map<string, Game>(
  [bowling, fish, battleship].map((game) => [game.name, game]),
);
