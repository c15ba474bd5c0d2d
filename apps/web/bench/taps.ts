// Times taps with the page's CPU slowed four times.
import type { Locator, Page } from '@playwright/test';

/** Taps an element. With a `name`, the tap is timed under it. */
export type Tap = (target: Locator, name?: string) => Promise<void>;

export interface Timing {
  /** From the finger lifting until the frame that shows the result has been drawn. */
  readonly shown: number;
  /** The main thread's CPU time in that span, which a busy machine does not stretch. */
  readonly cpu: number;
}

/** Runs in the page. A message posted from an animation frame arrives once that is drawn. */
const watchNextTap = `void (window.shown = new Promise((resolve) => {
  addEventListener('click', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - timeStamp);
    port2.postMessage(0);
  }), { capture: true, once: true });
}))`;

export async function tapper(page: Page, timings: Map<string, Timing[]>): Promise<Tap> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const slow = (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const cpuTime = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };

  return async (target, name) => {
    if (name === undefined) return target.tap();
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox())!;
    await page.evaluate(watchNextTap);
    await slow(4);
    const before = await cpuTime();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    const { result } = await session.send('Runtime.evaluate', {
      expression: 'shown',
      awaitPromise: true,
    });
    const cpu = (await cpuTime()) - before;
    await slow(1);
    timings.set(name, [...(timings.get(name) ?? []), { shown: result.value as number, cpu }]);
  };
}
