import { serveJobs } from '../shell/pool.js';
import { playBatch } from './batch.js';

serveJobs(playBatch);
