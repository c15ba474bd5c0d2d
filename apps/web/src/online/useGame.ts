import { use } from 'react';
import { findGame, loadGame, useCatalog } from '../shell/catalog.js';

/** A game's listing and screens. The component waits while they are fetched. */
export function useGame(name: string) {
  const listing = findGame(useCatalog(), name);
  if (!listing) throw new Error(`This site has no game called ${name}.`);
  return { ...listing, ...use(loadGame(listing)) };
}
