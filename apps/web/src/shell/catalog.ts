// The shell imports no game. It knows them from the catalog that the entry point gives to `App`.
import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { SeatedOffer, SharedOffer } from './play/offer.js';
import type { Table } from './play/table.js';
import type { Format } from './saves/format.js';

/** What a game's folder gives the shell. */
export interface GameScreens {
  /** The kinds of document that the game keeps, its saved game first. */
  readonly formats: readonly Format[];
  /** More of them, by name, whose code is fetched only when such a document is met. */
  readonly lazyFormats?: Readonly<Record<string, () => Promise<Format>>>;
  /** The screen at `#/<game>/<key>/<argument>`. The key `''` is the game's first page. */
  readonly routes: Readonly<Record<string, (argument: string) => ReactNode>>;
  /** How to play, in a few short paragraphs, for the first page and every game's menu. */
  readonly help: ReactNode;
  /** The page for a game in play, wherever that game is kept. Each game has its own `Table` type. */
  readonly play: (table: Table<never, unknown, never>) => ReactNode;
  readonly online: SeatedOffer | SharedOffer;
}

/** What the shell shows of a game before its code is fetched. */
export interface Listing {
  /** Its word in addresses, storage keys and formats. */
  readonly name: string;
  readonly title: string;
  readonly pitch: string;
  readonly players: string;
  /** An SVG path in a square of 24. */
  readonly emblem: string;
  /** SVG shapes that fill 400 by 240. */
  readonly Art: ComponentType;
  /** What its documents are called, by their routes, where that is not "game". */
  readonly nouns?: Readonly<Record<string, string>>;
  /** The settings that go when a document does, by its route. Each is named `<setting>/<id>`. */
  readonly settingsOf?: Readonly<Record<string, readonly string[]>>;
  readonly load: () => Promise<{ screens: GameScreens }>;
}

export type Catalog = readonly Listing[];

export const CatalogContext = createContext<Catalog>([]);

/** The `help` of the game on show. */
export const HelpContext = createContext<ReactNode>(undefined);

export function useCatalog(): Catalog {
  return use(CatalogContext);
}

export function findGame(catalog: Catalog, name: string | undefined): Listing | undefined {
  return catalog.find((game) => game.name === name);
}

/** What to call a document in a sentence. */
export function nounOf(catalog: Catalog, { game, route }: { game: string; route: string }): string {
  const { nouns = {} } = findGame(catalog, game) ?? {};
  return Object.hasOwn(nouns, route) ? nouns[route]! : 'game';
}

const loads = new Map<Listing, Promise<GameScreens>>();

/** Fetches a game's code on first use. The promise is the same each time, as `use` requires. */
export function loadGame(game: Listing): Promise<GameScreens> {
  const load = loads.get(game) ?? game.load().then(({ screens }) => screens);
  loads.set(game, load);
  return load;
}
