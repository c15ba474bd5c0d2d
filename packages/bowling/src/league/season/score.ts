import { quote } from '@games/core';
import { read } from '@games/core/schema';
import { unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { perfectScore, resolveRules, type Variant } from '../../scoring/rules.js';
import type { Unbowled } from '../entry.js';
import { isAbsent, unbowledIn, wholeIn } from '../files/cells.js';
import { scoreSchema } from './schema.js';
import type { Score } from './state.js';

/** A score in the terms of an entry. */
export interface ScoreParts {
  readonly unbowled?: Unbowled | undefined;
  readonly total?: number | undefined;
}

export function partsOf(score: NonNullable<Score>): ScoreParts {
  if (typeof score === 'number') return { total: score };
  if (typeof score === 'string') return { unbowled: score };
  return 'blind' in score
    ? { unbowled: 'blind', total: score.blind }
    : { unbowled: 'vacant', total: score.vacant };
}

export function scoreOf({ unbowled, total = 0 }: ScoreParts): NonNullable<Score> {
  if (!unbowled) return total;
  if (total === 0) return unbowled;
  return unbowled === 'blind' ? { blind: total } : { vacant: total };
}

/**
 * A score as a secretary types it: `163`, `b` or `b140` for a blind, `v` or `v120` for a vacancy.
 * A blank, a dash and `0` are no game.
 *
 * @example
 * parseScore('b140'); // { blind: 140 }
 */
export function parseScore(text: string, variant?: Variant): Score {
  const given: unknown = text;
  if (typeof given !== 'string') throw unexpected('text', 'text', text);
  const best = perfectScore(resolveRules(variant));
  const word = text.trim();
  const parts: ScoreParts = unbowledIn(word) ?? {
    total: wholeIn(word) ?? (isAbsent(word) ? 0 : Infinity),
  };
  if ((parts.total ?? 0) <= best) return scoreOf(parts) || null;
  const message = `${quote(word)} is not a score from 0 to ${best}, b for a blind or v for a vacancy.`;
  throw new BowlingError('invalid-score', message);
}

/** A score as {@link parseScore} reads it. */
export function formatScore(score: Score): string {
  const checked = read(BowlingError, 'score', score, scoreSchema);
  if (checked === null) return '';
  const { unbowled, total } = partsOf(checked);
  return unbowled ? unbowled[0]! + (total?.toString().padStart(2, '0') ?? '') : String(total);
}
