import type { GameName } from '../catalog.js';

const outlines: Record<GameName, string> = {
  // A ball with its finger holes, a tile with a fish, and a square with a peg hole.
  bowling:
    'M12 1a11 11 0 100 22 11 11 0 000-22zM9 6a1.7 1.7 0 110 3.4A1.7 1.7 0 019 6zm6 0a1.7 1.7 0 110 3.4A1.7 1.7 0 0115 6zm-3 5.5a2 2 0 110 4 2 2 0 010-4z',
  fish: 'M0 12L6 1.6h12L24 12l-6 10.4H6zm5 0c2.5 4.5 7.5 4.5 10.5 1.2L19 15.5v-7l-3.5 2.3C12.5 7.5 7.5 7.5 5 12z',
  battleship:
    'M6 2h12a4 4 0 014 4v12a4 4 0 01-4 4H6a4 4 0 01-4-4V6a4 4 0 014-4zm6 4a6 6 0 100 12 6 6 0 000-12zm0 3.2a2.8 2.8 0 110 5.6 2.8 2.8 0 010-5.6z',
};

/** A game's small sign, in the colour of the text. */
export function Emblem({ game }: { game: GameName }) {
  return (
    <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden>
      <path d={outlines[game]} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
