import { formatShots, type Cell, type Shot } from '@games/battleship';
import { Button } from '../../shell/index.js';

interface Props {
  label: string;
  shots: readonly Shot[];
  /** The indices of the shots to list. */
  listed: readonly number[];
  chosen: Cell | undefined;
  className?: string;
  onChoose: (at: Cell) => void;
}

/** Numbered entries, the latest first. A tap opens one for correction. */
export function ShotList({ label, shots, listed, chosen, className = '', onChoose }: Props) {
  return (
    <ul className={`bs-shots ${className}`} aria-label={label}>
      {listed
        .toSorted((a, b) => b - a)
        .map((index) => {
          const shot = shots[index]!;
          return (
            <li key={shot.at}>
              <Button aria-pressed={shot.at === chosen} onClick={() => onChoose(shot.at)}>
                <small>{index + 1}</small> {formatShots([shot])}
              </Button>
            </li>
          );
        })}
    </ul>
  );
}
