import { checkKeys, isList, unexpected, within } from '@games/core';
import { BattleshipError } from '../../errors.js';
import { spareCells } from '../../fleet/fit.js';
import type { Hull } from '../../fleet/hull.js';
import { hullOf, type Fleet } from '../../fleet/ship.js';
import { deployFleet } from '../../game/board.js';
import { rulesOf, type PresetName, type Rules } from '../../game/rules.js';
import type { Shot } from '../../game/shot.js';
import { positionOf } from '../position.js';
import { favouritesIn } from './favourites.js';
import { learnFire } from './fire.js';
import { rounded, writeFavourite, writeWeights, type Habits } from './habits.js';
import {
  choiceOf,
  fitOf,
  kindsOf,
  observe,
  type Kind,
  type Model,
  type Observation,
} from './history.js';
import { likePeople } from './people.js';
import { plansIn } from './plans.js';
import { softmax, sumOf } from './probability.js';
import { regionsOf, type Region } from './regions.js';
import { factorsOf, relationOf } from './relations.js';
import { repeatsIn } from './repeats.js';
import { FADING } from './rhythms.js';
import { mergeStyles, type LearntStyle } from './styles.js';
import { learnTastes } from './tastes.js';

/** What else is known of the opponent. */
export interface LearnOptions {
  /** The shots that the opponent fired in each earlier game, oldest first. */
  readonly shots?: readonly (readonly Shot[])[];
}

/** Only so many of the latest games are read. */
export const MOST_GAMES = 20;

/** The chance that an opponent drops every habit for the next fleet. */
const WHIM = 0.04;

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
  const favourites = favouritesIn(rules, kinds, hulls);
  const fresh = 1 - sumOf(favourites.map(({ chance }) => chance));
  const habits = {
    fleets: hulls.length,
    width: rules.width,
    height: rules.height,
    styles: stylesIn(rules, kinds, hulls).map((style) => ({
      chance: rounded(fresh * style.chance),
      liking: writeWeights(
        kinds,
        style.liking.map((own) => own.map((chance) => chance * own.length)),
      ),
      pairs: centred(rules, kinds, style).map(rounded),
    })),
    favourites: favourites.map(writeFavourite),
  };
  if (games.length === 0) return habits;
  const { trust, safety } = learnFire(rules, kinds, games);
  return { ...habits, fire: { trust: rounded(trust), safety: writeWeights(kinds, safety) } };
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

/** The ways in which the next fleet may be placed, if it is not an old one again. */
function stylesIn(rules: Rules, kinds: readonly Kind[], fleets: readonly Hull[][]): LearntStyle[] {
  if (fleets.length === 0) return [{ ...likePeople(rules, kinds, 1, 1), chance: 1 }];
  const regions = regionsOf(rules, kinds);
  const usual = modelOf(rules, kinds, regions, observe(rules, kinds, fleets));
  const choices = fleets.map((fleet) => fleet.map((hull) => choiceOf(kinds, hull)));
  const others = plansIn(regions, usual.liking, choices).map(({ chance, liking }) => ({
    chance: (1 - WHIM) * chance,
    liking,
    spacing: usual.spacing,
  }));
  others.push({ ...likePeople(rules, kinds, 1 / 2, 1 / 2), chance: WHIM });
  const chance = 1 - sumOf(others.map((style) => style.chance));
  return mergeStyles(kinds, { ...usual, chance }, others);
}

/** What holds for all of an opponent's fleets. */
function modelOf(
  rules: Rules,
  kinds: readonly Kind[],
  regions: readonly Region[],
  observations: readonly Observation[],
): Model {
  const weights = observations.map(({ age }) => FADING ** age);
  const repeatsGiven = repeatsIn(rules, kinds, observations, weights);
  // A copy says nothing new about tastes.
  const { fresh } = repeatsGiven(likePeople(rules, kinds, 1, 1).liking);
  const news = weights.map((weight, i) => weight * fresh[i]!);
  const [both, edges, apart] = softmax(
    STARTS.map(({ edges, apart, belief }) => {
      const model = likePeople(rules, kinds, edges, apart);
      return Math.log(belief) + sumOf(observations.map((seen, i) => news[i]! * fitOf(model, seen)));
    }),
  );
  const start = likePeople(rules, kinds, both! + edges!, both! + apart!);
  const { liking, spacing } = learnTastes(regions, start, observations, news);
  return { liking: repeatsGiven(liking).liking, spacing };
}

/** How many places of each of two ships stand for all. */
const SPOT_CHECKS = 150;

/**
 * The factors, scaled so that two ships have 1 on average. That changes no layout's chance, and
 * lets an estimate leave out the pairs of which it knows nothing.
 */
function centred(rules: Rules, kinds: readonly Kind[], { liking, spacing }: Model): number[] {
  const pairs = factorsOf(spacing);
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
