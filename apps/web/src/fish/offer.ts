import { levels } from '@games/fish/ai';
import { capitalised, type SeatedOffer } from '../shell/index.js';

export const offer = {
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
    label: `${capitalised(value)} bot`,
  })),
} as const satisfies SeatedOffer;
