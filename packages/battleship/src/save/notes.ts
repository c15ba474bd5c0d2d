import { checkKeys, storedFormat, type Envelope } from '@games/core';
import { integer, list, record, text } from '@games/core/schema';
import * as v from 'valibot';
import { BattleshipError } from '../errors.js';
import { parseCell, type Cell } from '../game/cell.js';
import { frozenRules, type PresetName, type Rules } from '../game/rules.js';
import { readView, type Shot } from '../game/shot.js';
import { limits } from '../limits.js';
import * as schema from './schema.js';

/**
 * A shooter's notes on a game played elsewhere. The answers may contradict each other, as they do
 * halfway through a correction: `odds` says which.
 */
export interface Notes extends Envelope<'games/battleship-notes'> {
  /** The rules in full. */
  readonly rules: Rules;
  /** Whose fleet it is. */
  readonly opponent?: string;
  /** The salvo in hand, under that rule. */
  readonly salvo?: {
    /** How many shots a salvo has now. */
    readonly size: number;
    /** The cells that have been called in it. */
    readonly called: readonly Cell[];
  };
  /** The shots in the order fired. */
  readonly actions: readonly Shot[];
}

const storedNotes = storedFormat<Notes>({
  EngineError: BattleshipError,
  format: 'games/battleship-notes',
  version: 1,
  description: 'a set of notes on a game of Battleship',
  maxLength: limits.saveLength,
  id: schema.id,
  fields: {
    rules: schema.rules,
    opponent: v.optional(schema.name),
    salvo: v.optional(
      record({
        size: integer(1, limits.ships),
        called: list(text(limits.nameLength), limits.ships, 'cells'),
      }),
    ),
    actions: schema.shots,
  },
  verify({ rules, salvo, actions }) {
    schema.checkPart('$.actions', 'illegal-action', () => readView({ rules, shots: actions }));
    schema.checkPart('$.salvo.called', 'invalid-save', () =>
      salvo?.called.map((cell) => parseCell(cell, rules)),
    );
  },
});

/** Notes with no shot yet, a fresh UUID and the present time. */
export function createNotes(
  rules: Rules | PresetName,
  options: Pick<Notes, 'opponent'> = {},
): Notes {
  checkKeys(BattleshipError, 'options', options, ['opponent']);
  return storedNotes.create({ rules: frozenRules(rules), ...options, actions: [] });
}

/** Reads notes, and checks that each shot is well formed. */
export function parseNotes(text: string): Notes {
  return storedNotes.parse(text);
}

/** Writes notes as one line of JSON, and throws if `parseNotes` would. */
export function formatNotes(notes: Notes): string {
  return storedNotes.format(notes);
}
