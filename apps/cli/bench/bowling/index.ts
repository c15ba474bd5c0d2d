import { benchBowling } from './commands.js';

benchBowling(process.argv.slice(2));
