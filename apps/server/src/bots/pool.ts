import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { prepareToEndThreads } from '@games/core/threads';
import workerpool from 'workerpool';
import { limits } from '../limits.js';

/** One core is left for requests. */
const WORKERS = Math.min(Math.max(1, availableParallelism() - 1), 8);
const LEAST_MS = 20;
/** A bot that takes this long has hung, and its thread is ended. */
const HUNG_MS = 60_000;

/** The threads on which bots think. They start when the first bot does. */
export class BotPool {
  private readonly pool = workerpool.pool(
    fileURLToPath(new URL('bot.worker.js', import.meta.url)),
    {
      maxWorkers: WORKERS,
      workerType: 'thread',
    },
  );
  private thinking = 0;

  get isFull(): boolean {
    return this.thinking >= limits.waitingForBots;
  }

  /** A bot's next actions. The longer the queue, the less time each bot gets. */
  async think(game: string, view: unknown, level: string): Promise<unknown[]> {
    const share = Math.min(1, WORKERS / ++this.thinking);
    const timeMs = Math.max(LEAST_MS, Math.round(limits.botMs * share));
    try {
      return (await this.pool.exec(game, [view, level, timeMs]).timeout(HUNG_MS)) as unknown[];
    } finally {
      this.thinking--;
    }
  }

  async close(): Promise<void> {
    prepareToEndThreads();
    await this.pool.terminate(true);
  }
}
