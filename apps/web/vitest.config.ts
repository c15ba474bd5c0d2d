import { mergeConfig } from 'vitest/config';
import { packageTests } from '../../vitest.base.js';

export default mergeConfig(packageTests(), {
  test: { environment: 'jsdom', setupFiles: ['test/browser.ts'] },
});
