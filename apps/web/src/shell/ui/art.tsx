import type { Listing } from '../catalog.js';

/** A game's small sign, in the colour of the text. */
export function Emblem({ game }: { game: Listing }) {
  return (
    <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden>
      <path d={game.emblem} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}

/** A game's box art. */
export function Poster({ game }: { game: Listing }) {
  return (
    <svg className="poster" viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <game.Art />
    </svg>
  );
}
