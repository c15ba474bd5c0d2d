import { whyIllegal, type Scoreboard } from '@games/bowling';
import { Undo2, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, Choice, Dialog } from '../../shell/index.js';
import { Finish } from './Finish.js';
import { Pad } from './Pad.js';
import { useTyping } from './typing.js';
import type { Entry, SheetTable } from './useEntry.js';

/** The pad takes the focus for a correction, and keeps it when the result replaces its keys. */
function usePadFocus(correcting: boolean, over: boolean) {
  const pad = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!correcting) return undefined;
    const box = document.activeElement as HTMLElement;
    pad.current!.focus({ preventScroll: true });
    return () => box.focus({ preventScroll: true });
  }, [correcting]);
  useEffect(() => {
    if (document.activeElement === document.body) pad.current!.focus({ preventScroll: true });
    if (over) pad.current!.scrollIntoView({ block: 'nearest' });
  }, [over]);
  return pad;
}

interface Props {
  table: SheetTable;
  board: Scoreboard;
  entry: Entry;
}

/** The panel under the thumb: who is up and their pad or, at the end, the result. */
export function Scorer({ table, board, entry }: Props) {
  const { view: state } = table;
  const { place, correction, pick, cancel, undo } = entry;
  const pad = usePadFocus(correction !== undefined, board.over);

  useTyping((key) => {
    if (correction && key === 'escape') cancel();
    else if (!correction && key === 'backspace') undo?.();
    else return false;
    return true;
  });

  const tool = correction ? (
    <Button icon={X} onClick={cancel}>
      Cancel
    </Button>
  ) : (
    table.history && (
      <Button icon={Undo2} disabled={!undo} onClick={undo}>
        Undo
      </Button>
    )
  );

  return (
    <>
      <section
        ref={pad}
        tabIndex={-1}
        className="bowl-pad"
        aria-label="Ball entry"
        data-meaning={correction && 'correction'}
      >
        {place ? (
          <>
            <div className="bowl-prompt">
              <p>
                <strong>{state.seats[place.player]!.name}</strong>
                <span className="muted">
                  {correction ? 'Correct frame' : 'Frame'} {place.frame}
                  {!correction && ` · Ball ${place.ball}`}
                </span>
              </p>
              {correction && (
                <Choice
                  label="Ball to correct"
                  hideLabel
                  value={place.ball}
                  onChange={(ball) => pick({ ...place, ball })}
                  options={state.games[place.player]![place.frame - 1]!.map((_, index) => ({
                    value: index + 1,
                    label: ['1st', '2nd', '3rd'][index]!,
                  }))}
                />
              )}
            </div>
            <Pad state={state} place={place} tool={tool} onBall={entry.enter} />
          </>
        ) : (
          <Finish table={table} board={board} undo={tool} />
        )}
      </section>

      {correction?.risky && (
        <Dialog title="Drop what came after?" onClose={() => pick(correction.place)}>
          <p>{whyIllegal(state, correction.risky)?.message} Other frames stay as they are.</p>
          <div className="row">
            <Button onClick={cancel}>Leave it</Button>
            <Button variant="primary" onClick={entry.drop}>
              Correct and drop
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
