// Where a new game's ice comes from, and the position that it gives.
import {
  createGame,
  parseBoard,
  parseState,
  type CourseState,
  type RulesName,
  type State,
} from '@games/fish';
import { useState } from 'react';
import * as v from 'valibot';
import { attempt, useSetting } from '../../shell/index.js';
import { boardOf, freshDrawing, type Drawing } from './drawing.js';

/** Each kind keeps its entries while another is chosen. */
export interface Source {
  readonly kind: 'standard' | 'seeded' | 'custom' | 'pasted';
  readonly seed?: number | undefined;
  readonly drawing: Drawing;
  readonly pasted: string;
  /** The rules that were chosen for the pasted State, in place of its own. */
  readonly pastedRules?: RulesName | undefined;
  /** Whether a pasted State goes straight to moving, even if it lacks penguins. */
  readonly skipsPlacing: boolean;
}

/** Room for the largest State, laid out. A longer paste would crowd out the saved games. */
const LONGEST_KEPT_PASTE = 50_000;

const typed = v.optional(v.number());
const keptSource = v.object({
  kind: v.picklist(['standard', 'seeded', 'custom', 'pasted']),
  seed: typed,
  drawing: v.object({
    tiles: v.array(v.array(v.picklist([0, 1, 2, 3, 4, 5]))),
    seed: v.number(),
    rows: typed,
    columns: typed,
    holes: typed,
  }),
  pasted: v.pipe(v.string(), v.maxLength(LONGEST_KEPT_PASTE)),
  pastedRules: v.optional(v.picklist(['course', 'boxed'])),
  skipsPlacing: v.boolean(),
});

const usualSource: Source = {
  kind: 'standard',
  seed: 1,
  drawing: freshDrawing({ rows: 9, columns: 3 }),
  pasted: '',
  skipsPlacing: false,
};

/** The form's source, which outlasts Back and a reload. */
export function useSource(): [Source, (source: Source) => void] {
  const [kept, keep] = useSetting<Source>('fish/board', keptSource, usualSource);
  const [source, setSource] = useState(kept);
  function change(next: Source) {
    setSource(next);
    if (v.is(keptSource, next)) keep(next);
  }
  return [source, change];
}

/** Whether the source is a whole position, with players and rules of its own. */
export function isState({ kind, pasted }: Source): boolean {
  return kind === 'pasted' && pasted.trim().startsWith('{');
}

/** A pasted State is the course's, unless it counts tiles, as one copied from a boxed game does. */
export function rulesFor(source: Source, usual: RulesName): RulesName {
  if (!isState(source)) return usual;
  const { value: countsTiles } = attempt(() =>
    (JSON.parse(source.pasted) as CourseState).players.some(({ tiles }) => tiles !== undefined),
  );
  return source.pastedRules ?? (countsTiles ? 'boxed' : 'course');
}

/** The position that a game would start in. Throws if the source gives none. */
export function startOf(source: Source, rules: RulesName, players: number): State {
  const { kind, seed, drawing, pasted, skipsPlacing } = source;
  switch (kind) {
    case 'standard':
      return createGame({ rules, players });
    case 'seeded':
      if (seed === undefined) throw new Error('Give a seed.');
      return createGame({ rules, players, seed });
    case 'custom':
      return createGame({ rules, players, board: boardOf(drawing) });
    case 'pasted':
      return isState(source)
        ? parseState(pasted, { rules, phase: skipsPlacing ? 'moving' : 'detect' })
        : createGame({ rules, players, board: parseBoard(pasted) });
  }
}
