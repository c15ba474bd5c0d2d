/*
 * Learns where an opponent searches first. A place is as safe as the opponent's searches were late
 * to cross it. That is trusted as far as the games agree with each other.
 */
import type { Size } from '../../game/rules.js';
import type { ReadShot } from '../../game/shot.js';
import type { Kind } from './history.js';

/** A place that is crossed a tenth of the board later is e^(this / 10) times as likely. */
const BOLDNESS = 20;

/** No place is more than e^this times as likely as the middling one, lest it become a safe bet. */
const MOST_LEAN = 3.5;

/** One game cannot show whether its search was a habit. */
const TRUST_IN_ONE_GAME = 0.25;

/** For each kind, a weight for each place; and how much the games agree, from 0 to 1. */
export function learnFire(
  size: Size,
  kinds: readonly Kind[],
  games: readonly (readonly ReadShot[])[],
): { trust: number; safety: number[][] } {
  const searches = games.map((shots) => searchTimes(size, shots));
  let spread = 0;
  let noise = 0;
  const leads = kinds.map(({ hulls }) => {
    // For each game, how much later than the others each place was crossed.
    const byGame = searches.map((times) => {
      const crossed = hulls.map(({ west, east, south, north }) => {
        let first = 1;
        for (let y = south; y <= north; y++) {
          for (let x = west; x <= east; x++) first = Math.min(first, times[y * size.width + x]!);
        }
        return first;
      });
      const usual = mean(crossed);
      return crossed.map((time) => time - usual);
    });
    return hulls.map((_, place) => {
      const lead = mean(byGame.map((own) => own[place]!));
      spread += lead ** 2;
      noise += mean(byGame.map((own) => (own[place]! - lead) ** 2));
      return lead;
    });
  });
  const agreement = games.length > 1 ? 1 - noise / (games.length - 1) / spread : TRUST_IN_ONE_GAME;
  const trust = agreement > 0 ? agreement : 0;
  const weigh = (lead: number) =>
    Math.exp(Math.max(-MOST_LEAN, Math.min(MOST_LEAN, BOLDNESS * trust * lead)));
  return { trust, safety: leads.map((own) => own.map(weigh)) };
}

/**
 * When each cell was searched, as a share of the board. A shot beside a hit is no search, so its
 * cell, like one that was never shot at, is taken to have been due halfway through the rest.
 */
function searchTimes({ width, height }: Size, shots: readonly ReadShot[]): number[] {
  const cells = width * height;
  const times = new Map<number, number>();
  const hits = new Set<number>();
  let now = 0;
  for (const { cell, result } of shots) {
    const x = cell % width;
    const beside = [
      cell - width,
      cell + width,
      x > 0 ? cell - 1 : -1,
      x < width - 1 ? cell + 1 : -1,
    ];
    times.set(cell, beside.some((other) => hits.has(other)) ? (now + cells) / 2 : now++);
    if (result !== 'miss') hits.add(cell);
  }
  return Array.from({ length: cells }, (_, cell) => (times.get(cell) ?? (now + cells) / 2) / cells);
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0) / numbers.length;
}
