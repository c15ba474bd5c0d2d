import type { Rules } from '@games/battleship';
import type { Habits } from '@games/battleship/ai';
import { useState } from 'react';
import { href, listSaves, originOf } from '../../shell/index.js';
import { gameFormat, notesFormat } from '../formats.js';
import { useSolver } from './useSolver.js';

interface Memory {
  /** Absent until they are learnt. */
  readonly habits: Habits | undefined;
  readonly isLearning: boolean;
  readonly error: string | undefined;
}

interface Opponent {
  /** Without a name, nothing is remembered of a person. */
  readonly name: string | undefined;
}

/**
 * What to expect of a person, from the finished games on this device. The game in hand is left out
 * even when it is finished, since Undo can open it again, and so are its copies, which have its
 * fleets. Without an `opponent`, nothing is learnt.
 */
export function useHabits(
  { id, rules }: { id: string; rules: Rules },
  opponent: Opponent | undefined,
): Memory {
  const [question] = useState(() => {
    if (!opponent) return undefined;
    const stored = (opponent.name === undefined ? [] : [gameFormat, notesFormat]).flatMap((kind) =>
      listSaves(kind.game, kind.route).flatMap(({ address, entry }) =>
        entry?.finished && originOf(address) !== href(kind.game, kind.route, originOf(id))
          ? [{ text: entry.text, isNotes: kind === notesFormat }]
          : [],
      ),
    );
    return { rules, name: opponent.name ?? '', stored };
  });
  const { value, running, error } = useSolver('habits', question);
  return { habits: value, isLearning: running, error };
}

/** What is known of a person, to follow "goes by". */
export function basisOf({ fleets }: Habits, name: string | undefined): string {
  if (fleets === 0 || name === undefined) return 'how people tend to place ships';
  return `${name}’s last ${fleets === 1 ? 'finished game' : `${fleets} finished games`}`;
}
