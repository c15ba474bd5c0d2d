// A season as it is stored: how it began, and everything done since.
import {
  checkText,
  isWhole,
  storedFormat,
  within,
  type Envelope,
  type Identity,
} from '@games/core';
import { list, read } from '@games/core/schema';
import { checkKeys, unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import type { SeasonAction, SeasonChange } from './actions.js';
import { Draft } from './draft.js';
import { Progress } from './progress.js';
import {
  ruleChangesSchema,
  rulesSchema,
  usualRules,
  withChanges,
  type LeagueRules,
  type RuleChanges,
} from './rules.js';
import { actionSchema, setupSchema } from './schema.js';
import type { SeasonSetup, SeasonState } from './state.js';

/** A league's season, as plain JSON. Those that this package gives are frozen. */
export interface Season extends Envelope<'games/bowling-season'> {
  /** The rules at the start. `replaySeason` gives the present ones. */
  readonly rules: LeagueRules;
  /** The teams, roster and schedule at the start. */
  readonly setup: SeasonSetup;
  /** Every change since, oldest first. */
  readonly actions: readonly SeasonAction[];
}

/** What a season is made from. All of it can also be added later. */
export interface SeasonOptions extends Partial<SeasonSetup>, Identity {
  /** Where they differ from the usual ones. */
  readonly rules?: RuleChanges | undefined;
}

export const changesIn = (action: SeasonAction): readonly SeasonChange[] =>
  action.type === 'batch' ? action.actions : [action];

const readAction = (action: unknown) =>
  read(BowlingError, 'action', action, actionSchema, 'invalid-action');

function begin(rules: LeagueRules, { name, teams, bowlers, weeks }: SeasonSetup): Draft {
  const draft = new Draft({
    name,
    rules: withChanges(rules, {}),
    teams: [],
    bowlers: [],
    weeks: [],
  });
  for (const team of teams) draft.apply({ type: 'add-team', name: team });
  for (const bowler of bowlers) draft.apply({ type: 'add-bowler', ...bowler });
  draft.apply({ type: 'schedule', weeks });
  return draft;
}

/** The draft before a stored season's first action. */
export const startOf = ({ rules, setup }: Season): Draft =>
  within(BowlingError, '$.setup: ', { code: 'invalid-save', path: '$.setup' }, () =>
    begin(rules, setup),
  );

function play(season: Season, count = season.actions.length): SeasonState {
  const draft = startOf(season);
  for (const [i, action] of season.actions.slice(0, count).entries()) {
    for (const [j, change] of changesIn(action).entries()) {
      const path = () => `$.actions[${i}]${change === action ? '' : `.actions[${j}]`}`;
      const place = () => ({ code: 'illegal-action', path: path() }) as const;
      within(
        BowlingError,
        () => `${path()}: `,
        place,
        () => draft.apply(change),
      );
    }
  }
  return draft.state();
}

/** Freezes plain data. What is frozen already is ours, and frozen all through. */
function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const field of Object.values(value)) freeze(field);
  return Object.freeze(value);
}

/** The seasons that were made here, by their actions. They are frozen, so their states hold. */
const made = new WeakMap<object, { season: Season; state: SeasonState }>();

function keep(season: Season, state: SeasonState): Season {
  made.set(season.actions, { season: freeze(season), state: freeze(state) });
  return season;
}

const stored = storedFormat<Season>({
  EngineError: BowlingError,
  format: 'games/bowling-season',
  version: 1,
  description: 'a season of a bowling league',
  maxLength: limits.seasonLength,
  fields: {
    rules: rulesSchema,
    setup: setupSchema,
    actions: list(actionSchema, limits.actions, 'actions'),
  },
  verify: (season) => keep(season, play(season)),
});

const SAME_SEASON = ['format', 'version', 'id', 'rules', 'setup'] as const;

