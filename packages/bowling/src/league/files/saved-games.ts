import { scoreboard } from '../../game/scoreboard.js';
import { replay, type SavedGame } from '../../save/saved-game.js';
import { presets, type Rules, type Variant } from '../../scoring/rules.js';
import type { Entry } from '../entry.js';

function variantOf(rules: Rules): Variant | undefined {
  const fields = (Object.keys(rules) as (keyof Rules)[]).filter((field) => field !== 'name');
  const variants = (Object.keys(presets) as Variant[]).filter((variant) =>
    fields.every((field) => presets[variant][field] === rules[field]),
  );
  // Candlepin and duckpin differ only in name.
  return variants.find((variant) => presets[variant].name === rules.name) ?? variants[0];
}

/** The day of an instant where the program runs, as 2026-01-31. */
function localDay(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Each bowler's game on a saved score sheet, finished or not. Copies of the sheet give the same
 * `gameId`s. A sheet that has no night is of the day on which it was saved. One with rules of its
 * own belongs in no average, so its entries are errors.
 */
export function gamesOnSheet(save: SavedGame): Entry[] {
  const state = replay(save);
  const variant = variantOf(state.rules);
  const night = state.night ?? localDay(save.savedAt);
  return scoreboard(state).bowlers.map(({ card }, player) => {
    const { name, team, handicap = 0 } = state.seats[player]!;
    const labels = { bowler: name, team, night, gameId: `${save.id}/${player}` };
    if (!variant) {
      const message = `${state.rules.name} has rules of its own, and belongs in no average.`;
      return { ...labels, error: { code: 'invalid-rules', message } };
    }
    const game = state.games[player];
    return { ...labels, variant, ...(handicap > 0 && { handicap }), total: card.total, game, card };
  });
}
