import { formatTile, limits, type Board, type Position } from '@games/fish';
import { artworkIds, tileOutline } from '@games/fish/svg';
import { KeyGrid } from '../shell/index.js';
import { Picture } from './Artwork.js';
import { keyCell, on, Stage } from './Sea.js';

interface Props {
  board: Board;
  /** Without it, the board is only a preview. */
  onChange?: (board: Board) => void;
}

/** A board to be played on. A tap gives a tile one more fish, and after five makes it a hole. */
export function BoardEditor({ board, onChange }: Props) {
  const cells = board.flatMap((fishes, row) =>
    fishes.map((fish, column) => ({ fish, at: [row, column] as Position })),
  );

  function bump([row, column]: Position, fish: number) {
    onChange?.(board.with(row, board[row]!.with(column, (fish + 1) % (limits.fish + 1))));
  }

  const drawing = cells.map(
    ({ fish, at }) =>
      fish > 0 && (
        <g key={at.join()} style={on(at)}>
          <Picture id={artworkIds.ice} />
          <Picture id={artworkIds.fish(fish)} />
        </g>
      ),
  );
  if (!onChange) {
    return (
      <div className="fish-sea fish-preview">
        <Stage board={board}>
          {(layer) => (
            <svg {...layer} role="img" aria-label="The board">
              {drawing}
            </svg>
          )}
        </Stage>
      </div>
    );
  }
  return (
    <KeyGrid label="Tiles to edit" className="fish-sea fish-editor">
      <Stage board={board}>
        {(layer) => (
          <svg {...layer}>
            <g aria-hidden>{drawing}</g>
            {cells.map(({ fish, at }) => (
              <polygon
                key={at.join()}
                className={`fish-button${fish > 0 ? '' : ' hole'}`}
                role="button"
                aria-label={`${formatTile(at)}, ${fish > 0 ? `${fish} fish` : 'hole'}`}
                points={tileOutline}
                style={on(at)}
                onClick={() => bump(at, fish)}
                {...keyCell(at)}
              />
            ))}
          </svg>
        )}
      </Stage>
    </KeyGrid>
  );
}
