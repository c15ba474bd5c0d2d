// The shape of a season's parts. Whether they fit together is found when they are applied.
import { isList, isWhole } from '@games/core';
import {
  byType,
  flag,
  integer,
  limited,
  list,
  pair,
  record,
  text,
  type Schema,
} from '@games/core/schema';
import * as v from 'valibot';
import { nullish, optional } from 'valibot';
import { limits } from '../../limits.js';
import { HIGHEST_SCORE } from '../averages.js';
import { DATE_ORDERS, dateIn, dayOf } from '../identity/dates.js';
import { nameKey } from '../names.js';
import type { SeasonAction } from './actions.js';
import { ruleChangesSchema } from './rules.js';
import type { Score, SeasonSetup } from './state.js';

export const name: Schema<string> = v.pipe(
  text(limits.nameLength),
  v.check((value) => /^\w/.test(value) || nameKey(value) !== '', 'a name'),
);

export const date: Schema<string> = v.pipe(
  text(limits.nameLength),
  v.check((value) => {
    const written = dateIn(value);
    return DATE_ORDERS.some((order) => written && !Number.isNaN(dayOf(written, order)));
  }, 'a date such as 2026-09-08'),
);

export const week = limited(1, limits.seasonWeeks);
const pins = integer(0, HIGHEST_SCORE);
const place = integer(0, limits.seriesGames);

const plainScore = v.custom<Score>(
  (value) =>
    isWhole(value, 0, HIGHEST_SCORE) || value === null || value === 'blind' || value === 'vacant',
  `0 to ${HIGHEST_SCORE} pins, null, "blind" or "vacant"`,
);
const [blind, vacant] = [record({ blind: pins }), record({ vacant: pins })];
export const scoreSchema: Schema<Score> = v.lazy((value) =>
  typeof value !== 'object' || value === null ? plainScore : 'vacant' in value ? vacant : blind,
);

const entering = record({ average: pins, games: optional(integer(0, limits.leagueGames)) });

const BOWLER = {
  name,
  team: optional(name),
  id: optional(name),
  entering: optional(entering),
  formerNames: optional(list(name, 100, 'names')),
};

const [one, two] = [v.tuple([name]), pair(name, name, 'two teams, or one that has a bye')];
const matches = list(
  record({
    teams: v.lazy((value) => (isList(value) && value.length === 1 ? one : two)),
    lane: optional(integer(1, limits.lanes)),
    games: optional(list(integer(1, limits.seriesGames), limits.seriesGames, 'games')),
  }),
  limits.seasonTeams * limits.seriesGames,
  'matches',
);

const WEEK_PLAN = {
  date: optional(date),
  label: optional(name),
  positionRound: optional(flag),
  matches,
};
const weekPlans = list(record(WEEK_PLAN), limits.seasonWeeks, 'weeks');

const line = record({
  bowler: optional(name),
  position: optional(place),
  handicap: optional(integer(-limits.handicap, limits.handicap)),
  games: list(scoreSchema, limits.seriesGames, 'games'),
});

const CHANGES = {
  league: { name: optional(name), rules: optional(ruleChangesSchema) },
  'add-team': { name },
  'rename-team': { team: name, name },
  'remove-team': { team: name },
  'add-bowler': BOWLER,
  'edit-bowler': {
    bowler: name,
    name: optional(name),
    team: nullish(name),
    id: nullish(name),
    entering: nullish(entering),
  },
  'merge-bowlers': { bowler: name, into: name },
  'remove-bowler': { bowler: name },
  schedule: { from: optional(week), weeks: weekPlans },
  'add-week': { week: optional(week), ...WEEK_PLAN },
  'edit-week': {
    week,
    date: nullish(date),
    label: nullish(name),
    positionRound: optional(flag),
    matches: optional(matches),
  },
  scores: {
    week,
    team: name,
    lines: list(line, limits.seriesGames, 'lines'),
    forfeit: optional(flag),
  },
};

/** Enough for an import that fills every week of every team that a stored season has room for. */
const MOST_IN_BATCH = 100_000;

export const actionSchema: Schema<SeasonAction> = byType({
  ...CHANGES,
  batch: {
    note: optional(text(1000)),
    source: optional(text(200)),
    actions: list(byType(CHANGES), MOST_IN_BATCH, 'actions'),
  },
});

export const bowlersSchema = list(record(BOWLER), limits.seasonBowlers, 'bowlers');
export const teamsSchema = list(name, limits.seasonTeams, 'teams');

export const setupSchema: Schema<SeasonSetup> = record({
  name,
  teams: teamsSchema,
  bowlers: bowlersSchema,
  weeks: weekPlans,
});
