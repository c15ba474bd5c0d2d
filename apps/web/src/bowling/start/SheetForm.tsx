import type { Seat, Setup, Variant } from '@games/bowling';
import * as v from 'valibot';
import { Button, useSetting } from '../../shell/index.js';
import { today } from '../night.js';
import { Lineup, tidySeats } from './Lineup.js';
import { useVariant, VariantChoice } from './VariantChoice.js';

const lineupSchema: v.GenericSchema<unknown, readonly Seat[]> = v.pipe(
  v.array(
    v.object({ name: v.string(), team: v.optional(v.string()), handicap: v.optional(v.number()) }),
  ),
  v.nonEmpty(),
);
const firstLineup = [{ name: '' }];

interface Props {
  /** The words on its button. */
  label: string;
  onStart: (rules: Variant, setup: Setup) => void;
}

/** Who bowls, and which game. It opens as it was last left. */
export function SheetForm({ label, onStart }: Props) {
  const [rules] = useVariant();
  const [seats, setSeats] = useSetting('bowling/lineup', lineupSchema, firstLineup);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onStart(rules, { seats: tidySeats(seats), night: today() });
      }}
    >
      <Lineup seats={seats} onChange={setSeats} />
      <VariantChoice />
      <Button type="submit" variant="primary" className="large">
        {label}
      </Button>
    </form>
  );
}
