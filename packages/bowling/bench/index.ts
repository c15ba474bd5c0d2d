import { benchFeatures } from './features.js';
import { benchBesidePeers } from './peers.js';

benchBesidePeers();
benchFeatures();
