import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { readRules, type PresetName, type Rules } from '../game/rules.js';
import { readView, type Shot } from '../game/shot.js';
import { checkPart, conform, readDocument, VERSION, writeDocument } from './document.js';
import * as schema from './schema.js';

/**
 * A shooter's notes on a game played elsewhere. The answers may contradict each other, as they do
 * halfway through a correction: `odds` says which.
 */
export interface Notes {
  readonly format: 'games/battleship-notes';
  readonly version: 1;
  readonly id: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  readonly rules: Rules;
  /** The shots in the order fired. */
  readonly actions: readonly Shot[];
}

const NOTES_FORMAT = 'games/battleship-notes';

const notesSchema = schema.fields({
  format: v.literal(NOTES_FORMAT),
  version: v.literal(VERSION),
  ...schema.identity,
  rules: schema.rules,
  actions: schema.shots,
});

function checkedNotes(value: unknown): Notes {
  const notes = conform(notesSchema, value);
  const rules = checkPart('$.rules', 'invalid-save', () => readRules(notes.rules));
  checkPart('$.actions', 'illegal-action', () => readView({ rules, shots: notes.actions }));
  return notes;
}

/** Notes with no shot yet, a fresh UUID and the present time. */
export function createNotes(rules: Rules | PresetName): Notes {
  const savedAt = new Date().toISOString();
  return checkedNotes({
    format: NOTES_FORMAT,
    version: VERSION,
    id: uuid(),
    savedAt,
    rules: readRules(rules),
    actions: [],
  });
}

/** Reads notes, and checks that each shot is well formed. */
export function parseNotes(text: string): Notes {
  return checkedNotes(readDocument(text, [NOTES_FORMAT]));
}

/** Writes notes as one line of JSON. */
export function formatNotes(notes: Notes): string {
  return writeDocument(checkedNotes(notes));
}
