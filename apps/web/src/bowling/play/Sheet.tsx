import {
  boxesIn,
  type BowlerResult,
  type CardFrame,
  type Place,
  type Rules,
  type Scoreboard,
} from '@games/bowling';
import { Crown } from 'lucide-react';
import { useEffect, useRef, type MouseEvent } from 'react';
import { gridCell, KeyGrid, memoByValue, useHandler } from '../../shell/index.js';
import { sayBall } from '../wording.js';

interface Props {
  rules: Rules;
  board: Scoreboard;
  /** The box that the pad fills. */
  place: Place | undefined;
  bothCounts: boolean;
  /** Absent for those who only watch. */
  onPick: ((place: Place) => void) | undefined;
}

/** Every bowler's ten frames. A frame that has a ball in it can be picked for correction. */
export function Sheet({ board, place, onPick, ...rest }: Props) {
  const pick = useHandler((place: Place) => onPick?.(place));
  // On a phone, frames take two rows where there is room for that, or too little for their balls.
  const roomy = board.bowlers.length <= 2 || rest.rules.ballsPerFrame > 2;
  return (
    <KeyGrid label="Score sheet" className={`bowl-sheet ${roomy ? 'roomy' : ''}`}>
      {board.bowlers.map((bowler, player) => (
        <Line
          key={player}
          {...rest}
          bowler={bowler}
          player={player}
          place={place?.player === player ? place : undefined}
          onPick={onPick && pick}
        />
      ))}
    </KeyGrid>
  );
}

interface LineProps extends Omit<Props, 'board'> {
  bowler: BowlerResult;
  player: number;
}

const Line = memoByValue(function Line(props: LineProps) {
  const { rules, bowler, player, place, bothCounts, onPick } = props;
  const { name, team, card, handicap, scratch, total, winner, skipped, forfeit } = bowler;
  const ref = useRef<HTMLDivElement>(null);
  const up = place !== undefined;
  useEffect(() => {
    if (up) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [up]);

  return (
    <div
      ref={ref}
      className="bowl-line"
      role="group"
      aria-label={name}
      aria-current={up}
      data-cluster
    >
      <div className="bowl-who">
        <h2>
          {winner && <Crown className="bowl-crown" role="img" aria-label="Winner:" />}
          <span>{name}</span>
          {team !== undefined && <small>{team}</small>}
        </h2>
        <p className="bowl-notes">
          {handicap > 0 && (
            <span title="Pins and handicap">
              {scratch} + {handicap} hcp
            </span>
          )}
          {(skipped || forfeit) && <b>{forfeit ? 'left' : 'skipped'}</b>}
          {!card.complete && !forfeit && (
            <span title="The highest score still possible">max {card.maxPossible + handicap}</span>
          )}
        </p>
        <p className="bowl-total">
          <span className="sr-only">Total </span>
          {total}
        </p>
      </div>
      <div className="bowl-frames">
        {card.frames.map((frame, index) => (
          <FrameBox
            key={index}
            frame={frame}
            player={player}
            number={index + 1}
            boxes={boxesIn(index + 1, rules)}
            current={place?.frame === index + 1 ? place.ball : undefined}
            bothCounts={bothCounts}
            onPick={onPick}
          />
        ))}
      </div>
    </div>
  );
});

interface FrameProps extends Pick<Props, 'bothCounts' | 'onPick'> {
  frame: CardFrame;
  player: number;
  number: number;
  boxes: number;
  /** The ball that the pad fills, if it is in this frame. */
  current: number | undefined;
}

function FrameBox({ frame, player, number, boxes, current, bothCounts, onPick }: FrameProps) {
  const { balls, runningTotal, forwardTotal } = frame;
  const label = [
    `Frame ${number}: ${balls.map(sayBall).join(' then ') || 'not bowled'}`,
    runningTotal !== null && `total ${runningTotal}`,
    bothCounts && forwardTotal !== null && `counted forward ${forwardTotal}`,
  ];

  function pick({ target }: MouseEvent) {
    const box = Number((target as Element).closest('[data-ball]')?.getAttribute('data-ball') ?? 1);
    if (balls.length > 0) onPick?.({ player, frame: number, ball: Math.min(box, balls.length) });
  }

  return (
    <button
      type="button"
      className="bowl-frame"
      {...gridCell(player, number)}
      data-boxes={boxes}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={current !== undefined}
      aria-disabled={balls.length === 0 || !onPick}
      onClick={pick}
    >
      <span className="bowl-number">{number}</span>
      <span className="bowl-balls">
        {Array.from({ length: boxes }, (_, index) => {
          const ball = balls[index];
          return (
            <span key={index} data-ball={index + 1} data-current={current === index + 1}>
              <span data-mark={ball?.mark} className={ball?.split ? 'bowl-split' : undefined}>
                {ball?.mark === '-' ? '–' : ball?.mark}
              </span>
            </span>
          );
        })}
      </span>
      <Count total={runningTotal} gain={bothCounts ? frame.score : null} />
      {bothCounts && <Count total={forwardTotal} gain={frame.forwardScore} forward />}
    </button>
  );
}

function Count(props: { total: number | null; gain: number | null; forward?: boolean }) {
  const { total, gain, forward } = props;
  return (
    <span className={`bowl-count ${forward ? 'forward' : ''}`}>
      {gain !== null && <small>{gain < 0 ? gain : `+${gain}`}</small>}
      {total}
    </span>
  );
}
