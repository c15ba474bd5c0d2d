// The words and figures that the printed sheet and the apps share.
import { read } from '@games/core/schema';
import { BowlingError } from '../../errors.js';
import { rulesSchema, type LeagueRules } from '../season/rules.js';

/** A league's points and handicap in a sentence or two, for the foot of a table. */
export function describeRules(rules: LeagueRules): string {
  const { points, handicap } = read(BowlingError, 'rules', rules, rulesSchema, 'invalid-rules');
  const worth = [
    points.game > 0 && `${points.game} a game`,
    points.series > 0 && `${points.series} for the series`,
    points.duel > 0 && `${points.duel} a duel`,
  ].filter(Boolean);
  const formula =
    handicap &&
    [
      `${handicap.percent}% of ${handicap.basis}`,
      handicap.max !== null && `at most ${handicap.max}`,
      handicap.negative && 'negative above it',
      handicap.lastGames !== null && `from the last ${handicap.lastGames} games`,
    ].filter(Boolean);
  return `Points: ${worth.join(', ') || 'none'}. Handicap: ${formula?.join(', ') ?? 'none'}.`;
}
