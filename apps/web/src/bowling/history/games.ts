// The games that the history counts: those of finished sheets, and those of imported files.
import { presets, scoreboard, type Rules, type Variant } from '@games/bowling';
import { createLeague, readGames, type GoodEntry } from '@games/bowling/league';
import { replay, type SavedGame } from '@games/bowling/save';
import { variants } from '../format.js';
import { nightOf } from '../night.js';

export type PastGame = GoodEntry & { readonly variant: Variant };

function variantOf(rules: Rules): Variant | undefined {
  const fields = Object.keys(rules) as (keyof Rules)[];
  return variants.find((name) => fields.every((field) => presets[name][field] === rules[field]));
}

/** Each game that was bowled to its end on a sheet. Home-made rules belong to no average. */
export function gamesOn(save: SavedGame): PastGame[] {
  const state = replay(save);
  const variant = variantOf(state.rules);
  if (!variant) return [];
  const night = nightOf(save);
  return scoreboard(state).bowlers.flatMap(({ name, team, card }, player) => {
    if (!card.complete) return [];
    return {
      bowler: name,
      team,
      night,
      variant,
      game: state.games[player],
      card,
      total: card.total,
    };
  });
}

export interface Reading {
  readonly games: PastGame[];
  /** Why each of the other rows cannot be counted. */
  readonly faults: string[];
  /** What is counted as written, but may be a slip. */
  readonly doubts: string[];
}

/** The games of a league file, where rows that name no variant are of `rules`. */
export function readLeague(file: Uint8Array | string, rules: Variant): Reading {
  const reading: Reading = { games: [], faults: [], doubts: [] };
  const leagues = new Map(variants.map((variant) => [variant, createLeague()]));
  for (const entry of readGames(file, { rules })) {
    const variant = entry.variant ?? rules;
    const refusal = leagues.get(variant)!.add(entry);
    if (refusal) reading.faults.push(`Line ${entry.line!}: ${refusal.message}`);
    else reading.games.push({ ...(entry as GoodEntry), variant });
  }
  for (const league of leagues.values()) reading.doubts.push(...league.table().doubts);
  return reading;
}

/** Those of `incoming` that are not among `known`. Two equal games need two twins to be known. */
export function newGames(incoming: readonly PastGame[], known: readonly PastGame[]): PastGame[] {
  const keyOf = ({ bowler, night, variant, total, card }: PastGame) =>
    JSON.stringify([
      bowler?.toLowerCase(),
      night,
      variant,
      total,
      card?.frames.map((f) => f.score),
    ]);
  const twins = new Map<string, number>();
  for (const key of known.map(keyOf)) twins.set(key, (twins.get(key) ?? 0) + 1);
  return incoming.filter((game) => {
    const key = keyOf(game);
    const left = twins.get(key) ?? 0;
    twins.set(key, left - 1);
    return left <= 0;
  });
}
