import type { OnlineGame } from './online/online-game.js';
import type { SavedKind } from './shell/saves.js';

interface Entry {
  readonly name: string;
  readonly title: string;
  load(): Promise<SavedKind>;
  loadOnline(): Promise<OnlineGame>;
}

/** The three games, as the menu, `games replay` and `games join` know them. */
export const games: readonly Entry[] = [
  {
    name: 'bowling',
    title: 'Bowling',
    load: async () => (await import('./bowling/saved.js')).saved,
    loadOnline: async () => (await import('./bowling/online.js')).online(),
  },
  {
    name: 'fish',
    title: 'Fish',
    load: async () => (await import('./fish/saved.js')).saved,
    loadOnline: async () => (await import('./fish/online.js')).online(),
  },
  {
    name: 'battleship',
    title: 'Battleship',
    load: async () => (await import('./battleship/saved.js')).saved,
    loadOnline: async () => (await import('./battleship/online.js')).online(),
  },
];
