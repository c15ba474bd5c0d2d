import type { Stored } from '@games/client/protocol';
import { applyStep, type Game, type Step } from '@games/core';
import { games } from '../games.js';
import type { Entry, JoinEvent, PlayEvent, Seat, StartEvent } from './events.js';
import { Replay } from './replay.js';

/** What a request was told, and is told again. */
type Answer = Stored | { readonly code: string; readonly message: string };

/** What one seat has sent. */
interface Account {
  readonly answers: Map<string, Answer>;
  changes: number;
  refusals: number;
  /** Of the JSON that its changes have stored. */
  characters: number;
}

/** A hosted game as its events so far have left it. It does no input or output. */
export class Match {
  readonly id: string;
  readonly start: StartEvent;
  readonly game: Game;
  readonly seats: Seat[];
  readonly tokens: (string | null)[];
  /** The version that each step made. */
  readonly stepVersions: number[] = [];
  readonly rematch: { wanted: number[]; id?: string | undefined } = { wanted: [] };
  /** How many events there have been. */
  length = 1;
  /** How many of them changed something. */
  version = 0;
  /** When the last event was stored, and when the present turn began. */
  changedAt: number;
  turnBeganAt: number;
  private readonly replay: Replay;
  private readonly accounts: Account[] = [];

  /** Throws the engine's error if `start` makes no game. */
  constructor(id: string, start: StartEvent, at: number) {
    this.id = id;
    this.start = start;
    this.game = games.get(start.game)!;
    this.seats = [...start.seats];
    this.tokens = [...start.tokens];
    this.replay = new Replay(this.deal(), (step, state) => this.after(step, state));
    this.changedAt = this.turnBeganAt = at;
  }

  get state(): unknown {
    return this.replay.state;
  }

  get steps(): readonly Step[] {
    return this.replay.steps;
  }

  /** The state before the first step. */
  deal(seats = this.seats): unknown {
    const { rules, seed, setup } = this.start;
    return this.game.create({ seats, rules, seed, setup });
  }

  /** The state after one more step. Throws the engine's error if the step is illegal. */
  after(step: Step, state = this.state): unknown {
    return this.start.shared && 'action' in step
      ? this.game.applyAsScorer?.(state, step.action)
      : applyStep(this.game, state, step);
  }

  /** Takes in the next event. `state` spares playing a step that has just been tried. */
  add({ at, event }: Entry, state?: unknown): void {
    this.length++;
    if (event.type === 'join') this.join(event, at);
    else if (event.type !== 'start') this.play(event, at, state);
  }

  /** The seat of a token's hash. On a shared sheet the invitation is a token too. */
  seatOf(hash: string): number | undefined {
    if (this.start.shared && hash === this.start.invite) return 0;
    const seat = this.tokens.indexOf(hash);
    return seat < 0 ? undefined : seat;
  }

  /** Who plays now. The scorers of a shared sheet may have added to the seats that it began with. */
  lineup(): readonly Seat[] {
    return (this.start.shared ? this.game.lineup?.(this.state) : undefined) ?? this.seats;
  }

  isFree(seat: number): boolean {
    return !this.start.shared && !this.seats[seat]!.bot && this.tokens[seat] === null;
  }

  /** The first seat that waits for someone to join. */
  freeSeat(): number | undefined {
    return [...this.seats.keys()].find((seat) => this.isFree(seat));
  }

  accountOf(seat: number): Account {
    return (this.accounts[seat] ??= { answers: new Map(), changes: 0, refusals: 0, characters: 0 });
  }

  private join({ seat, name, token }: JoinEvent, at: number): void {
    this.seats[seat] = { ...this.seats[seat], name };
    this.tokens[seat] = token;
    this.version++;
    this.changedAt = this.turnBeganAt = at;
    // A state may hold the names.
    this.replay.restart(this.deal());
  }

  private play(event: PlayEvent, at: number, state: unknown): void {
    if (event.type !== 'refusal' && event.type !== 'repeat') {
      this.version++;
      this.changedAt = at;
    }
    if (event.by) this.remember(event, event.by.seat, event.by.key);
    if (event.type === 'step') {
      const { step } = event;
      this.replay.push(step, state);
      this.stepVersions.push(this.version);
      // Arranging a fleet again and again must not stop the clock.
      if (!('action' in step && this.game.isSecret?.(step.action))) this.turnBeganAt = at;
    } else if (event.type === 'undo') {
      this.replay.pop();
      this.stepVersions.pop();
    } else if (event.type === 'rematch') {
      this.rematch.wanted.push(event.seat);
      this.rematch.id = event.id;
    }
  }

  private remember(event: PlayEvent, seat: number, key: string): void {
    const account = this.accountOf(seat);
    if (event.type === 'refusal') {
      account.answers.set(key, { code: event.code, message: event.message });
      account.refusals++;
    } else {
      account.answers.set(key, { version: this.version });
      account.changes++;
      account.characters += JSON.stringify(event).length;
    }
  }
}
