/** What a match and a tournament share: workers, the saved folder, progress and being stopped. */
import { randomInt } from 'node:crypto';
import { Interrupted } from '../shell/errors.js';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import { runJobs } from '../shell/pool.js';
import { withProgress } from '../shell/progress.js';
import { quantity } from '../shell/quantity.js';
import type { Terminal } from '../shell/terminal.js';
import type { ArenaGame, Terms } from './arena-game.js';
import { Journal, type Settings } from './journal.js';
import { boardOf, type Leg, type LegEvent, type PlayedGame, type SeatResult } from './leg.js';
import type { Pairing } from './pairing.js';
import { FLUSH_ADVICE, killTree, tailOf } from './program.js';

/** The options of both `match` and `tournament`. */
export interface RunOptions {
  readonly games?: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly save?: string;
  readonly json?: boolean;
}

/** Hears each game once it is counted. It gives a note for the progress bar. */
export type Watcher = (pairing: Pairing, results: readonly SeatResult[]) => string;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const SHOWN_FORFEITS = 5;
/** What the progress bar leaves of 80 columns, less room for the terminal's echo of Ctrl-C. */
const NOTE_WIDTH = 46;

/** One match or tournament. */
export class Run {
  readonly game: ArenaGame;
  readonly terms: Terms;
  readonly seed: number;
  /** How many games have been counted, those of earlier sittings included. */
  counted = 0;
  /** Whether a signal has stopped it before its end. */
  isInterrupted = false;
  readonly #options: RunOptions;
  readonly #terminal: Terminal;
  readonly #journal: Journal | undefined;
  readonly #digits: number;
  readonly #stopper = new AbortController();
  #complaints = 0;

  /** `settings` tells this run from others beyond its terms, and `most` bounds its games' numbers. */
  constructor(
    {
      game,
      terms,
      settings,
      most,
    }: { game: ArenaGame; terms: Terms; settings: Settings; most: number },
    options: RunOptions,
    terminal: Terminal,
  ) {
    this.game = game;
    this.terms = terms;
    this.#options = options;
    this.#terminal = terminal;
    this.#digits = String(most).length;
    const { save, seed } = options;
    const fresh = randomInt(2 ** 31);
    // A program that proves slow can be given more grace without starting over.
    const all = { game: game.host.name, ...settings, ...terms, grace: undefined };
    this.#journal = save === undefined ? undefined : new Journal(save, all, seed, fresh);
    this.seed = this.#journal?.seed ?? seed ?? fresh;
    if (this.#journal?.size) {
      terminal.err.line(`Carrying on after ${quantity(this.#journal.size, 'game')}.`);
    }
  }

  /** Counts no further game, and ends those under way. */
  stop(): void {
    this.#stopper.abort();
  }

  /** Plays the pairings' games to their end, or until the run is stopped, as an open-ended one is. */
  async play(pairings: readonly Pairing[], watch: Watcher, isOpenEnded = false): Promise<void> {
    const before = this.counted;
    for (const pairing of pairings) this.#recall(pairing, watch);
    const total = isOpenEnded ? 0 : pairings.reduce((sum, { games }) => sum + games, 0);
    const programs = new Set<number>();
    const interrupt = () => {
      this.isInterrupted = true;
      this.stop();
    };
    for (const signal of SIGNALS) process.on(signal, interrupt);
    try {
      await withProgress(total, this.#terminal, (advance, say) =>
        runJobs<Leg & { readonly pairing: number }, undefined, LegEvent>({
          script: this.game.worker,
          // Only a process has a CPU clock of its own.
          workerType: this.terms.cpuTime ? 'process' : 'thread',
          workers: this.#options.workers,
          jobs: this.#legs(pairings),
          signal: this.#stopper.signal,
          onEvent: (event, leg) => {
            if ('pid' in event) {
              programs[event.isRunning ? 'add' : 'delete'](event.pid);
              return;
            }
            const pairing = pairings[leg.pairing]!;
            pairing.receive(event);
            for (let game; !this.#isStopped() && (game = pairing.takeNext());) {
              this.#keep(pairing, game, say);
              const note = this.#count(pairing, game.results, watch);
              advance(this.counted - before, shorten(plain(note), NOTE_WIDTH));
            }
          },
          beforeCut: () => Promise.all([...programs].map(killTree)),
        }),
      );
    } finally {
      for (const signal of SIGNALS) process.off(signal, interrupt);
    }
  }

