import type { Step } from '@games/core';
import type { BotPool } from '../bots/pool.js';
import { logFailure } from '../log.js';
import type { Match } from '../match/match.js';

/** Stores a step, unless the match has moved on from the version that it was meant for. */
type Play = (step: Step, version: number) => Promise<void>;

/** The process that made a change plays the bot that is next. Any other waits this long for it. */
const STAND_BY_MS = 5_000;
const RETRY_MS = 2_000;

const STARTED_AT = Date.now();

/** Makes the steps that no request does: a bot's moves, and a forfeit on time. */
export class Umpire {
  private readonly match: Match;
  private readonly bots: BotPool;
  private readonly play: Play;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  /** Nobody loses on time for a restart or an outage: the turn's clock then starts afresh. */
  private workingSince = STARTED_AT;
  thinking = false;

  constructor(match: Match, bots: BotPool, play: Play) {
    this.match = match;
    this.bots = bots;
    this.play = play;
  }

  /** When the person to act runs out of time. The clock runs only once every seat is taken. */
  deadline(): number | undefined {
    const { match } = this;
    const { moveSeconds } = match.start;
    if (!moveSeconds || this.next(false) === undefined || match.freeSeat() !== undefined) return;
    return Math.max(match.turnBeganAt, this.workingSince) + moveSeconds * 1000;
  }

  /** Puts out the person to act, if their time is up. */
  async callTime(): Promise<void> {
    if ((this.deadline() ?? Infinity) > Date.now()) return;
    await this.play({ seat: this.next(false)!, forfeit: 'timed-out' }, this.match.version);
  }

  /** Plans the next step. Call it after each change, saying if another process made that. */
  plan(elsewhere = false): void {
    const deadline = this.deadline();
    if (this.next(true) !== undefined) this.wakeIn(elsewhere ? STAND_BY_MS : 0);
    else if (deadline) this.wakeIn(deadline - Date.now());
    else clearTimeout(this.timer);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** The first bot, or the first person, that the game waits for. */
  private next(bot: boolean): number | undefined {
    const { game, state, seats } = this.match;
    if (bot && !seats.some((seat) => seat.bot)) return undefined;
    return game.toAct(state).find((seat) => Boolean(seats[seat]?.bot) === bot);
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer);
    if (!this.stopped) this.timer = setTimeout(() => void this.wake(), ms);
  }

  private async wake(): Promise<void> {
    if (this.thinking) return;
    this.thinking = true;
    try {
      const bot = this.next(true);
      await (bot === undefined ? this.callTime() : this.playBot(bot));
      this.plan();
    } catch (error) {
      if (!this.stopped) logFailure("A bot's move or a forfeit on time was not stored", error);
      this.workingSince = Date.now();
      this.wakeIn(RETRY_MS);
    } finally {
      this.thinking = false;
    }
  }

  private async playBot(seat: number): Promise<void> {
    const { game, state, seats, version } = this.match;
    const steps = await this.bots.think(game.name, game.view(state, seat), seats[seat]!.bot!).then(
      (actions) => actions.map((action): Step => ({ seat, action })),
      (error: unknown): Step[] => {
        if (this.stopped) return [];
        logFailure('A bot failed', error);
        return [{ seat, forfeit: 'failed' }];
      },
    );
    for (const [index, step] of steps.entries()) {
      if (this.match.version === version + index) await this.play(step, version + index);
    }
  }
}
