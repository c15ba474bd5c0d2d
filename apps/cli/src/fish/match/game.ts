/** One game of a match. */
import {
  createGame,
  limits,
  referee,
  standings,
  type Action,
  type Board,
  type Color,
  type Contestant,
  type Removal,
  type RulesName,
  type State,
} from '@games/fish';
import { chooseAction, courseMove, coursePlacement } from '@games/fish/ai';
import { remoteContestant } from '@games/fish/course';
import { budgetOf, type BudgetOptions } from '../budget.js';
import type { Entrant } from './entrant.js';
import { Program } from './program.js';

/** What all the games of a match share. */
export interface Terms extends BudgetOptions {
  readonly rules: RulesName;
  readonly time: number;
  readonly grace: number;
  readonly cpuTime?: boolean | undefined;
}

export interface Fixture {
  readonly terms: Terms;
  readonly board: Board;
  readonly seed: number;
  /** In seating order. */
  readonly entrants: readonly Entrant[];
}

/** How a game went for one seat. One that was removed has no rank and no fish. */
export interface SeatResult {
  readonly color: Color;
  readonly rank: number | undefined;
  readonly fish: number;
  readonly removal: Removal | undefined;
  readonly slowestMs: number;
  readonly stderr: string;
}

export interface GameResult {
  readonly seats: readonly SeatResult[];
  readonly actions: readonly Action[];
}

interface Player {
  readonly contestant: Contestant;
  readonly now: () => number;
  readonly program?: Program;
}

export async function playFixture({ terms, board, seed, entrants }: Fixture): Promise<GameResult> {
  const start = createGame({ rules: terms.rules, board, players: entrants.length });
  const players = entrants.map((entrant) => playerOf(entrant, terms, seed));
  const slowest = players.map(() => 0);
  const timed = players.map(({ contestant, now }, seat): Contestant => ({
    ...contestant,
    async act(state, since) {
      const began = now();
      const action = await contestant.act(state, since);
      slowest[seat] = Math.max(slowest[seat]!, now() - began);
      return action;
    },
  }));
  const { state, actions } = await referee(start, timed);
  const table = standings(state);
  const seats = start.players.map(({ color }, seat) => {
    const standing = table.find((candidate) => candidate.color === color);
    return {
      color,
      rank: standing?.rank,
      fish: standing?.score ?? 0,
      removal: state.removed.find(({ player }) => player === color),
      slowestMs: slowest[seat]!,
      stderr: players[seat]!.program?.stderr ?? '',
    };
  });
  return { seats, actions };
}

const wallTime = () => performance.now();

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function playerOf(entrant: Entrant, terms: Terms, seed: number): Player {
  if (entrant.kind === 'command') {
    const env = { FISH_RULES: terms.rules, FISH_TIME_MS: String(terms.time) };
    const program = new Program(entrant.command, env);
    const contestant = {
      ...remoteContestant((call) => program.ask(call)),
      release: () => program.stop(),
      timeMs: Math.min(terms.time + terms.grace, limits.timeMs),
    };
    return { contestant, now: wallTime, program };
  }
  const now = terms.cpuTime ? cpuTime : wallTime;
  let turns = 0;
  const act = (state: State): Action => {
    if (entrant.kind === 'course') {
      return (
        state.phase === 'placing' ? coursePlacement(state) : courseMove(state, entrant.depth)
      )!;
    }
    const turnSeed = seed * limits.rows * limits.columns + turns++;
    return chooseAction(state, { level: entrant.level, seed: turnSeed, now, ...budgetOf(terms) });
  };
  // Built-in players keep their own time, and a busy machine is not held against them.
  return { contestant: { act, timeMs: limits.timeMs }, now };
}
