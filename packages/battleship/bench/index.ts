import { benchAi } from './ai.js';
import { benchBesidePeer, benchFeatures } from './engine.js';

benchBesidePeer();
benchFeatures();
benchAi();
