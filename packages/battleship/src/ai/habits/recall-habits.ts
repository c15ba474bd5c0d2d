import { isList, isRecord, unexpected } from '@games/core';
import { BattleshipError } from '../../errors.js';
import { fleetAt, type Fleet } from '../../fleet/ship.js';
import { opponent } from '../../game/action.js';
import { rulesOf, type PresetName, type Rules } from '../../game/rules.js';
import type { Shot } from '../../game/shot.js';
import type { Notes } from '../../save/notes.js';
import { replay, type SavedGame } from '../../save/saved-game.js';
import { constraintsOf } from '../counting/constraints.js';
import { positionOf } from '../position.js';
import { isFleetSunk } from '../shooters/choose-shot.js';
import type { Habits } from './habits.js';
import { learnHabits, MOST_GAMES } from './learn-habits.js';

/** What one finished game shows of a person. Notes do not have their shots. */
interface Memory {
  readonly fleet: Fleet;
  readonly shots: readonly Shot[];
}

/**
 * The habits of the person with this name, in any letter case, from stored games and notes in any
 * order. Only finished games count, on the same board, with the same ships and rule of touching.
 * So the game in hand may be among them. `fleets` in the result says how many were used.
 *
 * @example recallHabits('classic', 'Ann', texts.map(parseSave));
 */
export function recallHabits(
  chosen: Rules | PresetName,
  name: string,
  stored: readonly (SavedGame | Notes)[],
): Habits {
  const rules = rulesOf(chosen);
  if (typeof name !== 'string') throw unexpected(BattleshipError, 'name', 'text', name);
  if (!isList(stored)) throw unexpected(BattleshipError, 'stored', 'a list', stored);
  for (const [index, game] of stored.entries()) {
    if (isRecord(game) && typeof game.savedAt === 'string' && isList(game.actions)) continue;
    throw unexpected(BattleshipError, `stored[${index}]`, 'a saved game or notes', game);
  }
  const memories = new Map<string, Memory>();
  for (const game of stored.toSorted((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt))) {
    if (memories.size === MOST_GAMES) break;
    if (memories.has(game.id) || placingOf(rulesOf(game.rules)) !== placingOf(rules)) continue;
    const memory =
      game.format === 'games/battleship' ? fromGame(game, name) : fromNotes(game, name);
    if (memory) memories.set(game.id, memory);
  }
  const oldestFirst = [...memories.values()].reverse();
  // The ships may have had other names, and been announced otherwise.
  const plain = ({ at, result }: Shot): Shot => ({
    at,
    result: result === 'miss' ? result : 'hit',
  });
  return learnHabits(
    rules,
    oldestFirst.map(({ fleet }) => inOrderOf(rules, fleet)),
    { shots: oldestFirst.map(({ shots }) => shots.map(plain)) },
  );
}

/** The part of the rules that says where ships can be. */
function placingOf({ width, height, touching, fleet }: Rules): string {
  return [
    width,
    height,
    touching,
    ...fleet.map(({ length }) => length).sort((a, b) => a - b),
  ].join();
}

function isNamed(found: unknown, name: string): boolean {
  const plain = (text: string) => text.trim().normalize().toLowerCase();
  return typeof found === 'string' && plain(found) === plain(name);
}

function fromGame(save: SavedGame, name: string): Memory | undefined {
  const { phase, ready, boards } = replay(save);
  const player = ([0, 1] as const).find((seat) => {
    const { bot, name: found } = save.setup.seats[seat];
    return !bot && isNamed(found, name);
  });
  if (player === undefined || phase !== 'over' || !ready[player]) return undefined;
  const fleet = boards[player].fleet.map(({ at, length, direction }) => ({
    at,
    length,
    direction,
  }));
  return { fleet, shots: boards[opponent(player)].shots };
}

/** Notes count if the answers leave no doubt where each ship lay. */
function fromNotes(notes: Notes, name: string): Memory | undefined {
  if (!isNamed(notes.opponent, name)) return undefined;
  const { rules, shots } = positionOf({ rules: notes.rules, shots: notes.actions });
  const { groups, hits, locatedShips } = constraintsOf(rules, shots);
  if (!isFleetSunk(rules, shots) || groups.length > 0 || hits.some(Boolean)) return undefined;
  const hulls = locatedShips.map((hull) => ({
    ...hull,
    length: hull.east - hull.west + hull.north - hull.south + 1,
  }));
  return { fleet: fleetAt(hulls), shots: [] };
}

function inOrderOf(rules: Rules, fleet: Fleet): Fleet {
  const rest = [...fleet];
  return rules.fleet.flatMap(({ length }) =>
    rest.splice(
      rest.findIndex((ship) => ship.length === length),
      1,
    ),
  );
}
