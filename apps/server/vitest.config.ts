import { mergeConfig } from 'vitest/config';
import { packageTests } from '../../vitest.base.js';

// The wait for a push is only a guard against hangs.
export default mergeConfig(packageTests(), { test: { expect: { poll: { timeout: 60_000 } } } });
