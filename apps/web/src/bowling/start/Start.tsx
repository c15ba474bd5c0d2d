import type { Seat } from '@games/bowling';
import { createSave } from '@games/bowling/save';
import { ChartLine, ClipboardPaste } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { Button, href, LinkButton, StartPage, startGame, useSetting } from '../../shell/index.js';
import { format } from '../format.js';
import { today } from '../night.js';
import { Lineup, tidySeats } from './Lineup.js';
import { PasteDialog } from './PasteDialog.js';
import { useVariant, VariantChoice } from './VariantChoice.js';

const lineupSchema: v.GenericSchema<unknown, readonly Seat[]> = v.pipe(
  v.array(
    v.object({ name: v.string(), team: v.optional(v.string()), handicap: v.optional(v.number()) }),
  ),
  v.nonEmpty(),
);
const firstLineup = [{ name: '' }];

export function Start() {
  const [rules] = useVariant();
  const [seats, setSeats] = useSetting('bowling/lineup', lineupSchema, firstLineup);
  const [pasting, setPasting] = useState(false);

  const more = (
    <>
      <LinkButton icon={ChartLine} href={href('bowling', 'history')}>
        History
      </LinkButton>
      <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
        Paste notation
      </Button>
    </>
  );

  return (
    <StartPage game="bowling" more={more}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          startGame(
            format,
            createSave({ rules, setup: { seats: tidySeats(seats), night: today() } }),
          );
        }}
      >
        <Lineup seats={seats} onChange={setSeats} />
        <VariantChoice />
        <Button type="submit" variant="primary" className="large">
          Start bowling
        </Button>
      </form>
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </StartPage>
  );
}
