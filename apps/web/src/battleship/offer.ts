import { describeRules, presets } from '@games/battleship';
import type { SeatedOffer } from '../shell/index.js';
import { presetLabels, presetNames } from './words.js';

export const offer: SeatedOffer = {
  players: [2],
  rules: presetNames.map((value) => ({
    value,
    label: presetLabels[value],
    hint: describeRules(presets[value]),
  })),
  bots: [],
};
