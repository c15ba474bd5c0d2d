import { benchBesidePeer, benchFeatures } from './engine.js';

benchBesidePeer();
benchFeatures();
