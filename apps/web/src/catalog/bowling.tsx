import type { Listing } from '../shell/index.js';
import { cream, gold, ink, red } from './inks.js';

export const bowling: Listing = {
  name: 'bowling',
  title: 'Bowling',
  pitch: 'Keep score at the lane with one thumb, then watch your average climb.',
  players: 'Ten-pin and five more',
  nouns: { season: 'league', import: 'file' },
  settingsOf: { season: ['bowling/lineups'] },
  load: () => import('../bowling/index.js'),
  // A ball with its finger holes.
  emblem:
    'M12 1a11 11 0 100 22 11 11 0 000-22zM9 6a1.7 1.7 0 110 3.4A1.7 1.7 0 019 6zm6 0a1.7 1.7 0 110 3.4A1.7 1.7 0 0115 6zm-3 5.5a2 2 0 110 4 2 2 0 010-4z',
  Art,
};

function Pin({ x, y, turn = 0, size = 1 }: { x: number; y: number; turn?: number; size?: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>
      <path
        d="M0-56c8 0 12 6 12 13 0 8-5 13-5 21C7-10 19 0 19 20c0 14-5 26-9 34h-20c-4-8-9-20-9-34C-19 0-7-10-7-22c0-8-5-13-5-21 0-7 4-13 12-13z"
        fill={cream}
      />
      <path d="M13-3c3 6 6 13 6 23 0 14-5 26-9 34H2c8-14 14-36 11-57z" fill="#ecd9bd" />
      <path d="M-8.5-30h17l-1.2 5H-7.3zM-7-21H7l1.3 5H-8.3z" fill={red} />
    </g>
  );
}

function Art() {
  return (
    <>
      <rect width="400" height="240" fill={red} />
      <path
        d="M232 22l16 44 40-28-8 48 50-2-36 34 44 24-150 40-60-66 46-6-22-46 46 18z"
        fill={gold}
      />
      <path d="M0 176h400v64H0z" fill="#f2c98a" />
      <path
        d="M0 188h400M0 203h400M0 221h400M70 176v12m250 0v15M40 203v18m220 0v19"
        stroke="#dca95e"
        strokeWidth="2"
      />
      <ellipse cx="140" cy="204" rx="58" ry="8" fill={ink} opacity=".25" />
      <Pin x={342} y={138} size={0.95} />
      <Pin x={300} y={112} turn={24} />
      <Pin x={178} y={74} turn={-32} size={0.85} />
      <Pin x={240} y={128} turn={10} size={1.25} />
      <path
        d="M28 122h46M12 146h56M34 170h38"
        stroke={cream}
        strokeWidth="6"
        strokeLinecap="round"
      />
      <circle cx="146" cy="148" r="56" fill={ink} />
      <path
        d="M104 152a42 42 0 0030 37"
        fill="none"
        stroke="#46526e"
        strokeWidth="6"
        strokeLinecap="round"
      />
      <g fill={cream}>
        <circle cx="148" cy="118" r="7" />
        <circle cx="171" cy="128" r="7" />
        <circle cx="150" cy="146" r="8.5" />
      </g>
    </>
  );
}
