import { benchBot } from './bot.js';
import { benchFeatures } from './features.js';
import { benchKernel } from './kernel.js';
import { benchLoops } from './loops.js';

benchKernel();
benchLoops();
benchBot();
await benchFeatures();
