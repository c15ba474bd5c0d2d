import { colors, limits, type Color } from '@games/fish';
import { artwork, artworkIds, type Point } from '@games/fish/svg';

const markup = { __html: artwork() };

const stamps = [
  artworkIds.ice,
  ...Array.from({ length: limits.fish }, (_, index) => artworkIds.fish(index + 1)),
  ...colors.map(artworkIds.emblem),
].map((id) => (
  <marker key={id} id={`${id}-stamp`} overflow="visible">
    <Picture id={id} />
  </marker>
));

/** The engine's pictures. A screen holds them once, for every `Picture` and `Stamp` on it. */
export function Artwork() {
  return (
    <svg className="fish-artwork" aria-hidden>
      <defs dangerouslySetInnerHTML={markup} />
      {stamps}
    </svg>
  );
}

export function Picture({ id }: { id: string }) {
  return <use href={`#${id}`} />;
}

/**
 * A picture that a board has hundreds of. Each `use` is a copy of its shapes with a transform of its
 * own, which the browser goes through for every frame. A marker is only painted.
 */
export function Stamp({ id, x, y, scale }: Point & { id: string; scale?: number }) {
  // WebKit goes on painting a path's first marker, so another picture needs another path.
  return <path key={id} d={`M${x} ${y}h1`} markerStart={`url(#${id}-stamp)`} strokeWidth={scale} />;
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
