import { colors, createGame, limits, standings, type RulesName, type State } from '@games/fish';
import { remoteSeat } from '@games/fish/course';
import { game } from '@games/fish/host';
import { formatSave, type Seat } from '@games/fish/save';
import type { ArenaGame, Terms } from '../arena/arena-game.js';
import { budgetOf } from '../arena/budget.js';
import { builtIns, chooserOf, levelOf } from './built-ins.js';
import { deal, type BoardChoice } from './position.js';

export interface FishTerms extends Terms {
  readonly rules: RulesName;
  readonly board: BoardChoice;
}

/** What a Fish program is told before it starts. */
export function environmentOf(rules: RulesName, time: number): Record<string, string> {
  return { FISH_RULES: rules, FISH_TIME_MS: String(time) };
}

/** Fish in the arena. A program is started afresh for each game. */
export const fishArena: ArenaGame<FishTerms, State, State> = {
  host: game,
  worker: 'fish.worker.js',
  builtIns,
  points: { title: 'Fish', key: 'fish', meanKey: 'meanFish' },
  players: { key: 'color', ids: colors },
  rulesName: ({ rules }) => rules,
  start: ({ rules, board }, seats, seed) =>
    createGame({ rules, players: seats.length, board: deal(board, seed) }),
  seatOf: (name, builtIn): Seat => ({ name, bot: levelOf(builtIn) }),
  environment: ({ rules, time }) => environmentOf(rules, time),
  remote: (send, { seat }) => remoteSeat(seat, send),
  formatSave,

  builtIn(kind, terms, { seed }, now) {
    const choose = chooserOf(kind);
    const { timeMs, work } = budgetOf(terms);
    let turnSeed = seed * limits.rows * limits.columns;
    return { act: (state) => choose(state, { seed: turnSeed++, now, timeMs, work }) };
  },

  standing(state, seat) {
    const own = standings(state).find(({ color }) => color === colors[seat]);
    return { rank: own?.rank, points: own?.score ?? 0 };
  },
};
