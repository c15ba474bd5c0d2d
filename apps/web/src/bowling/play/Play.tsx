import {
  apply,
  nextBall,
  scoreboard,
  whyIllegal,
  type Action,
  type Ball,
  type CorrectAction,
  type Place,
  type State,
} from '@games/bowling';
import { replay, type SavedGame } from '@games/bowling/save';
import { Undo2, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import * as v from 'valibot';
import {
  announce,
  Button,
  Choice,
  Dialog,
  href,
  Page,
  Switch,
  useSetting,
  type OpenGame,
} from '../../shell/index.js';
import { sayBall, verdict } from '../wording.js';
import { Finish } from './Finish.js';
import { Pad } from './Pad.js';
import { PlayMenu } from './PlayMenu.js';
import { PrintedSheet } from './PrintedSheet.js';
import { Sheet } from './Sheet.js';
import { Teams } from './Teams.js';
import { useTyping } from './typing.js';

const flag = v.boolean();

/** What comes next, for screen readers. */
function sayNext(state: State): string {
  const next = nextBall(state);
  if (!next) return `Game over. ${verdict(scoreboard(state).bowlers)}.`;
  return `Next: ${state.seats[next.player]!.name}, frame ${next.frame}, ball ${next.ball}.`;
}

/** The ball just put in a box, and the total that it makes. */
function sayEntry(state: State, { player, frame, ball }: Place): string {
  const { name, card, total } = scoreboard(state).bowlers[player]!;
  return `${name}: ${sayBall(card.frames[frame - 1]!.balls[ball - 1]!)}. Total ${total}.`;
}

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
  }, [over]);
  return pad;
}

export function Play({ game }: { game: OpenGame<SavedGame> }) {
  const { save } = game;
  const state = useMemo(() => replay(save), [save]);
  const board = useMemo(() => scoreboard(state), [state]);
  const next = useMemo(() => nextBall(state), [state]);
  const [bothCounts, setBothCounts] = useSetting('bowling/both-counts', flag, false);

  // A correction lapses when the game changes, here or in another tab.
  const [picked, setPicked] = useState<{ save: SavedGame; place: Place; risky?: CorrectAction }>();
  const fix = picked?.save === save ? picked : undefined;
  const place = fix?.place ?? next;
  const pad = usePadFocus(fix !== undefined, board.over);

  function act(action: Action, at: Place) {
    if (!game.act(action)) return;
    const after = apply(state, action);
    announce(`${fix ? 'Corrected. ' : ''}${sayEntry(after, at)} ${sayNext(after)}`);
  }

  function enter(result: Ball) {
    if (fix) correct(fix.place, result);
    else act({ type: 'bowl', player: next!.player, result }, next!);
  }

  function correct(place: Place, result: Ball) {
    const action: CorrectAction = { type: 'correct', ...place, result };
    if (whyIllegal(state, action)?.code === 'drops-balls')
      setPicked({ save, place, risky: action });
    else act(action, place);
  }

  function pick(place: Place) {
    setPicked({ save, place });
    announce(`Correcting frame ${place.frame}, ball ${place.ball}.`);
  }

  function undo() {
    if (save.actions.length === 0 || !game.undo()) return;
    announce(`Undone. ${sayNext(replay(save, save.actions.length - 1))}`);
  }

  const cancel = () => setPicked(undefined);
  useTyping((key) => {
    if (fix && key === 'escape') cancel();
    else if (!fix && key === 'backspace') undo();
    else return false;
    return true;
  });

  const tool = fix ? (
    <Button icon={X} onClick={cancel}>
      Cancel
    </Button>
  ) : (
    <Button icon={Undo2} disabled={save.actions.length === 0} onClick={undo}>
      Undo
    </Button>
  );

  return (
    <Page
      title={state.rules.name}
      back={href('bowling')}
      className="bowl-play"
      actions={<PlayMenu game={game} state={state} forward={bothCounts} />}
    >
      <div className="bowl-board">
        <Sheet
          rules={state.rules}
          board={board}
          place={place}
          bothCounts={bothCounts}
          onPick={pick}
        />
        <Teams teams={board.teams} />
        <div className="bowl-under">
          <Switch label="Count both ways" checked={bothCounts} onChange={setBothCounts} />
          <p className="hint">
            {bothCounts
              ? 'Above: bonuses go back to their frames. Below: a ball counts up to three times as it is thrown.'
              : 'Tap a box to correct it.'}
          </p>
        </div>
      </div>

      <section
        ref={pad}
        tabIndex={-1}
        className="bowl-pad"
        aria-label="Ball entry"
        data-quick={place && true}
        data-meaning={fix && 'correction'}
      >
        {place ? (
          <>
            <div className="bowl-prompt">
              <p>
                <strong>{state.seats[place.player]!.name}</strong>
                <span className="muted">
                  {fix ? 'Correct frame' : 'Frame'} {place.frame}
                  {!fix && ` · Ball ${place.ball}`}
                </span>
              </p>
              {fix && (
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
            <Pad state={state} place={place} tool={tool} onBall={enter} />
          </>
        ) : (
          <Finish state={state} board={board} undo={tool} />
        )}
      </section>

      {fix?.risky && (
        <Dialog title="Drop what came after?" onClose={() => pick(fix.place)}>
          <p>{whyIllegal(state, fix.risky)?.message} Other frames stay as they are.</p>
          <div className="row">
            <Button onClick={cancel}>Leave it</Button>
            <Button variant="primary" onClick={() => act({ ...fix.risky!, drop: true }, fix.place)}>
              Correct and drop
            </Button>
          </div>
        </Dialog>
      )}
      <PrintedSheet state={state} forward={bothCounts} />
    </Page>
  );
}
