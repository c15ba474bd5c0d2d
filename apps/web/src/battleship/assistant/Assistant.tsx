import { chart, describeRules, formatShots, type Answer, type Cell } from '@games/battleship';
import type { Notes } from '@games/battleship/save';
import { Move, Trash2, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import {
  announce,
  Button,
  counted,
  GameMenu,
  href,
  Page,
  Select,
  Switch,
  UndoRedo,
  useFlag,
  type OpenGame,
} from '../../shell/index.js';
import { Banner } from '../board/Banner.js';
import { cellOf, Frame, Sea } from '../board/Sea.js';
import { FleetStatus } from '../board/Waters.js';
import { Answers } from './Answers.js';
import { add, correct, remove, resizeSalvo, salvoSize } from './entries.js';
import { guidanceOf } from './guidance.js';
import { ShotList } from './ShotList.js';
import { useAdvice } from './useAdvice.js';

/** The cell that the person has tapped. It lapses when the shots change, also by Undo. */
interface Choice {
  readonly shots: Notes['actions'];
  readonly at: Cell;
  readonly isMoving: boolean;
}

/** Advice for a game played elsewhere: tap a cell, then what the defender said. */
export function Assistant({ game }: { game: OpenGame<Notes> }) {
  const notes = game.save;
  const { rules, actions: shots } = notes;
  const [isPerson, setIsPerson] = useFlag('battleship/against-a-person', true);
  const advice = useAdvice(notes, isPerson);
  const [latest, setChoice] = useState<Choice>();
  const choice = latest?.shots === shots ? latest : undefined;
  const isMoving = choice?.isMoving ?? false;
  const drawn = chart({ rules, shots }, { odds: advice.odds?.cells });
  const suspects = advice.contradiction?.conflicts.map(({ shot }) => shot) ?? [];

  const at = choice?.at ?? advice.aim[0];
  const found = shots.findIndex((shot) => shot.at === at);
  const entry = shots[found];
  const index = entry ? found : shots.length;
  const before = useMemo(() => ({ rules, shots: shots.slice(0, index) }), [rules, shots, index]);

  function change(fields: Partial<Notes>, words: string) {
    if (game.change(fields)) announce(words);
  }

  function answer(said: Answer) {
    const shot = { at: at!, ...said };
    change(
      entry ? correct(notes, index, shot) : add(notes, shot, advice.aim),
      `${formatShots([shot])}.`,
    );
  }

  // A second tap on the chosen cell leaves it chosen, or the answer would go to the advised one.
  function tap(cell: Cell) {
    if (entry && isMoving && !shots.some((shot) => shot.at === cell)) {
      change(correct(notes, index, { ...entry, at: cell }), `${entry.at} moved to ${cell}.`);
    } else setChoice({ shots, at: cell, isMoving: false });
  }

  const list = { shots, chosen: at, onChoose: tap };
  const actions = (
    <>
      <UndoRedo history={game.history} />
      <GameMenu rules={<p>{describeRules(rules)}</p>} />
    </>
  );
  return (
    <Page title="Assistant" back={href('battleship')} className="bs-page" actions={actions}>
      <div className="bs-desk">
        <Banner {...guidanceOf({ shots, advice, at, isMoving, isDefeated: drawn.defeated })} />
        <Sea
          chart={drawn}
          label="The other player’s waters"
          aim={advice.aim.filter((cell) => cell !== at)}
          button={(cell) => ({ 'aria-pressed': cell.at === at })}
          grid={{
            onClick(event) {
              const cell = cellOf(drawn, event);
              if (cell) tap(cell.at);
            },
          }}
        >
          {suspects.map((shot) => (
            <Frame key={shot} cell={shots[shot]!.at} size={rules} className="bs-suspect" />
          ))}
          {at && <Frame cell={at} size={rules} className="bs-chosen" />}
        </Sea>
        <div className="bs-controls">
          {suspects.length > 0 && !at ? (
            <ShotList
              label="Entries in conflict"
              className="suspects"
              listed={suspects}
              {...list}
            />
          ) : (
            <Answers view={before} at={at} current={entry} onAnswer={answer} />
          )}
          {entry && (
            <div className="bs-buttons">
              <Button
                icon={Move}
                aria-pressed={isMoving}
                onClick={() => setChoice({ shots, at: entry.at, isMoving: true })}
              >
                Move
              </Button>
              <Button
                icon={Trash2}
                onClick={() => change(remove(notes, index), `${entry.at} removed.`)}
              >
                Remove
              </Button>
              <Button icon={X} onClick={() => setChoice(undefined)}>
                Cancel
              </Button>
            </div>
          )}
          {!entry && rules.turn === 'salvo' && (
            <Select
              label="Shots in your salvo"
              hideLabel
              value={salvoSize(notes)}
              options={rules.fleet.map((_, i) => ({
                value: i + 1,
                label: `${counted(i + 1, 'shot')} in your salvo`,
              }))}
              onChange={(size) => game.change(resizeSalvo(notes, size))}
            />
          )}
        </div>
        <div className="bs-notes">
          {advice.reason && at === advice.aim[0] && <p className="hint">{advice.reason}</p>}
          <FleetStatus chart={drawn} label="Ships to find" />
          {shots.length === 0 ? (
            <p className="muted">
              Fire in your own game, then tap the answer. For another cell, tap that first.
            </p>
          ) : (
            <ShotList label="Shots, the latest first" listed={[...shots.keys()]} {...list} />
          )}
          <div>
            <Switch label="Against a person" checked={isPerson} onChange={setIsPerson} />
            <p className="hint">
              {isPerson
                ? advice.basis && `The odds go by ${advice.basis}.`
                : 'Every layout counts as equally likely.'}
            </p>
          </div>
        </div>
      </div>
    </Page>
  );
}