/** A season that is known to be sound, and its state. A copy with a later `savedAt` needs no replay. */
export function open(given: Season): { season: Season; state: SeasonState } {
  const { actions, savedAt } = Object(given) as Season;
  const known = made.get(actions);
  if (known && SAME_SEASON.every((key) => known.season[key] === given[key])) {
    return { ...known, season: { ...known.season, savedAt } };
  }
  return made.get(stored.check(given).actions)!;
}

/**
 * A new season.
 *
 * @example
 * const teams = ['Owls', 'Larks'];
 * createSeason({ name: 'Tuesday Trios', teams, weeks: makeSchedule({ teams, weeks: 10 }) });
 */
export function createSeason(options: SeasonOptions = {}): Season {
  checkKeys('options', options, ['name', 'rules', 'teams', 'bowlers', 'weeks', 'id', 'savedAt']);
  const {
    name = 'League',
    teams = [],
    bowlers = [],
    weeks = [],
    rules: changes = {},
    id,
    savedAt,
  } = options;
  const rules = withChanges(
    usualRules,
    read(BowlingError, 'rules', changes, ruleChangesSchema, 'invalid-rules'),
  );
  const setup = read(
    BowlingError,
    'options',
    { name, teams, bowlers, weeks },
    setupSchema,
    'invalid-setup',
  );
  within(BowlingError, '', { code: 'invalid-setup' }, () => begin(rules, setup));
  return stored.create({ id, savedAt, rules, setup, actions: [] });
}

/**
 * The season after one more action. It throws a `BowlingError` for one that cannot be.
 *
 * @example
 * changeSeason(season, {
 *   type: 'scores', week: 1, team: 'Owls', lines: [{ bowler: 'Ann', games: [163, 178, 'blind'] }],
 * });
 */
export function changeSeason(season: Season, action: SeasonAction): Season {
  const { season: before, state } = open(season);
  const checked = readAction(action);
  if (before.actions.length === limits.actions)
    throw new BowlingError('limit-exceeded', `A season has at most ${limits.actions} actions.`);

  const draft = new Draft(state);
  const changes: SeasonChange[] = [];
  const apply = (change: SeasonChange) => {
    draft.apply(change);
    changes.push(change);
  };
  for (const change of changesIn(checked)) {
    // Once a position round is bowled, correcting an earlier week must not pair it anew.
    if (change.type === 'scores') {
      const { positionRound, matches } = draft.week(change.week);
      if (positionRound && matches.length === 0)
        apply({
          type: 'edit-week',
          week: change.week,
          matches: new Progress(draft.state(), change.week - 1).pairings(),
        });
    }
    apply(change);
  }
  const batch = checked.type === 'batch' ? checked : { type: 'batch' };
  const step =
    changes.length > changesIn(checked).length
      ? readAction({ ...batch, actions: changes })
      : checked;
  return keep({ ...before, actions: [...before.actions, step] }, draft.state());
}

/** The season without its last action, or `undefined` if there is none. */
export function undoSeason(season: Season): Season | undefined {
  const { season: before } = open(season);
  if (before.actions.length === 0) return undefined;
  const undone = { ...before, actions: before.actions.slice(0, -1) };
  return keep(undone, play(undone));
}

/** The rules, roster, schedule and scores after the first `count` actions, by default all. */
export function replaySeason(season: Season, count?: number): SeasonState {
  const opened = open(season);
  const { length } = opened.season.actions;
  if (count === undefined) return opened.state;
  if (!isWhole(count, 0, length))
    throw unexpected('count', `a whole number from 0 to ${length}`, count);
  return play(opened.season, count);
}

/** Reads a stored season, checks its fields and replays its actions. */
export function parseSeason(text: string): Season {
  return stored.parse(text);
}

/** A season as text. It refuses one that {@link parseSeason} would not read back. */
export function formatSeason(season: Season): string {
  const sound = open(season).season;
  // The actions of a sound season have been read and replayed. Only its time may be new.
  const text = `${JSON.stringify({ ...stored.conform({ ...sound, actions: [] }), actions: sound.actions })}\n`;
  checkText(BowlingError, 'season', text, limits.seasonLength);
  return text;
}
