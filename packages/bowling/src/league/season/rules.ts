import { deepFreeze } from '@games/core';
import { flag, integer, list, oneOf, record, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { limits } from '../../limits.js';
import { presets, type Variant } from '../../scoring/rules.js';
import { HIGHEST_SCORE } from '../averages.js';

/** What a win is worth. A tie halves it. */
export interface PointRules {
  /** For the higher team total in a game. */
  readonly game: number;
  /** For the higher team total over all the games. */
  readonly series: number;
  /** For each bowler's game against the one in the same position. */
  readonly duel: number;
}

/** A handicap is `percent` of the gap between a bowler's average and the `basis`. */
export interface HandicapRules {
  /** The average that gets no handicap. */
  readonly basis: number;
  /** From 0 to 100. */
  readonly percent: number;
  /** The most that a bowler gets; `null` for no cap. */
  readonly max: number | null;
  /** Whether an average above the basis takes pins away. */
  readonly negative: boolean;
  /** The average is over this many latest games; `null` for all. */
  readonly lastGames: number | null;
}

/** How a league is run. */
export interface LeagueRules {
  /** The kind of bowling. */
  readonly variant: Variant;
  /** The bowlers in a line-up. */
  readonly teamSize: number;
  /** The games in a series. */
  readonly games: number;
  /** What each win is worth. */
  readonly points: PointRules;
  /** `null` in a scratch league. */
  readonly handicap: HandicapRules | null;
  /** An entering average sets the handicap until its bowler has bowled this many games. */
  readonly enteringHolds: number;
  /** An absent bowler's score: the average less some pins, or a fixed one. */
  readonly blind:
    | {
        /** The pins taken off the average. */
        readonly less: number;
      }
    | {
        /** The score of every absent bowler. */
        readonly score: number;
      };
  /** The score of an empty place, which also gets the handicap of that average. */
  readonly vacancy: number;
  /**
   * What a team gets when it has a bye, or its opponent forfeits: all the points, none, or each one
   * for which it is `within` so many pins a bowler of its average.
   */
  readonly bye:
    | 'all'
    | 'none'
    | {
        /** How far below its average the team may be, in pins a bowler and game. */
        readonly within: number;
      };
  /** The weeks after which the standings start afresh: `[16]` cuts 32 weeks into halves. */
  readonly splitAfter: readonly number[];
}

/** Some rules. The others stay as they are, also within `points` and `handicap`. */
export type RuleChanges = Partial<Omit<LeagueRules, 'points' | 'handicap'>> & {
  /** The points that change. */
  readonly points?: Partial<PointRules> | undefined;
  /** What changes in the handicap; `null` makes it a scratch league. */
  readonly handicap?: Partial<HandicapRules> | null | undefined;
};

const USUAL_HANDICAP = { basis: 220, percent: 90, max: null, negative: false, lastGames: null };

/** The rules that most leagues have. */
export const usualRules: LeagueRules = /* @__PURE__ */ deepFreeze({
  variant: 'ten-pin',
  teamSize: 4,
  games: 3,
  points: { game: 1, series: 1, duel: 0 },
  handicap: USUAL_HANDICAP,
  enteringHolds: 3,
  blind: { less: 10 },
  vacancy: 120,
  bye: { within: 10 },
  splitAfter: [],
});

const MOST_POINTS = 1000;
const pins = integer(0, HIGHEST_SCORE);
/** Quarters and their halves add up exactly, so equal points are equal. */
const points = v.custom<number>(
  (value) =>
    typeof value === 'number' && Number.isInteger(value * 4) && value >= 0 && value <= MOST_POINTS,
  `0 to ${MOST_POINTS} points, in steps of 0.25`,
);
const POINTS = { game: points, series: points, duel: points };
const HANDICAP = {
  basis: pins,
  percent: integer(0, 100),
  max: v.nullable(pins),
  negative: flag,
  lastGames: v.nullable(integer(1, 1000)),
};
const [less, score, within] = [
  record({ less: pins }),
  record({ score: pins }),
  record({ within: pins }),
];
const OTHERS = {
  variant: oneOf(Object.keys(presets) as Variant[]),
  teamSize: integer(1, limits.seriesGames),
  games: integer(1, limits.seriesGames),
  enteringHolds: integer(0, 1000),
  blind: v.lazy((value) => ('score' in Object(value) ? score : less)),
  vacancy: pins,
  bye: v.lazy((value) => (typeof value === 'string' ? oneOf(['all', 'none']) : within)),
  splitAfter: list(integer(1, limits.seasonWeeks), limits.seasonWeeks, 'weeks'),
};

const optional = (fields: v.ObjectEntries): v.ObjectEntries =>
  Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, v.optional(field as Schema<unknown>)]),
  );

export const rulesSchema: Schema<LeagueRules> = record({
  ...OTHERS,
  points: record(POINTS),
  handicap: v.nullable(record(HANDICAP)),
});

export const ruleChangesSchema: Schema<RuleChanges> = record(
  optional({
    ...OTHERS,
    points: record(optional(POINTS)),
    handicap: v.nullable(record(optional(HANDICAP))),
  }),
);

/** An object with some of its fields changed. One that is `undefined` stays. */
export function changed<Value extends object>(value: Value, changes: object = {}): Value {
  const given = Object.entries(changes).filter(([, field]) => field !== undefined);
  return { ...value, ...Object.fromEntries(given) };
}

export function withChanges(rules: LeagueRules, changes: RuleChanges): LeagueRules {
  const { points, handicap = rules.handicap, ...others } = changes;
  const result = changed(rules, others);
  return {
    ...result,
    points: changed(rules.points, points),
    handicap: handicap && changed<HandicapRules>(rules.handicap ?? USUAL_HANDICAP, handicap),
    splitAfter: [...new Set(result.splitAfter)].sort((a, b) => a - b),
  };
}
