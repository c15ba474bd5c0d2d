import type { Chance } from '../chance.js';
import { berthCount, cellsAmong, eachBerth } from './berth.js';
import { takeCensus } from './census.js';
import type { Evidence } from './evidence.js';
import { HIT_APPEAL } from './sample.js';
import { noWeights, type Tally } from './tally.js';

/** A tally that looks at each ship on its own, for when no whole layout can be found in time. */
export function roughTally(evidence: Evidence): Tally {
  const weights = noWeights(evidence);
  let total = 0;
  evidence.squadrons.forEach(({ berths, length, ships }, squadron) => {
    const share = ships / berthCount(berths);
    eachBerth(berths, (berth) => {
      let weight = share;
      for (let n = cellsAmong(evidence.hits, berth, length); n > 0; n--) weight *= HIT_APPEAL ** 2;
      weights[squadron]![berth] = weight;
      total += weight;
    });
  });
  return { layouts: total, total, weights, error: 1 };
}

/** The best tally that the budget allows. A shooter has to answer, so there always is one. */
export function tallyOf(evidence: Evidence, work: number, chance: Chance): Tally {
  const tally = takeCensus(evidence, work, chance);
  return tally.total > 0 ? tally : roughTally(evidence);
}
