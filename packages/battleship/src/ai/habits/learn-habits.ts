import { checkKeys, isList, unexpected, within } from '@games/core';
import { BattleshipError } from '../../errors.js';
import { spareCells } from '../../fleet/fit.js';
import { hullOf, type Fleet } from '../../fleet/ship.js';
import { deployFleet } from '../../game/board.js';
import { rulesOf, type PresetName, type Rules } from '../../game/rules.js';
import type { Shot } from '../../game/shot.js';
import { positionOf } from '../position.js';
import { learnFire } from './fire.js';
import { LEAST_WEIGHT, type Habits } from './habits.js';
import {
  chancesOf,
  kindsOf,
  observe,
  shares,
  softmax,
  type Kind,
  type Model,
  type Observation,
} from './history.js';
import { likingOfPeople, SHARED_EDGE } from './people.js';
import { relationOf, RELATIONS, SPACINGS } from './relations.js';
import { repeatsIn } from './repeats.js';
import { learnTastes } from './tastes.js';

/** What else is known of the opponent. */
export interface LearnOptions {
  /** The shots that the opponent fired in each earlier game, oldest first. */
  readonly shots?: readonly (readonly Shot[])[];
}

/** Only so many of the latest games are read. */
export const MOST_GAMES = 20;

/** A fleet counts this much beside the next, since habits change. */
const FADING = 0.96;

/** Habits have changed if those of so many latest fleets make older ones e^`CHANGE` times as rare. */
const LATEST_FLEETS = 4;
const CHANGE = 12;

/** Which of people's likings an opponent may share. One who places by a button shares neither. */
const STARTS = [
  { edges: 1, apart: 1, belief: 0.55 },
  { edges: 1, apart: 0, belief: 0.1 },
  { edges: 0, apart: 1, belief: 0.15 },
  { edges: 0, apart: 0, belief: 0.2 },
];

/**
 * What to expect of an opponent, from their earlier fleets, oldest first. With none, it is what
 * people do in general. Pass it as `habits` to `odds`, a shooter or `hideFleet`.
 *
 * @example chooseShot(view, { habits: learnHabits(view.rules, []) });
 */
export function learnHabits(
  chosen: Rules | PresetName,
  fleets: readonly Fleet[] = [],
  options: LearnOptions = {},
): Habits {
  const rules = rulesOf(chosen);
  spareCells(rules);
  const { shots = [] } = checkKeys(BattleshipError, 'options', options, ['shots']);
  const hulls = readLatest('fleets', fleets, (fleet) =>
    deployFleet(rules, fleet).fleet.map((ship) => hullOf(rules, ship)),
  );
  const games = readLatest(
    'shots',
    shots,
    (fired) => positionOf({ rules, shots: fired }).shots,
  ).filter(({ length }) => length > 0);

  const kinds = kindsOf(rules);
  const observations = observe(rules, kinds, hulls);
  const { liking, pairs } = modelOf(
    rules,
    kinds,
    observations.slice(lastChange(rules, kinds, observations)),
  );
  const byLength = (lists: readonly (readonly number[])[]) =>
    Object.fromEntries(kinds.map(({ length }, kind) => [length, lists[kind]!.map(rounded)]));
  const habits = {
    fleets: hulls.length,
    width: rules.width,
    height: rules.height,
    liking: byLength(liking.map((own) => own.map((chance) => chance * own.length))),
    pairs: centred(rules, kinds, { liking, pairs }).map(rounded),
  };
  if (games.length === 0) return habits;
  const { trust, safety } = learnFire(rules, kinds, games);
  return { ...habits, fire: { trust: rounded(trust), safety: byLength(safety) } };
}

function readLatest<Game, Read>(
  name: string,
  games: readonly Game[],
  read: (game: Game) => Read,
): Read[] {
  if (!isList(games))
    throw unexpected(BattleshipError, name, 'a list with one entry for each game', games);
  const first = Math.max(0, games.length - MOST_GAMES);
  return Array.from(games.slice(first), (game, i) => {
    const path = `${name}[${first + i}]`;
    return within(BattleshipError, `${path}: `, { path }, () => read(game));
  });
}

