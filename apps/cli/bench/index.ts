import { benchArena } from './arena.js';
import { benchRefusals } from './refusals.js';
import { benchSheets } from './sheets.js';
import { benchStartUp } from './start-up.js';
import { benchThroughput } from './throughput.js';

benchStartUp();
benchThroughput();
benchSheets();
benchRefusals();
benchArena();
