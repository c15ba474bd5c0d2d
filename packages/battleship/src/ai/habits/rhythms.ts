/* When an opponent goes back to an earlier fleet, or to the plan behind it. */
import { zeros } from '../counting/layout-counts.js';
import { sumOf } from './probability.js';

/** A rule for which earlier fleet the next one takes after. */
interface Rhythm {
  /** Its share of the belief before any fleet is seen. */
  readonly share: number;
  /** After this many fleets, each one's chance of being taken after. The rest is for a fresh start. */
  readonly sources: (count: number) => number[];
}

/** A fleet counts this much beside the next, since habits change. */
export const FADING = 0.96;

/** How much a fleet draws, by how many games ago it was: any may, the last does, or they take turns. */
const LAGS = [
  { share: 0.45, pull: (lag: number) => FADING ** lag },
  { share: 0.35, pull: (lag: number) => Number(lag === 1) },
  ...[2, 3, 4, 5].map((turn) => ({ share: 0.05, pull: (lag: number) => Number(lag === turn) })),
];

/** The shares of fleets that may take after an earlier one. */
const RATES = [0.4, 0.8, 0.97];

/** Every rule that is considered. */
export function rhythms(): Rhythm[] {
  return LAGS.flatMap(({ share, pull }) =>
    RATES.map((rate) => ({
      share: share / RATES.length,
      sources(count: number) {
        const pulls = zeros(count).map((_, fleet) => pull(count - fleet));
        const all = sumOf(pulls);
        return pulls.map((own) => own && (rate * own) / all);
      },
    })),
  );
}
