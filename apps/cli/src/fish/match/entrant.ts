import { limits } from '@games/fish';
import { levels, type Level } from '@games/fish/ai';
import { UsageError } from '../../shell/errors.js';

/** One side of a match. */
export type Entrant = { readonly name: string } & (
  | { readonly kind: 'bot'; readonly level: Level }
  | { readonly kind: 'course'; readonly depth: number }
  | { readonly kind: 'command'; readonly command: string }
);

const COURSE_DEPTH = 2;

/** Reads a level, `course`, `course:DEPTH` or `run:COMMAND`. */
export function parseEntrant(name: string): Entrant {
  const level = levels.find((candidate) => candidate === name.toLowerCase());
  if (level) return { name: level, kind: 'bot', level };
  const course = /^course(?::(\d+))?$/i.exec(name);
  const depth = Number(course?.[1] ?? COURSE_DEPTH);
  if (course && depth >= 1 && depth <= limits.depth) return { name, kind: 'course', depth };
  const command = /^run:(.*\S.*)$/s.exec(name)?.[1]?.trim();
  if (command) return { name: command.slice(0, limits.nameLength), kind: 'command', command };
  throw new UsageError(
    `"${name}" is no player. Give a level (${levels.join(', ')}), course:DEPTH with a depth from 1 to ${limits.depth}, or "run:COMMAND".`,
  );
}