  /** Prints the outcome, as one line of JSON or as a table under a heading. */
  report(outcome: object, lines: readonly string[]): void {
    const { out, err } = this.#terminal;
    const { counted: games, seed, isInterrupted } = this;
    const { json, save } = this.#options;
    const rules = this.game.rulesName(this.terms);
    const heading = `${quantity(games, 'game')} under ${rules} rules, seed ${seed}`;
    if (json) out.json({ games, rules, seed, ...outcome, interrupted: isInterrupted || undefined });
    else out.line([heading, ...(games > 0 ? lines : [])].join('\n'));
    if (!isInterrupted) return;
    const advice =
      save === undefined ? 'With --save, a run can be carried on.' : 'The same command carries on.';
    err.line(`Stopped before the end. ${advice}`);
    throw new Interrupted('ctrl-c');
  }

  #isStopped(): boolean {
    return this.#stopper.signal.aborted;
  }

  /** Counts the games that the saved folder holds already. */
  #recall(pairing: Pairing, watch: Watcher): void {
    while (pairing.counted < pairing.games && !this.#isStopped()) {
      const results = this.#journal?.resultsOf(
        pairing.first + pairing.counted,
        pairing.entrants.length,
      );
      if (!results) return;
      this.#count(pairing, results, watch);
    }
  }

  /** The pairings take turns, so that a table that is cut short is still an even one. */
  *#legs(pairings: readonly Pairing[]): Generator<Leg & { readonly pairing: number }> {
    const { terms } = this;
    const keeps = this.#journal !== undefined;
    let waiting = pairings.map(({ counted }, pairing) => ({ pairing, from: counted }));
    while (
      (waiting = waiting.filter(({ pairing, from }) => from < pairings[pairing]!.games)).length > 0
    ) {
      for (const next of waiting) {
        const { entrants, seed, games, lessons } = pairings[next.pairing]!;
        const lasts = 'lessonOf' in this.game && entrants.some(({ command }) => command);
        const to = lasts ? games : next.from + 1;
        yield { ...next, to, terms, entrants, seed, lessons, keeps };
        next.from = to;
      }
    }
  }

  /** Saves a new game, and reports its forfeits. */
  #keep({ first, entrants }: Pairing, game: PlayedGame, say: (text: string) => void): void {
    const number = first + game.index;
    const stem = `game-${String(number).padStart(this.#digits, '0')}`;
    const files = { [`${stem}.json`]: game.save ?? '' };
    game.results.forEach(({ seat, forfeit }, entrant) => {
      const stderr = game.stderr[entrant]!;
      if (stderr) files[`${stem}-${this.game.players.ids[seat]!}.log`] = stderr;
      if (!forfeit || this.#complaints++ >= SHOWN_FORFEITS) return;
      const { reason, message = '' } = forfeit;
      const lines = [
        `Game ${number}: ${entrants[entrant]!.name} was removed (${reason}). ${message}`,
        ...(reason === 'timed-out' ? [`  ${FLUSH_ADVICE}`] : []),
        ...tailOf(stderr),
      ];
      say(lines.map(plain).join('\n'));
    });
    this.#journal?.add(number, game.results, files);
  }

  #count(pairing: Pairing, results: readonly SeatResult[], watch: Watcher): string {
    if (this.#options.json) this.#terminal.out.json(this.#gameJson(pairing, results));
    pairing.count(results);
    this.counted++;
    return watch(pairing, results);
  }

  #gameJson({ entrants, first, counted, seed }: Pairing, results: readonly SeatResult[]): unknown {
    const { players, points } = this.game;
    const seats: unknown[] = [];
    results.forEach((result, entrant) => {
      const { seat, rank, forfeit } = result;
      const player = players.ids[seat];
      const removal = forfeit && { player, ...forfeit };
      const { name } = entrants[entrant]!;
      seats[seat] = { name, [players.key]: player, [points.key]: result.points, rank, removal };
    });
    return { game: first + counted, seed: seed + boardOf(counted, entrants.length), seats };
  }
}
