import { mergeConfig } from 'vitest/config';
import { packageTests } from '../../vitest.base.js';

export default mergeConfig(packageTests(80), {
  test: { environment: 'jsdom', setupFiles: ['test/browser.ts'] },
});
