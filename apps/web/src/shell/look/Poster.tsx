// Each game's box art: flat shapes in a few inks, the same in both themes.
import type { GameName } from '../catalog.js';

const ink = '#1d2433';
const cream = '#fffaf0';
const red = '#e4502e';
const gold = '#ffc53d';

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

function Bowling() {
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

function Fish() {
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

function Battleship() {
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

const art = { bowling: Bowling, fish: Fish, battleship: Battleship };

export function Poster({ game }: { game: GameName }) {
  const Art = art[game];
  return (
    <svg className="poster" viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <Art />
    </svg>
  );
}
