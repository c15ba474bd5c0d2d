import { benchBot } from './bot.js';
import { benchFeatures } from './features.js';
import { benchKernel } from './kernel.js';

benchBot();
benchKernel();
await benchFeatures();
