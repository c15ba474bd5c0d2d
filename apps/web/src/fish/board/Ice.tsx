import {
  formatTile,
  whoseTurn,
  winners,
  type Action,
  type Board,
  type Color,
  type Position,
  type State,
} from '@games/fish';
import { artworkIds, tileCentre } from '@games/fish/svg';
import type { MouseEvent } from 'react';
import { KeyGrid, memoByValue } from '../../shell/index.js';
import { Picture, Stamp } from './Artwork.js';
import { keyCell, outlineAt, Piece, Stage } from './Stage.js';

interface Props {
  /** The board as dealt. Its sunken tiles leave a ripple. */
  dealt: Board;
  state: State;
  /** The tiles that a penguin can be put on or slid to. */
  targets: readonly Position[];
  /** The penguins that can be picked, and the one that is. */
  movers: readonly Position[];
  picked: Position | undefined;
  last: Action | undefined;
  hint: Action | undefined;
  /** Who reaches each tile first. */
  territory: readonly (readonly (Color | null)[])[] | undefined;
  onTap: (at: Position) => void;
}

type Offer = keyof typeof OFFERS | undefined;

const OFFERS = { target: 'open', mover: 'can move', picked: 'picked' };
const RIPPLE = 'm-18 2q6-8 12 0t12 0t12 0';

/** The board. It knows no rule: it is told what may be tapped. */
export function Ice(props: Props) {
  const { dealt, state, targets, movers, picked, last, hint, territory, onTap } = props;
  const won = winners(state);
  const penguins = state.players.flatMap(({ color, penguins }) =>
    penguins.map((at, index) => ({ key: `${color}${index}`, color, at })),
  );
  const standing = new Map(penguins.map(({ at, color }) => [at.join(), color]));
  const offers = new Map<string, Offer>(targets.map((at) => [at.join(), 'target']));
  for (const at of movers) offers.set(at.join(), 'mover');
  if (picked) offers.set(picked.join(), 'picked');
  const fishAt = (board: Board, [row, column]: Position) => board[row]![column]!;
  const rows = state.board.map((cells, row) =>
    cells.flatMap((fish, column): TileProps | [] =>
      dealt[row]![column] === 0
        ? []
        : {
            row,
            column,
            fish,
            penguin: standing.get(`${row},${column}`),
            owner: territory?.[row]?.[column],
          },
    ),
  );

  function tap({ target }: MouseEvent) {
    const at = (target as SVGElement).dataset.at?.split(',').map(Number);
    if (at) onTap([at[0]!, at[1]!]);
  }

  return (
    // A tile means something else to each player, so a second tap does not play the next turn.
    <KeyGrid label="Board" className="fish-sea" data-meaning={whoseTurn(state)} onClick={tap}>
      <Stage board={dealt}>
        {(layer) => (
          <>
            <svg {...layer} aria-hidden>
              {rows.map((tiles, row) => (
                <Tiles key={row} tiles={tiles} />
              ))}
            </svg>
            {last?.type === 'move' && (
              <Piece key={last.from.join()} at={last.from} className="fish-sinking">
                <Picture id={artworkIds.ice} />
                <Picture id={artworkIds.fish(fishAt(dealt, last.from))} />
              </Piece>
            )}
            <svg {...layer}>
              <Trail action={last} className="fish-wake" />
              {rows.map((tiles, row) => (
                <Buttons
                  key={row}
                  tiles={tiles}
                  offers={tiles.map(({ column }) => offers.get(`${row},${column}`))}
                />
              ))}
              <Trail action={hint} className="fish-hint" />
            </svg>
            {penguins.map(({ key, color, at }) => (
              <Piece
                key={key}
                at={at}
                className="fish-penguin"
                data-offer={offers.get(at.join())}
                data-winner={won.includes(color)}
              >
                <Picture id={artworkIds.penguin(color)} />
                <Picture id={artworkIds.count(fishAt(state.board, at))} />
              </Piece>
            ))}
          </>
        )}
      </Stage>
    </KeyGrid>
  );
}

interface TileProps {
  row: number;
  column: number;
  /** 0 once it has sunk. */
  fish: number;
  penguin: Color | undefined;
  /** Whose territory it is: `null` for nobody's, and absent while territory is not shown. */
  owner: Color | null | undefined;
}

const Tiles = memoByValue(function Tiles({ tiles }: { tiles: readonly TileProps[] }) {
  return (
    <g className="fish-tiles">
      {tiles.map((tile) => (
        <Tile key={tile.column} {...tile} />
      ))}
    </g>
  );
});

function Tile({ row, column, fish, penguin, owner }: TileProps) {
  const { x, y } = tileCentre([row, column]);
  if (fish === 0) return <path className="fish-ripple" d={`M${x} ${y}${RIPPLE}`} />;
  return (
    <>
      <Stamp id={artworkIds.ice} x={x} y={y} />
      {owner !== undefined && (
        <polygon points={outlineAt({ x, y: y - 1 })} data-owner={owner ?? 'nobody'} />
      )}
      {!penguin && (
        <>
          <Stamp id={artworkIds.fish(fish)} x={x} y={y} />
          <text x={x} y={y + 33}>
            {formatTile([row, column])}
          </text>
          {owner && <Stamp id={artworkIds.emblem(owner)} x={x + 18} y={y - 29} scale={0.9} />}
        </>
      )}
    </>
  );
}

const Buttons = memoByValue(function Buttons(props: {
  tiles: readonly TileProps[];
  offers: readonly Offer[];
}) {
  const { tiles, offers } = props;
  return (
    <g data-cluster>
      {tiles.map(
        (tile, i) => tile.fish > 0 && <TileButton key={tile.column} {...tile} offer={offers[i]} />,
      )}
    </g>
  );
});

function TileButton(props: TileProps & { offer: Offer }) {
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
      data-offer={offer}
      points={outlineAt(tileCentre([row, column]))}
      {...keyCell([row, column])}
    />
  );
}

/** The line of a move, and the tile where it, or a placement, ends. */
function Trail({ action, className }: { action: Action | undefined; className: string }) {
  if (action?.type !== 'move' && action?.type !== 'place') return null;
  const [from, to] = action.type === 'move' ? [action.from, action.to] : [action.at, action.at];
  const [start, end] = [tileCentre(from), tileCentre(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const angle = Math.atan2(start.y - end.y, start.x - end.x);
  return (
    <g className={className} style={{ translate: `${end.x}px ${end.y}px` }} aria-hidden>
      {length > 0 && <path d={`M40 0H${length}`} style={{ rotate: `${angle}rad` }} />}
      <polygon points={outlineAt({ x: 0, y: 0 })} />
    </g>
  );
}
