import {
  createGame,
  legalBalls,
  standingPins,
  type Ball,
  type LegalBall,
  type Place,
  type State,
} from '@games/bowling';
import { Grid3x3, Triangle } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../shell/index.js';
import { useByPins } from './entry-mode.js';
import { Keypad } from './Keypad.js';
import { PinDeck } from './PinDeck.js';
import { useTyping } from './typing.js';

type Kind = 'plain' | 'split' | 'foul';

const kindOf = ({ foul, split }: LegalBall): Kind => (foul ? 'foul' : split ? 'split' : 'plain');

interface Props {
  state: State;
  place: Place;
  /** The first button in the row of tools. */
  tool: ReactNode;
  onBall: (ball: Ball) => void;
}

/** Takes the ball for one box, from the keypad, the pin deck or the keyboard. */
export function Pad({ state, place, tool, onBall }: Props) {
  const [byPins, setByPins] = useByPins(state.seats[place.player]!.name);
  const legal = useMemo(() => ballsFor(state, place), [state, place]);
  const standing = useMemo(() => standingPins(state, place), [state, place]);
  const counts = useMemo(() => countsOf(state), [state]);

  // Split and Foul apply to the next key, and lapse with the box that they were pressed for.
  const [armed, setArmed] = useState<{ legal: LegalBall[]; kind: Kind }>();
  const kind = armed?.legal === legal ? armed.kind : 'plain';
  const ofKind = (kind: Kind) => legal.filter((ball) => kindOf(ball) === kind);
  const offered = ofKind(kind);
  const clear = ofKind('plain').at(-1)!;
  const deck = byPins ? standing : undefined;
  const foulKeepsPins = state.rules.foulPenalty > 0;
  const canSplit = !deck && ofKind('split').length > 0;

  const toggle = (next: Kind) => setArmed({ legal, kind: kind === next ? 'plain' : next });
  const foul = () => (foulKeepsPins ? toggle('foul') : onBall(ofKind('foul')[0]!.result));

  // Five-pin has no count of 1, so there a 1 begins 10 to 15. It too lapses with its box.
  const begun = useRef<LegalBall[]>(undefined);
  useTyping((key) => {
    const digits = begun.current === legal ? `1${key}` : key;
    begun.current = digits === '1' && !counts.includes(1) ? legal : undefined;
    const clears = key === clear.mark.toLowerCase() || (key === 'x' && clear.attempt > 2);
    const count = clears ? clear.count : key === '-' ? 0 : /^\d+$/.test(digits) ? +digits : NaN;
    const ball = offered.find((ball) => ball.count === count);
    if (ball) onBall(ball.result);
    else if (key === 'f') foul();
    else if (key === 's' && canSplit) toggle('split');
    else return key === '/';
    return true;
  });

  return (
    <div className="bowl-entry" data-quick data-meaning={deck ? 'pins' : 'keys'}>
      {deck ? (
        <PinDeck
          rules={state.rules}
          standing={deck}
          clear={clear}
          onPins={(pins) => onBall(kind === 'foul' ? { pins, foul: true } : { pins })}
        />
      ) : (
        <Keypad counts={counts} balls={offered} clear={clear} onBall={onBall} />
      )}
      <div className="bowl-tools">
        {tool}
        <Button
          aria-pressed={kind === 'split'}
          disabled={!canSplit}
          onClick={() => toggle('split')}
        >
          Split
        </Button>
        <Button aria-pressed={foulKeepsPins ? kind === 'foul' : undefined} onClick={foul}>
          Foul
        </Button>
        <Button
          icon={deck ? Grid3x3 : Triangle}
          className="bowl-mode"
          // Once a ball at this rack has been given as a count, nobody knows which pins stand.
          disabled={!standing}
          onClick={() => {
            setArmed(undefined);
            setByPins(!byPins);
          }}
        >
          {deck ? 'Keys' : 'Pins'}
        </Button>
      </div>
    </div>
  );
}

/** The legal balls, each with the count that is keyed for it: a no-tap nine is 9, though it scores 10. */
function ballsFor(state: State, place?: Place): LegalBall[] {
  return legalBalls(state, place).map((ball) =>
    typeof ball.result === 'number' ? { ...ball, count: ball.result } : ball,
  );
}

/** What a first ball can count under these rules, apart from nothing and everything. */
function countsOf({ rules }: State): number[] {
  return ballsFor(createGame({ rules }))
    .filter((ball) => kindOf(ball) === 'plain')
    .map(({ count }) => count)
    .slice(1, -1);
}
