import type { ReactNode } from 'react';
import type { Format } from './saves/format.js';

/** What a game's folder gives the shell. */
export interface GameScreens {
  /** Every kind of document that the game keeps, its saved game first. */
  readonly formats: readonly Format[];
  /** The screen at `#/<game>/<key>/<argument>`. The key `''` is the game's first page. */
  readonly routes: Readonly<Record<string, (argument: string) => ReactNode>>;
}

export const gameNames = ['bowling', 'fish', 'battleship'] as const;
export type GameName = (typeof gameNames)[number];

interface Listing {
  readonly title: string;
  readonly pitch: string;
  readonly players: string;
  readonly load: () => Promise<{ screens: GameScreens }>;
}

export const catalog: Readonly<Record<GameName, Listing>> = {
  bowling: {
    title: 'Bowling',
    pitch: 'Keep score at the lane with one thumb, then watch your average climb.',
    players: 'Ten-pin and five more',
    load: () => import('../bowling/index.js'),
  },
  fish: {
    title: 'Fish',
    pitch: 'Slide your penguins, grab the fish and strand your rivals as the ice sinks.',
    players: '2 to 4 people or bots',
    load: () => import('../fish/index.js'),
  },
  battleship: {
    title: 'Battleship',
    pitch: 'Hide your fleet from a friend, or from a computer that knows the odds.',
    players: '1 or 2 players',
    load: () => import('../battleship/index.js'),
  },
};

export function isGameName(name: unknown): name is GameName {
  return gameNames.includes(name as GameName);
}

const loads = new Map<GameName, Promise<GameScreens>>();

/** Fetches a game's code on first use. The promise is the same each time, as `use` requires. */
export function loadGame(name: GameName): Promise<GameScreens> {
  const load =
    loads.get(name) ?? catalog[name].load().then((module): GameScreens => module.screens);
  loads.set(name, load);
  return load;
}
