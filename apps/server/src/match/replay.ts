import type { Step } from '@games/core';

/** Undo replays at most this many steps. */
const CHECKPOINT_EVERY = 50;

/**
 * A game's steps, and the state that they lead to. The state is worked out only when it is wanted,
 * so reading a stored game plays each step that stands once, however much was undone.
 */
export class Replay {
  readonly steps: Step[] = [];
  private readonly play: (step: Step, state: unknown) => unknown;
  private checkpoints: unknown[];
  /** How many steps `known` has in it. */
  private played = 0;
  private known: unknown;

  constructor(start: unknown, play: Replay['play']) {
    this.play = play;
    this.checkpoints = [(this.known = start)];
  }

  get state(): unknown {
    while (this.played < this.steps.length) {
      this.reach(this.play(this.steps[this.played]!, this.known));
    }
    return this.known;
  }

  /** `state` spares playing a step that has just been tried. */
  push(step: Step, state?: unknown): void {
    this.steps.push(step);
    if (state !== undefined) this.reach(state);
  }

  pop(): void {
    this.steps.pop();
    if (this.played <= this.steps.length) return;
    this.checkpoints.length = Math.floor(this.steps.length / CHECKPOINT_EVERY) + 1;
    this.played = (this.checkpoints.length - 1) * CHECKPOINT_EVERY;
    this.known = this.checkpoints.at(-1);
  }

  /** The same steps from another first state. */
  restart(start: unknown): void {
    this.checkpoints = [(this.known = start)];
    this.played = 0;
  }

  private reach(state: unknown): void {
    this.known = state;
    if (++this.played % CHECKPOINT_EVERY === 0) this.checkpoints.push(state);
  }
}
