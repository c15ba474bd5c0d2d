import { serveJobs } from '../../shell/pool.js';
import { playFixture } from './game.js';
import { killPrograms } from './program.js';

// The pool makes a worker exit when its parent dies, so no external player outlives a match.
process.on('exit', killPrograms);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

serveJobs(playFixture);
