// The site's games. Each listing is small, and fetches its game's screens when they are wanted.
import type { Catalog } from '../shell/index.js';
import { battleship } from './battleship.js';
import { bowling } from './bowling.js';
import { fish } from './fish.js';

export const catalog: Catalog = [bowling, fish, battleship];
