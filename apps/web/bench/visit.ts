import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions, sizes } from '../e2e/site.js';

/** Opens the site as a first visit, by default on a phone. */
type Visit = <Result>(
  options: BrowserContextOptions,
  use: (page: Page) => Promise<Result>,
) => Promise<Result>;

/** Builds and serves the site for as long as `run` takes. */
export async function withSite(run: (visit: Visit) => Promise<void>): Promise<void> {
  await build({ logLevel: 'warn' });
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions);
  try {
    await run(async (options, use) => {
      const page = await browser.newPage({
        baseURL: server.resolvedUrls!.local[0]!,
        viewport: sizes.phone,
        hasTouch: true,
        serviceWorkers: 'block',
        ...options,
      });
      page.setDefaultTimeout(120_000);
      const result = await use(page);
      await page.close();
      return result;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
