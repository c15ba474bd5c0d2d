import { defineConfig, type ViteUserConfig } from 'vitest/config';

const conditions = ['@games/source'];

/** A package's Vitest settings. Its coverage run fails below `threshold` percent. */
export function packageTests(threshold = 0): ViteUserConfig {
  return defineConfig({
    resolve: { conditions },
    ssr: { resolve: { conditions } },
    test: {
      include: ['{src,test}/**/*.test.{ts,tsx}'],
      // Only a guard against hangs: speed is measured by the benchmarks.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      coverage: {
        include: ['src/**/*.{ts,tsx}'],
        reporter: ['text-summary', 'lcov', 'json'],
        thresholds: {
          lines: threshold,
          branches: threshold,
          functions: threshold,
          statements: threshold,
        },
      },
    },
  });
}
