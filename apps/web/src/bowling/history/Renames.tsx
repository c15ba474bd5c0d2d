// Renames are kept beside the sheets and files, which stay as they are, so any can be taken back.
import type { Rename } from '@games/bowling/league';
import { Pencil } from 'lucide-react';
import { useId, useState } from 'react';
import * as v from 'valibot';
import { Button, Dialog, TextField, useSetting } from '../../shell/index.js';

const longestName = 200;
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestName));
const schema: v.GenericSchema<unknown, readonly Rename[]> = v.array(
  v.object({ from: name, to: name }),
);
const none: readonly Rename[] = [];

export const useRenames = () => useSetting('bowling/renames', schema, none);

interface Props {
  bowler: string;
  /** The other bowlers, into whom this one can be merged. */
  others: readonly string[];
  onRenamed: (name: string) => void;
}

export function RenameButton({ bowler, others, onRenamed }: Props) {
  const [renames, setRenames] = useRenames();
  const [typed, setTyped] = useState<string>();
  const list = useId();
  const to = typed?.trim() ?? '';

  return (
    <>
      <Button icon={Pencil} variant="quiet" onClick={() => setTyped(bowler)}>
        Rename or merge
      </Button>
      {typed !== undefined && (
        <Dialog title={`Rename ${bowler}`} onClose={() => setTyped(undefined)}>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              setTyped(undefined);
              if (to === bowler) return;
              setRenames([...renames, { from: bowler, to }]);
              onRenamed(to);
            }}
          >
            <TextField
              label="Name"
              hint="Give another bowler’s name to merge the two. A game that both have counts once."
              required
              pattern=".*\S.*"
              maxLength={longestName}
              list={list}
              value={typed}
              onChange={setTyped}
            />
            <datalist id={list}>
              {others.map((other) => (
                <option key={other} value={other} />
              ))}
            </datalist>
            <Button type="submit" variant="primary">
              {others.includes(to) ? `Merge into ${to}` : 'Rename'}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function RenameList() {
  const [renames, setRenames] = useRenames();
  if (renames.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="renames">
      <h2 id="renames">Renamed bowlers</h2>
      <ul className="bowl-renames">
        {renames.map(({ from, to }, index) => (
          <li key={index} className="row">
            <p>
              {from} counts as <strong>{to}</strong>
            </p>
            <Button
              aria-label={`Take back the renaming of ${from}`}
              onClick={() => setRenames(renames.toSpliced(index, 1))}
            >
              Take back
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
