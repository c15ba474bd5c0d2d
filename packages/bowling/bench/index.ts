import { benchFeatures } from './features.js';
import { benchBesidePeers } from './peers.js';
import { benchSeasons, benchWorkbooks } from './seasons.js';

benchBesidePeers();
benchFeatures();
benchSeasons();
await benchWorkbooks();
