/** What a worker does: it plays a leg, which is one or more consecutive games of one pairing. */
import { referee, type Contestant, type ForfeitReason, type ForfeitStep } from '@games/core';
import { exitIfOrphaned } from '../shell/pool.js';
import type { ArenaGame, Place, Terms } from './arena-game.js';
import type { Entrant } from './entrant.js';
import { Program, START_MS } from './program.js';

export interface Leg {
  readonly terms: Terms;
  readonly entrants: readonly Entrant[];
  /** The seed of the pairing's first board. */
  readonly seed: number;
  /** The games to play, counted from 0 in the pairing: `from` and those before `to`. */
  readonly from: number;
  readonly to: number;
  /** For each entrant, the lessons of the pairing's earlier games. */
  readonly lessons: readonly (readonly unknown[])[];
  /** Whether to report each game's save. */
  readonly keeps: boolean;
}

/** How a game went for one entrant. One that forfeited has no rank. */
export interface SeatResult {
  readonly seat: number;
  readonly rank?: number | undefined;
  readonly points: number;
  readonly forfeit?:
    { readonly reason: ForfeitReason; readonly message?: string | undefined } | undefined;
  readonly slowestMs: number;
  readonly lesson?: unknown;
}

/** A finished game. Its lists are in the order of the pairing's entrants. */
export interface PlayedGame {
  readonly index: number;
  readonly results: readonly SeatResult[];
  readonly stderr: readonly string[];
  readonly save: string | undefined;
}

/** What a worker tells the arena. It names its programs, so that they can be ended without it. */
export type LegEvent = PlayedGame | { readonly pid: number; readonly isRunning: boolean };

/** The board of a pairing's game. Each is played once for each entrant, with the seats rotated. */
export function boardOf(index: number, entrants: number): number {
  return Math.floor(index / entrants);
}

const wallTime = () => performance.now();

/** The clock of a worker process. A bot reads it all through its search. */
function cpuTime(): number {
  exitIfOrphaned();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** An entrant during a leg, with its program if one is running. */
class Side {
  slowestMs = 0;
  readonly lessons: unknown[];
  #program: Program | undefined;
  /** Whether its program has yet to hear the start of any game. */
  #isNew = true;
  /** Whether its program has been told of a game's start, and has not heard the whole end. */
  #isInGame = false;

  readonly #game: ArenaGame;
  readonly #entrant: Entrant;
  readonly #terms: Terms;
  readonly #emit: (event: LegEvent) => void;

  constructor(game: ArenaGame, leg: Leg, index: number, emit: (event: LegEvent) => void) {
    this.#game = game;
    this.#entrant = leg.entrants[index]!;
    this.#terms = leg.terms;
    this.#emit = emit;
    this.lessons = [...(leg.lessons[index] ?? [])];
  }

  /** The contestant for one game. */
  sit(place: Place): Contestant {
    this.slowestMs = 0;
    const { builtIn, command } = this.#entrant;
    return builtIn === undefined
      ? this.#sitProgram(command, place)
      : this.#sitBuiltIn(builtIn, place);
  }

  /** Ends its program, unless that `goesOn` and is fit to. Gives its stderr of the last game. */
  async rise(goesOn: boolean): Promise<string> {
    const program = this.#program;
    if (!program) return '';
    if (!goesOn || this.#isInGame) {
      this.#program = undefined;
      await program.stop();
      if (program.pid !== undefined) this.#emit({ pid: program.pid, isRunning: false });
      program.checkStarted(this.#entrant.name);
    }
    return program.takeStderr();
  }

  /** Built-in players keep their own time, and a busy machine is not held against them. */
  #sitBuiltIn(kind: string, place: Place): Contestant {
    const now = this.#terms.cpuTime ? cpuTime : wallTime;
    const bot = this.#game.builtIn(kind, this.#terms, place, now);
    return {
      timeMs: Infinity,
      act: (view, steps) => {
        const began = now();
        const action = bot.act(view, steps);
        this.slowestMs = Math.max(this.slowestMs, now() - began);
        return action;
      },
    };
  }

  #sitProgram(command: string, place: Place): Contestant {
    const program = (this.#program ??= this.#launch(command));
    const missed = this.#isNew ? this.lessons : [];
    const remote = this.#game.remote((call) => program.ask(call), place, missed);
    return {
      ...remote,
      start: (view, seat) => {
        this.#isNew = false;
        this.#isInGame = true;
        return remote.start?.(view, seat);
      },
      end: async (won, view) => {
        // An opponent that fails at `start` can end a game of which this one has heard nothing.
        if (this.#isInGame) await remote.end?.(won, view);
        // The referee overlooks a failure after the game, but the program cannot go on from it.
        this.#isInGame = false;
      },
      act: async (view, steps) => {
        const began = wallTime();
        const action = await remote.act(view, steps);
        this.slowestMs = Math.max(this.slowestMs, wallTime() - began);
        return action;
      },
    };
  }

  #launch(command: string): Program {
    const program = new Program(command, this.#game.environment(this.#terms));
    this.#isNew = true;
    this.#isInGame = false;
    if (program.pid !== undefined) this.#emit({ pid: program.pid, isRunning: true });
    return program;
  }
}

/** Plays a leg, and reports each game as it ends. Throws if a program cannot start. */
export async function playLeg(
  game: ArenaGame,
  leg: Leg,
  emit: (event: LegEvent) => void,
): Promise<void> {
  const { host } = game;
  const { terms, entrants } = leg;
  const count = entrants.length;
  const sides = entrants.map((_, i) => new Side(game, leg, i, emit));

  for (let index = leg.from; index < leg.to; index++) {
    const seed = leg.seed + boardOf(index, count);
    const rotation = index % count;
    const entrantAt = (seat: number) => (rotation + seat) % count;
    const seatOf = (entrant: number) => (entrant + count - rotation) % count;
    const seats = entrants.map((_, seat) => {
      const { name, builtIn } = entrants[entrantAt(seat)]!;
      return game.seatOf(name, builtIn);
    });
    const start = game.start(terms, seats, seed);
    const contestants = new Map(
      seats.map((_, seat) => [seat, sides[entrantAt(seat)]!.sit({ seat, seed, rotation })]),
    );
    const timing = { timeMs: terms.time + terms.grace, startMs: START_MS };
    const { steps, state } = await referee(host, start, contestants, timing);

    const forfeits = steps.filter((step): step is ForfeitStep => 'forfeit' in step);
    const results = sides.map((side, entrant): SeatResult => {
      const seat = seatOf(entrant);
      const step = forfeits.find((each) => each.seat === seat);
      const forfeit = step && { reason: step.forfeit, message: step.message };
      const isPupil = entrants[entrant]!.command !== undefined;
      const lesson = isPupil ? game.lessonOf?.(host.view(state, seat)) : undefined;
      if (lesson !== undefined) side.lessons.push(lesson);
      return { seat, ...game.standing(state, seat), forfeit, slowestMs: side.slowestMs, lesson };
    });
    const stderr = await Promise.all(sides.map((side) => side.rise(index + 1 < leg.to)));
    const save = leg.keeps ? game.formatSave(host.save({ seats, start, steps })) : undefined;
    emit({ index, results, stderr, save });
  }
}
