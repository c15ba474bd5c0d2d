import { levels } from '@games/fish/ai';
import type { SeatedOffer } from '../shell/index.js';

export const offer: SeatedOffer = {
  players: [2, 3, 4],
  rules: [
    {
      value: 'boxed',
      label: 'Boxed game',
      hint: 'Start on one-fish tiles. Your last tiles count too.',
    },
    {
      value: 'course',
      label: 'Course',
      hint: 'Start on any tile. Only the tiles that you leave count.',
    },
  ],
  bots: levels.map((value) => ({
    value,
    label: `${value[0]!.toUpperCase()}${value.slice(1)} bot`,
  })),
};
