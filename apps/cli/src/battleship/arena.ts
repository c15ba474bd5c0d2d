import { createHash } from 'node:crypto';
import {
  presetOf,
  type Action,
  type Fleet,
  type PlayerView,
  type Rules,
  type State,
} from '@games/battleship';
import { chooseActions, levels, type Level } from '@games/battleship/ai';
import { game } from '@games/battleship/host';
import { remoteSeat, revealedFleet } from '@games/battleship/protocol';
import { formatSave, type Seat } from '@games/battleship/save';
import type { ArenaGame, BuiltIns, Terms } from '../arena/arena-game.js';
import { budgetOf } from '../arena/budget.js';

export interface BattleshipTerms extends Terms {
  readonly rules: Rules;
}

/** The level that a word names, if it names one. */
export function levelOf(word: string | undefined): Level | undefined {
  return levels.find((level) => level === word?.toLowerCase());
}

export const builtIns: BuiltIns = { read: levelOf, described: `a level (${levels.join(', ')})` };

/** A seed for one use. A program is told its own, which must say nothing of any hidden fleet's. */
export function seedFor(...use: readonly (string | number)[]): number {
  return createHash('sha256').update(use.join()).digest().readUInt32BE();
}

/** What a Battleship program is told before it starts. */
export function environmentOf(time: number): Record<string, string> {
  return { BATTLESHIP_TIME_MS: String(time) };
}

/** Battleship in the arena. A program lives for all the games against one opponent, and can learn. */
export const battleshipArena: ArenaGame<BattleshipTerms, State, PlayerView> = {
  host: game as ArenaGame<BattleshipTerms, State, PlayerView>['host'],
  worker: 'battleship.worker.js',
  builtIns,
  points: { title: 'Hits', key: 'hits', meanKey: 'meanHits' },
  players: { key: 'player', ids: [0, 1] },
  rulesName: ({ rules }) => presetOf(rules) ?? 'custom',
  start: ({ rules }, seats) => game.create({ rules, seats }),
  seatOf: (name, builtIn): Seat => ({ name, bot: levelOf(builtIn) }),
  environment: ({ time }) => environmentOf(time),
  // Were it the seat's alone, a program would know the seed of its opponent's next fleet.
  remote: (send, { seat, seed, rotation = 0 }, missed) =>
    remoteSeat(send, { seed: seedFor('program', seed, seat, rotation), missed: missed as Fleet[] }),
  lessonOf: revealedFleet,
  formatSave,

  builtIn(kind, terms, { seat, seed }) {
    const options = {
      level: levelOf(kind),
      seed: seedFor('built-in', seed, seat),
      ...budgetOf(terms),
    };
    const planned: Action[] = [];
    return {
      act(view) {
        if (planned.length === 0) planned.push(...chooseActions(view, options));
        return planned.shift();
      },
    };
  },

  standing(state, seat) {
    const points = state.boards[1 - seat]!.shots.filter(({ result }) => result !== 'miss').length;
    if (!game.remaining(state).includes(seat)) return { rank: undefined, points };
    return { rank: game.winners(state).includes(seat) ? 1 : 2, points };
  },
};
