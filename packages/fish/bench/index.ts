import { benchBot } from './bot.js';
import { benchFeatures } from './features.js';
import { benchKernel } from './kernel.js';

benchKernel();
benchBot();
await benchFeatures();
