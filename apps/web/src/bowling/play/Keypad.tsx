import type { Ball, LegalBall } from '@games/bowling';
import type { CSSProperties } from 'react';
import { Button } from '../../shell/index.js';

interface Props {
  /** The counts that have a key, between a miss and a full rack. They never move. */
  counts: readonly number[];
  /** The balls on offer. Every other key is disabled. */
  balls: readonly LegalBall[];
  /** The legal ball that clears the rack. */
  clear: LegalBall;
  onBall: (ball: Ball) => void;
}

/** The big key's sign and name. Ten down in three balls is neither a strike nor a spare. */
export function clearKey({ mark, count }: LegalBall): { sign: string; name: string } {
  if (mark === 'X') return { sign: mark, name: 'Strike' };
  if (mark === '/') return { sign: mark, name: 'Spare' };
  return { sign: String(count), name: 'All down' };
}

export function Keypad({ counts, balls, clear, onBall }: Props) {
  function key(count: number) {
    const ball = balls.find((ball) => ball.count === count);
    return { disabled: !ball, onClick: () => onBall(ball!.result) };
  }
  const { sign, name } = clearKey(clear);

  return (
    <div className="bowl-keys" role="group" aria-label="Keypad">
      <div className="bowl-counts" style={{ '--columns': counts.length / 3 } as CSSProperties}>
        {counts.map((count) => (
          <Button key={count} {...key(count)}>
            {count}
          </Button>
        ))}
      </div>
      <Button className="bowl-miss" {...key(0)}>
        Miss
      </Button>
      <Button className="bowl-clear" variant="primary" {...key(clear.count)}>
        <b aria-hidden>{sign}</b>
        {name}
      </Button>
    </div>
  );
}
