import {
  formatTile,
  winners,
  type Action,
  type Board,
  type Color,
  type Position,
  type State,
} from '@games/fish';
import { artworkIds, tileCentre, tileOutline } from '@games/fish/svg';
import { memo, useMemo, type MouseEvent } from 'react';
import { KeyGrid } from '../shell/index.js';
import { Picture } from './Artwork.js';
import type { Outlook } from './thinking.js';
import { frameOf, isSame, keyCell, on } from './tiles.js';

interface Props {
  /** The board as dealt. Its tiles stay in the drawing, so that they can sink and rise again. */
  dealt: Board;
  state: State;
  /** The tiles that a penguin can be put on or slid to. */
  targets: readonly Position[];
  /** The penguins that can be picked, and the one that is. */
  movers: readonly Position[];
  picked: Position | undefined;
  last: Action | undefined;
  hint: Action | undefined;
  territory: Outlook['territory'] | undefined;
  onTap: (at: Position) => void;
}

type Offer = 'target' | 'mover' | 'picked' | undefined;

const RIPPLE = 'M-18 2q6-8 12 0t12 0t12 0';
const OFFERS = { target: 'open', mover: 'can move', picked: 'picked' };

/** The board. It knows no rule: it is told what may be tapped. */
export function Ice(props: Props) {
  const { dealt, state, targets, movers, picked, last, hint, territory, onTap } = props;
  const frame = useMemo(() => frameOf(dealt), [dealt]);
  const penguins = state.players.flatMap(({ color, penguins }) =>
    penguins.map((at, index) => ({ key: `${color}${index}`, color, at })),
  );
  const won = winners(state);
  const standing = new Map(penguins.map(({ at, color }) => [at.join(), color]));
  const offers = new Map<string, Offer>([
    ...targets.map((at) => [at.join(), 'target'] as const),
    ...movers.map((at) => [at.join(), isSame(picked, at) ? 'picked' : 'mover'] as const),
  ]);
  const tiles = dealt.flatMap((cells, row) =>
    cells.flatMap((fish, column) => {
      const key = `${row},${column}`;
      const sunk = state.board[row]![column] === 0;
      const [penguin, offer, owner] = [
        standing.get(key),
        offers.get(key),
        territory?.[row]?.[column],
      ];
      return fish > 0 ? [{ key, tile: { row, column, fish, sunk, penguin, offer, owner } }] : [];
    }),
  );

  function tap({ target }: MouseEvent) {
    const at = (target as SVGElement).dataset.at?.split(',').map(Number);
    if (at) onTap([at[0]!, at[1]!]);
  }

  return (
    <KeyGrid label="Board" className="fish-sea">
      <svg {...frame} onClick={tap}>
        <g aria-hidden>
          {tiles.map(({ key, tile }) => (
            <Tile key={key} {...tile} />
          ))}
          <Trail action={last} className="fish-wake" />
          <Trail action={hint} className="fish-hint" />
          {penguins.map(({ key, color, at }) => (
            <g
              key={key}
              className="fish-penguin"
              style={on(at)}
              data-offer={offers.get(at.join())}
              data-winner={won.includes(color)}
            >
              <Picture id={artworkIds.penguin(color)} />
              <Picture id={artworkIds.count(state.board[at[0]]![at[1]]!)} />
            </g>
          ))}
        </g>
        {tiles.map(({ key, tile }) => !tile.sunk && <TileButton key={key} {...tile} />)}
      </svg>
    </KeyGrid>
  );
}

interface TileProps {
  row: number;
  column: number;
  fish: number;
  sunk: boolean;
  penguin: Color | undefined;
  offer: Offer;
  /** Whose territory it is: `null` for nobody's, and absent while territory is not shown. */
  owner: Color | null | undefined;
}

const Tile = memo(function Tile({ row, column, fish, sunk, penguin, offer, owner }: TileProps) {
  const place = on([row, column]);
  return (
    <>
      {sunk && <path className="fish-ripple" d={RIPPLE} style={place} />}
      <g className={`fish-tile${sunk ? ' sunk' : ''}`} style={place}>
        <Picture id={artworkIds.ice} />
        {(owner !== undefined || offer) && (
          <polygon
            className="fish-paint"
            points={tileOutline}
            data-offer={offer}
            data-owner={owner === null ? 'nobody' : owner}
          />
        )}
        {!penguin && (
          <>
            <Picture id={artworkIds.fish(fish)} />
            <text y="35">{formatTile([row, column])}</text>
            {owner && <Picture id={artworkIds.emblem(owner)} className="fish-flag" />}
          </>
        )}
      </g>
    </>
  );
});

const TileButton = memo(function TileButton(props: TileProps) {
  const { row, column, fish, penguin, offer, owner } = props;
  const label = [
    formatTile([row, column]),
    `${fish} fish`,
    penguin ? `${penguin} penguin` : owner && `${owner} territory`,
    offer && OFFERS[offer],
  ];
  return (
    <polygon
      className="fish-button"
      role="button"
      aria-label={label.filter(Boolean).join(', ')}
      aria-disabled={!offer}
      data-at={`${row},${column}`}
      points={tileOutline}
      style={on([row, column])}
      {...keyCell([row, column])}
    />
  );
});

/** The line of a move, and the tile where it, or a placement, ends. */
function Trail({ action, className }: { action: Action | undefined; className: string }) {
  if (action?.type !== 'move' && action?.type !== 'place') return null;
  const [from, to] = action.type === 'move' ? [action.from, action.to] : [action.at, action.at];
  const [start, end] = [tileCentre(from), tileCentre(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const angle = Math.atan2(start.y - end.y, start.x - end.x);
  return (
    <g className={className} style={on(to)}>
      {length > 0 && <path d={`M40 0H${length}`} style={{ rotate: `${angle}rad` }} />}
      <polygon points={tileOutline} />
    </g>
  );
}
