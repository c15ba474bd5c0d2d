import { playLeg, type Leg } from '../arena/leg.js';
import { serveJobs } from '../shell/pool.js';
import { fishArena } from './arena.js';

serveJobs((leg: Leg, emit) => playLeg(fishArena, leg, emit));
