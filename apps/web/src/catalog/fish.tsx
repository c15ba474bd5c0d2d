import type { Listing } from '../shell/index.js';
import { cream, gold, ink, red } from './inks.js';

export const fish: Listing = {
  name: 'fish',
  title: 'Fish',
  pitch: 'Slide your penguins, grab the fish and strand your rivals as the ice sinks.',
  players: '2 to 4 people or bots',
  load: () => import('../fish/index.js'),
  // A tile with a fish.
  emblem:
    'M0 12L6 1.6h12L24 12l-6 10.4H6zm5 0c2.5 4.5 7.5 4.5 10.5 1.2L19 15.5v-7l-3.5 2.3C12.5 7.5 7.5 7.5 5 12z',
  Art,
};

function Floe({ x, y, fish = 0 }: { x: number; y: number; fish?: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-54 0v12l27 24h54l27-24V0z" fill="#8fd6dc" />
      <path d="M-54 0l27-24h54L54 0 27 24h-54z" fill="#f2fcfc" />
      {Array.from({ length: fish }, (_, index) => (
        <path
          key={index}
          transform={`translate(${(index - (fish - 1) / 2) * 25} ${fish > 1 ? (index % 2) * 14 - 7 : 0})`}
          d="M-14 0c5-8 14-8 20-2l8-5V7L6 2c-6 6-15 6-20-2z"
          fill={red}
        />
      ))}
    </g>
  );
}

function Art() {
  return (
    <>
      <rect width="400" height="240" fill="#7fd8d2" />
      <circle cx="304" cy="84" r="46" fill={gold} />
      <path d="M0 112l38-46 22 22 20-12 36 36zM318 112l30-26 14 10 38-34v50z" fill="#d6f5f3" />
      <path d="M0 110h400v130H0z" fill="#0b7480" />
      <Floe x={106} y={142} fish={2} />
      <Floe x={286} y={142} fish={3} />
      <Floe x={16} y={172} fish={1} />
      <Floe x={196} y={172} />
      <Floe x={376} y={172} fish={2} />
      <Floe x={106} y={204} fish={3} />
      <path
        d="M258 206q9-8 18 0t18 0 18 0M206 228q9-8 18 0t18 0"
        fill="none"
        stroke="#7fd8d2"
        strokeWidth="4"
        strokeLinecap="round"
      />
      <g transform="translate(196 116)">
        <path d="M-28 62c0-9 22-9 24 0zM4 62c2-9 24-9 24 0z" fill="#f59b23" />
        <path
          d="M-30-18C-46-6-54 12-52 24c10-4 18-12 22-20zM30-20c14-4 26-16 30-28 5 16-6 42-26 52z"
          fill={ink}
        />
        <path
          d="M0-70c22 0 31 18 31 38C36-16 40 2 40 20 40 46 22 57 0 57s-40-11-40-37c0-18 4-36 9-52 0-20 9-38 31-38z"
          fill={ink}
        />
        <path
          d="M0-46c6-13 23-10 23 10 0 16 6 34 6 54C29 42 16 51 0 51s-29-9-29-33c0-20 6-38 6-54 0-20 17-23 23-10z"
          fill={cream}
        />
        <circle cx="-10" cy="-40" r="3.6" fill={ink} />
        <circle cx="12" cy="-40" r="3.6" fill={ink} />
        <path d="M-7-34H9L1-24z" fill="#f59b23" />
        <path d="M-32-24q32 14 64 0l2 11q-6 3-12 5l3 26-13 2-2-25q-22 3-44-8z" fill={red} />
      </g>
    </>
  );
}
