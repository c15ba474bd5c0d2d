import { defineConfig } from '@playwright/test';
import { base, launchOptions, port, siteUrl, sizes } from './e2e/site.js';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: speed is measured by the benchmark.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: siteUrl,
    viewport: sizes.phone,
    actionTimeout: 60_000,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions,
  },
  webServer: {
    command: `vite build --logLevel warn && vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`,
    url: siteUrl,
    timeout: 600_000,
  },
});
