import { formatTile, type Board, type Position } from '@games/fish';
import { artworkIds, tileCentre } from '@games/fish/svg';
import { KeyGrid } from '../../shell/index.js';
import { Stamp } from '../board/Artwork.js';
import { keyCell, outlineAt, Stage } from '../board/Stage.js';

function cellsOf(board: Board): { fish: number; at: Position }[] {
  return board.flatMap((fishes, row) =>
    fishes.map((fish, column) => ({ fish, at: [row, column] as const })),
  );
}

function Tiles({ board }: { board: Board }) {
  return cellsOf(board).map(
    ({ fish, at }) =>
      fish > 0 && (
        <g key={at.join()}>
          <Stamp id={artworkIds.ice} {...tileCentre(at)} />
          <Stamp id={artworkIds.fish(fish)} {...tileCentre(at)} />
        </g>
      ),
  );
}

export function BoardPreview({ board }: { board: Board }) {
  return (
    <div className="fish-sea fish-preview">
      <Stage board={board}>
        {(layer) => (
          <svg {...layer} role="img" aria-label="The board">
            <Tiles board={board} />
          </svg>
        )}
      </Stage>
    </div>
  );
}

/** A board whose every cell can be tapped, the holes too. */
export function BoardEditor({ board, onTap }: { board: Board; onTap: (at: Position) => void }) {
  return (
    <KeyGrid label="Tiles to edit" className="fish-sea fish-editor">
      <Stage board={board}>
        {(layer) => (
          <svg {...layer}>
            <g aria-hidden>
              <Tiles board={board} />
            </g>
            {cellsOf(board).map(({ fish, at }) => (
              <polygon
                key={at.join()}
                className={`fish-button${fish > 0 ? '' : ' hole'}`}
                role="button"
                aria-label={`${formatTile(at)}, ${fish > 0 ? `${fish} fish` : 'hole'}`}
                points={outlineAt(tileCentre(at))}
                onClick={() => onTap(at)}
                {...keyCell(at)}
              />
            ))}
          </svg>
        )}
      </Stage>
    </KeyGrid>
  );
}
