import { pinDeck, type LegalBall, type Rules } from '@games/bowling';
import { useState, type CSSProperties } from 'react';
import { Button, gridCell, KeyGrid } from '../../shell/index.js';
import { clearKey } from './Keypad.js';

interface Props {
  rules: Rules;
  standing: readonly number[];
  /** The legal ball that clears the rack. */
  clear: LegalBall;
  /** Called with the pins that fell. */
  onPins: (pins: number[]) => void;
}

/** The bowler taps the pins that are left, since those are the ones in sight. */
export function PinDeck({ rules, standing, clear, onPins }: Props) {
  // Tied to the rack it was tapped on, so that any change to the game starts afresh.
  const [tapped, setTapped] = useState({ standing, left: [] as number[] });
  const left = tapped.standing === standing ? tapped.left : [];
  const toggle = (pin: number) =>
    setTapped({
      standing,
      left: left.includes(pin) ? left.filter((p) => p !== pin) : [...left, pin],
    });

  const deck = pinDeck(rules);
  const backRow = Math.max(...deck.map(({ row }) => row));
  const fallen = deck.filter(({ pin }) => standing.includes(pin) && !left.includes(pin));
  const count = fallen.reduce((sum, { value }) => sum + value, 0);
  const { sign, name } = left.length > 0 ? { sign: count, name: 'Enter' } : clearKey(clear);

  return (
    <div className="bowl-keys">
      <KeyGrid label="Pins left standing" className="bowl-deck">
        {deck.map(({ pin, value, x, row }) => (
          <button
            key={pin}
            type="button"
            {...gridCell(backRow - row, x)}
            style={{ '--x': x, '--y': 1 - row / backRow } as CSSProperties}
            aria-label={rules.pins === 5 ? `Pin ${pin}, worth ${value}` : `Pin ${pin}`}
            aria-pressed={left.includes(pin)}
            aria-disabled={!standing.includes(pin)}
            onClick={standing.includes(pin) ? () => toggle(pin) : undefined}
          >
            {standing.includes(pin) && (rules.pins === 5 ? value : pin)}
          </button>
        ))}
        <p aria-hidden>Tap pins left up</p>
      </KeyGrid>
      <Button className="bowl-miss" onClick={() => onPins([])}>
        Miss
      </Button>
      <Button
        className="bowl-clear"
        variant="primary"
        onClick={() => onPins(fallen.map(({ pin }) => pin))}
      >
        <b aria-hidden={left.length === 0}>{sign}</b> {name}
      </Button>
    </div>
  );
}
