import { benchArena } from './arena.js';
import { benchBowling } from './bowling/commands.js';
import { benchRefusals } from './refusals.js';
import { benchStartUp } from './start-up.js';
import { benchThroughput } from './throughput.js';

benchStartUp();
benchThroughput();
benchBowling();
benchRefusals();
benchArena();
