// Times taps with the page's CPU slowed.
import type { Locator, Page } from '@playwright/test';

/** How long the finger stays down. With no time at all, its landing would be timed too. */
const pressMs = 50;

/** Taps an element. With a `name`, the tap is timed under it. */
export type Tap = (target: Locator, name?: string) => Promise<void>;

export interface Timing {
  readonly name: string;
  /** From the finger lifting until the frame that shows the result has been painted. */
  readonly shown: number;
  /** The main thread's CPU time from the finger lifting to that frame. */
  readonly cpu: number;
}

/** An event of Chromium's trace: its time and its thread's CPU clock, in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  readonly tts: number;
  readonly args: { readonly data?: { readonly message?: string } };
}

/**
 * Runs in the page. The focus moves between the lift and the click, and may set off work of its
 * own. An urgent task posted from an animation frame is the first to run once that is painted.
 */
const watchNextTap = `void (window.shown = new Promise((resolve) => {
  const first = { capture: true, once: true };
  addEventListener('pointerup', () => console.timeStamp('tapped'), first);
  addEventListener('click', ({ timeStamp }) => {
    requestAnimationFrame(() => {
      const painted = () => {
        console.timeStamp('shown');
        resolve(performance.now() - timeStamp);
      };
      scheduler.postTask(painted, { priority: 'user-blocking' });
    });
  }, first);
}))`;

/** Plays a scene, and returns the timings of its named taps on a CPU so many times slower. */
export async function timeTaps(
  page: Page,
  slowdown: number,
  scene: (tap: Tap) => Promise<void>,
): Promise<Timing[]> {
  const browser = page.context().browser()!;
  const session = await page.context().newCDPSession(page);
  const slow = (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const taps: Omit<Timing, 'cpu'>[] = [];

  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await scene(async (target, name) => {
    if (name === undefined) return target.tap();
    // This scrolls to it, and waits while it is too new to take a tap.
    await target.tap({ trial: true });
    const { x, y, width, height } = (await target.boundingBox())!;
    await page.evaluate(watchNextTap);
    await slow(slowdown);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.waitForTimeout(pressMs);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    const { result } = await session.send('Runtime.evaluate', {
      expression: 'shown',
      awaitPromise: true,
    });
    await slow(1);
    taps.push({ name, shown: result.value as number });
  });

  const trace = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const marks = (message: string) =>
    trace.traceEvents
      .filter(({ name, args }) => name === 'TimeStamp' && args.data?.message === message)
      .sort((a, b) => a.ts - b.ts);
  const [tapped, shown] = [marks('tapped'), marks('shown')];
  return taps.map((tap, i) => ({ ...tap, cpu: (shown[i]!.tts - tapped[i]!.tts) / 1000 }));
}
