import type { Listing } from '../shell/index.js';
import { cream, gold, ink, red } from './inks.js';

export const battleship: Listing = {
  name: 'battleship',
  title: 'Battleship',
  pitch: 'Hide your fleet from a friend, or from a computer that knows the odds.',
  players: '1 or 2 players',
  load: () => import('../battleship/index.js'),
  // A square with a peg hole.
  emblem:
    'M6 2h12a4 4 0 014 4v12a4 4 0 01-4 4H6a4 4 0 01-4-4V6a4 4 0 014-4zm6 4a6 6 0 100 12 6 6 0 000-12zm0 3.2a2.8 2.8 0 110 5.6 2.8 2.8 0 010-5.6z',
  Art,
};

function Art() {
  const waves = (y: number, shift: number) =>
    `M${shift} ${y}q20-14 40 0${'t40 0'.repeat(11)}V240H${shift}z`;
  return (
    <>
      <rect width="400" height="240" fill="#2b4aa8" />
      <path
        d={Array.from({ length: 9 }, (_, i) => `M${40 * (i + 1)} 0v240M0 ${40 * (i + 1)}h400`).join(
          '',
        )}
        stroke="#4766c4"
        strokeWidth="2"
      />
      <g fill={cream}>
        <circle cx="60" cy="60" r="7" />
        <circle cx="100" cy="20" r="7" />
        <circle cx="380" cy="140" r="7" />
      </g>
      <g fill="none" stroke={gold} strokeWidth="6" strokeLinecap="round">
        <circle cx="300" cy="62" r="30" />
        <path d="M300 20v22m0 40v22m-42-42h22m40 0h22" />
      </g>
      <circle cx="300" cy="62" r="7" fill={red} />
      <path
        d="M186 96V50m-14 16h28M112 134l-38-12m200 14l42-14"
        stroke={cream}
        strokeWidth="5"
        strokeLinecap="round"
      />
      <path d="M188 48l24 7-24 7z" fill={red} />
      <path d="M140 154l6-58h20v22h8V92h36l6 26h18l8 36z" fill={cream} />
      <path d="M145.3 102H166v8h-21.5z" fill={red} />
      <path
        d="M98 154v-14q0-12 12-12h10q12 0 12 12v14zM252 154v-12q0-12 12-12h10q12 0 12 12v12z"
        fill="#c6d2f2"
      />
      <path d="M181 104h24M160 134h62" stroke={ink} strokeWidth="7" strokeDasharray="7 6" />
      <path d="M52 152h228l68-8-34 62H72z" fill={ink} />
      <path
        d="M110 170h161"
        stroke={gold}
        strokeWidth="9"
        strokeLinecap="round"
        strokeDasharray="0 40"
      />
      <path d={waves(194, -20)} fill="#5f83e8" />
      <path d={waves(218, -60)} fill="#a9c0fa" />
    </>
  );
}
