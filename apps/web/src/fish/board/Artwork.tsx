import type { Color } from '@games/fish';
import { artwork, artworkIds } from '@games/fish/svg';

const markup = { __html: artwork() };

/** The engine's pictures. A screen holds them once, for every `Picture` on it. */
export function Artwork() {
  return (
    <svg className="fish-artwork" aria-hidden>
      <defs dangerouslySetInnerHTML={markup} />
    </svg>
  );
}

export function Picture({ id, className }: { id: string; className?: string }) {
  return <use href={`#${id}`} className={className} />;
}

/** A penguin on its own, beside a player's name. */
export function Avatar({ color }: { color: Color }) {
  return (
    <svg className="fish-avatar" viewBox="-46 -48 92 92" aria-hidden>
      <Picture id={artworkIds.penguin(color)} />
    </svg>
  );
}

/** A colour's shape on a small disc. */
export function Emblem({ color }: { color: Color }) {
  return (
    <svg className="fish-emblem" viewBox="-12 -12 24 24" aria-hidden>
      <Picture id={artworkIds.emblem(color)} />
    </svg>
  );
}
