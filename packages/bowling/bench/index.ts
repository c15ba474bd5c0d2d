import { benchFeatures } from './features.js';
import { benchBesidePeers } from './peers.js';
import { benchSeasons } from './seasons.js';

benchBesidePeers();
benchFeatures();
benchSeasons();
