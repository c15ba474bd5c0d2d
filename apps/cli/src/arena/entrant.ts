import { quote } from '@games/core';
import { UsageError } from '../shell/errors.js';
import { plain } from '../shell/plain.js';
import type { BuiltIns } from './arena-game.js';

/** A player in the arena: one that is built in, or a program that a shell command starts. */
export type Entrant =
  | { readonly name: string; readonly builtIn: string; readonly command?: undefined }
  | { readonly name: string; readonly command: string; readonly builtIn?: undefined };

/** The saves of both games take a name this long. */
const LONGEST_NAME = 100;

/** Reads `[NAME=]LEVEL` or `[NAME=]run:COMMAND`, and gives `undefined` for any other word. */
export function readEntrant(word: string, builtIns: BuiltIns): Entrant | undefined {
  // A command may hold an equals sign of its own, and a name may hold a colon.
  const [, given, player = ''] = /^(?:(?!run:)([^=]+)=)?(.*)$/is.exec(word)!;
  const nameOr = (usual: string) =>
    plain(given?.trim() ? given : usual)
      .trim()
      .slice(0, LONGEST_NAME);
  const command = /^run:(.*\S.*)$/is.exec(player)?.[1]?.trim();
  if (command !== undefined) return { name: nameOr(command), command };
  const builtIn = builtIns.read(player.trim());
  return builtIn === undefined ? undefined : { name: nameOr(builtIn), builtIn };
}

/** As `readEntrant`, where nothing but a player will do. */
export function parseEntrant(word: string, builtIns: BuiltIns): Entrant {
  const entrant = readEntrant(word, builtIns);
  if (entrant) return entrant;
  throw new UsageError(
    `${quote(word)} is no player. Give ${builtIns.described}, or "run:COMMAND". NAME= before it names the player.`,
  );
}

/** Numbers those that repeat an earlier name, so that a table can be read: `easy`, `easy (2)`. */
export function namedApart(entrants: readonly Entrant[]): Entrant[] {
  const given = new Set(entrants.map(({ name }) => name));
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { name } = entrant;
    for (let n = 2; taken.has(name) || (n > 2 && given.has(name)); n++) {
      const mark = ` (${n})`;
      name = entrant.name.slice(0, LONGEST_NAME - mark.length) + mark;
    }
    taken.add(name);
    return { ...entrant, name };
  });
}
