import { playLeg, type Leg } from '../arena/leg.js';
import { serveJobs } from '../shell/pool.js';
import { battleshipArena } from './arena.js';

serveJobs((leg: Leg, emit) => playLeg(battleshipArena, leg, emit));
