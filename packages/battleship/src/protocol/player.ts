import { checkSeed, isList, isRecord, isWhole, unexpected } from '@games/core';
import { BattleshipError } from '../errors.js';
import { readFleet, type Fleet } from '../fleet/ship.js';
import type { Cell } from '../game/cell.js';
import { frozenRules, type Rules } from '../game/rules.js';
import { readView, type View } from '../game/shot.js';
import { limits } from '../limits.js';

/** A player behind the protocol. It gets each call's arguments once they have been checked. */
export interface ProtocolPlayer {
  /** Hears that a game begins. Random choices made from `seed` let a match be repeated. */
  start?(rules: Rules, seed: number): void;
  /** Hides a fleet. */
  place(rules: Rules): Fleet;
  /** Names `count` cells to fire at. */
  fire(view: View, count: number): readonly Cell[];
  /** Hears the result. */
  end?(won: boolean): void;
  /** Is shown the opponent's fleet of a game that is over. */
  reveal?(fleet: Fleet): void;
}

const wrong = (path: string, expected: string, value: unknown) =>
  unexpected(BattleshipError, path, expected, value);

/**
 * The player's end: the reply to a call.
 *
 * @example
 * answerCall(['place', [presets.classic]], { place: randomFleet, fire: chooseSalvo });
 */
export function answerCall(
  call: unknown,
  player: ProtocolPlayer,
): 'void' | Fleet | readonly Cell[] {
  const given: unknown = player;
  if (!isRecord(given) || typeof given.place !== 'function' || typeof given.fire !== 'function') {
    throw wrong('player', 'an object with place and fire methods', given);
  }
  if (!isList(call) || !isList(call[1])) throw wrong('$', 'a [name, arguments] pair', call);
  const [name, [first, second]] = call as [unknown, unknown[]];
  switch (name) {
    case 'place':
      return player.place(frozenRules(first as Rules));
    case 'fire':
      return player.fire(...readFiring(first));
    case 'start': {
      const [rules, seed] = [frozenRules(first as Rules), checkSeed(BattleshipError, second)];
      player.start?.(rules, seed);
      return 'void';
    }
    case 'end':
      if (typeof first !== 'boolean') throw wrong('$[1][0]', 'true or false', first);
      player.end?.(first);
      return 'void';
    case 'reveal': {
      const fleet = readFleet(first);
      player.reveal?.(fleet);
      return 'void';
    }
    default:
      throw wrong('$[0]', 'one of start, place, fire, end, reveal', name);
  }
}

function readFiring(json: unknown): [View, number] {
  readView(json as View);
  const { rules, shots, shotsDue } = json as View & { shotsDue: unknown };
  if (isWhole(shotsDue, 1, limits.ships)) return [{ rules: frozenRules(rules), shots }, shotsDue];
  throw wrong('$[1][0].shotsDue', `a whole number from 1 to ${limits.ships}`, shotsDue);
}
