import { isList, isRecord, unexpected, within } from '@games/core';
import { BattleshipError } from '../../errors.js';
import { fleetAt, type Fleet } from '../../fleet/ship.js';
import { opponent } from '../../game/action.js';
import { rulesOf, type PresetName, type Rules } from '../../game/rules.js';
import type { ReadShot, Shot } from '../../game/shot.js';
import type { Notes } from '../../save/notes.js';
import { replay, type SavedGame } from '../../save/saved-game.js';
import { workOnly } from '../counting/budget.js';
import { constraintsOf } from '../counting/constraints.js';
import { enumerateLayouts } from '../counting/enumerate.js';
import { eachPlacement, hullAt, lengthOf } from '../counting/placement.js';
import { positionOf } from '../position.js';
import { isFleetSunk } from '../shooters/choose-shot.js';
import type { Habits } from './habits.js';
import { learnHabits, MOST_GAMES } from './learn-habits.js';

/** The budget for reading a fleet off finished notes. */
const READING_WORK = 1_000_000;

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
  const placing = placingOf(rules);
  const latestFirst = stored
    .map((game, index) => ({ game, path: `stored[${index}]`, time: Date.parse(game.savedAt) || 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { game, path } of latestFirst) {
    if (memories.size === MOST_GAMES) break;
    within(BattleshipError, `${path}: `, { path }, () => {
      if (memories.has(game.id) || placingOf(rulesOf(game.rules)) !== placing) return;
      const memory =
        game.format === 'games/battleship' ? fromGame(game, name) : fromNotes(game, name);
      if (memory) memories.set(game.id, memory);
    });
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
  const plain = (text: string) => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return typeof found === 'string' && plain(found) === plain(name);
}

function fromGame(save: SavedGame, name: string): Memory | undefined {
  const seats: unknown = isRecord(save.setup) && save.setup.seats;
  if (!isList(seats)) throw unexpected(BattleshipError, 'setup.seats', 'a list', seats);
  const player = ([0, 1] as const).find((index) => {
    const seat = seats[index];
    return isRecord(seat) && !seat.bot && isNamed(seat.name, name);
  });
  if (player === undefined) return undefined;
  const { phase, ready, boards } = replay(save);
  if (phase !== 'over' || !ready[player]) return undefined;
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
  if (!isFleetSunk(rules, shots)) return undefined;
  const fired = new Set(shots.map(({ cell }) => cell));
  const water: ReadShot[] = [];
  for (let cell = 0; cell < rules.width * rules.height; cell++) {
    if (!fired.has(cell)) water.push({ cell, result: 'miss', ship: undefined });
  }
  const constraints = constraintsOf(rules, [...shots, ...water]);
  const counts = enumerateLayouts(constraints, workOnly(READING_WORK));
  if (counts?.total !== 1) return undefined;
  const hulls = [...constraints.locatedShips];
  constraints.groups.forEach(({ placements, length }, group) => {
    eachPlacement(placements, (placement) => {
      if (counts.weights[group]![placement]) hulls.push(hullAt(placement, length));
    });
  });
  return { fleet: fleetAt(hulls.map((hull) => ({ ...hull, length: lengthOf(hull) }))), shots: [] };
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
