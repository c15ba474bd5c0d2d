import type { SavedKind } from './shell/saves.js';

/** The three games, as the menu and `games replay` know them. */
export const games: readonly { name: string; title: string; load(): Promise<SavedKind> }[] = [
  {
    name: 'bowling',
    title: 'Bowling',
    load: async () => (await import('./bowling/saved.js')).saved,
  },
  { name: 'fish', title: 'Fish', load: async () => (await import('./fish/saved.js')).saved },
  {
    name: 'battleship',
    title: 'Battleship',
    load: async () => (await import('./battleship/saved.js')).saved,
  },
];