/** How many observations are of old fleets that the latest ones' habits plainly contradict. */
function lastChange(
  rules: Rules,
  kinds: readonly Kind[],
  observations: readonly Observation[],
): number {
  const firstLatest = observations.findIndex(({ age }) => age < LATEST_FLEETS);
  if (firstLatest <= 0) return 0;
  const latest = modelOf(rules, kinds, observations.slice(firstLatest));
  const anyone = likePeople(rules, kinds, 1 / 2, 1 / 2);
  let start = 0;
  let surprise = 0;
  let most = CHANGE;
  observations.slice(0, firstLatest).forEach((seen, i) => {
    surprise += fitOf(anyone, seen) - fitOf(latest, seen);
    if (surprise <= most || observations[i + 1]!.age === seen.age) return;
    most = surprise;
    start = i + 1;
  });
  return start;
}

/** The logarithm of the chance that a model gives an observed ship. */
function fitOf(model: Model, seen: Observation): number {
  return Math.log(chancesOf(model, seen)[seen.chosen]!);
}

function modelOf(
  rules: Rules,
  kinds: readonly Kind[],
  observations: readonly Observation[],
): Model {
  const people = likePeople(rules, kinds, 1, 1);
  if (observations.length === 0) return people;
  const weights = observations.map(({ age }) => FADING ** age);
  const repeatsGiven = repeatsIn(rules, kinds, observations, weights);
  // A copy says nothing new about tastes.
  const { fresh } = repeatsGiven(people);
  const news = weights.map((weight, i) => weight * fresh[i]!);
  const [both, edges, apart] = softmax(
    STARTS.map(({ edges, apart, belief }) => {
      const model = likePeople(rules, kinds, edges, apart);
      return observations.reduce(
        (sum, seen, i) => sum + news[i]! * fitOf(model, seen),
        Math.log(belief),
      );
    }),
  );
  const start = likePeople(rules, kinds, both! + edges!, both! + apart!);
  const tastes = learnTastes(rules, kinds, start, observations, news);
  return { liking: repeatsGiven(tastes).liking, pairs: tastes.pairs };
}

/** A model with people's liking for the edges, and for keeping apart, each to a degree up to 1. */
function likePeople(rules: Rules, kinds: readonly Kind[], edges: number, apart: number): Model {
  return {
    liking: kinds.map(({ hulls }) =>
      shares(hulls.map((hull) => likingOfPeople(rules, hull) ** edges)),
    ),
    pairs: Array.from({ length: RELATIONS }, (_, i) =>
      SPACINGS[0]!(i) ? SHARED_EDGE ** apart : 1,
    ),
  };
}

/** How many places of each of two ships stand for all. */
const SPOT_CHECKS = 150;

/**
 * The factors, scaled so that two ships have 1 on average. That changes no layout's chance, and
 * lets an estimate leave out the pairs of which it knows nothing.
 */
function centred(rules: Rules, kinds: readonly Kind[], { liking, pairs }: Model): number[] {
  const spots = (kind: number) => {
    const { hulls } = kinds.at(kind)!;
    const step = Math.ceil(hulls.length / SPOT_CHECKS) | 1;
    return hulls.flatMap((hull, i) => (i % step ? [] : { hull, weight: liking.at(kind)![i]! }));
  };
  let sum = 0;
  let all = 0;
  const others = spots(-1);
  for (const a of spots(0)) {
    for (const b of others) {
      sum += a.weight * b.weight * pairs[relationOf(rules, a.hull, b.hull)]!;
      all += a.weight * b.weight;
    }
  }
  return pairs.map((factor) => (factor * all) / sum);
}

function rounded(weight: number): number {
  return Number(Math.min(1 / LEAST_WEIGHT, Math.max(LEAST_WEIGHT, weight)).toPrecision(4));
}
