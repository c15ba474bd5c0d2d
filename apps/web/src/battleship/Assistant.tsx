import {
  chart,
  formatChance,
  formatShots,
  type Answer,
  type Cell,
  type Shot,
} from '@games/battleship';
import type { Odds } from '@games/battleship/ai';
import type { Notes } from '@games/battleship/save';
import { Crosshair, Crown, Move, Pencil, Radar, Trash2, TriangleAlert, Undo2 } from 'lucide-react';
import { useMemo, useState, type ComponentProps } from 'react';
import {
  announce,
  Button,
  GameMenu,
  href,
  IconButton,
  Page,
  Select,
  type OpenGame,
} from '../shell/index.js';
import { Answers } from './Answers.js';
import { Banner } from './Banner.js';
import { At, Sea } from './Sea.js';
import { useAdvice } from './useAdvice.js';
import { FleetStatus } from './Waters.js';
import { counted } from './words.js';

function basis({ exact, layouts, error }: Odds): string {
  if (!exact) return `sampled to ±${(100 * error).toFixed(1)} points`;
  const count = layouts.toLocaleString('en', { notation: 'compact', compactDisplay: 'long' });
  return `over ${count} ${layouts === 1 ? 'layout' : 'layouts'}`;
}

/** Advice for a game played elsewhere: tap a cell, then what the defender said. */
export function Assistant({ game }: { game: OpenGame<Notes> }) {
  const { rules, actions: shots } = game.save;
  const view = useMemo(() => ({ rules, shots }), [rules, shots]);
  const [salvo, setSalvo] = useState(rules.turn === 'salvo' ? rules.fleet.length : 1);
  const { odds, aim, fault, error, running } = useAdvice(view, salvo);
  const [tapped, setTapped] = useState<Cell>();
  const [moving, setMoving] = useState(false);
  const drawn = chart(view, { odds: odds?.cells });

  const at = tapped ?? fault?.cell ?? aim[0];
  const found = shots.findIndex((shot) => shot.at === at);
  const entry = shots[found];
  const index = entry ? found : shots.length;
  const before = useMemo(() => ({ rules, shots: shots.slice(0, index) }), [rules, shots, index]);

  function rewrite(actions: readonly Shot[], words: string) {
    if (game.change({ actions })) announce(words);
    setTapped(undefined);
    setMoving(false);
  }

  function enter(shot: Shot) {
    rewrite(shots.toSpliced(index, 1, shot), `${formatShots([shot])}.`);
  }

  function tap(cell: Cell) {
    if (moving && entry && !shots.some((shot) => shot.at === cell)) enter({ ...entry, at: cell });
    else setTapped(cell === tapped ? undefined : cell);
    setMoving(false);
  }

  function banner(): ComponentProps<typeof Banner> {
    if (error) return { icon: TriangleAlert, tone: 'fault', title: 'No advice', children: error };
    if (entry && moving)
      return {
        icon: Move,
        title: `Move shot ${index + 1}`,
        children: 'Tap the cell where it really fell.',
      };
    if (fault && at === fault.cell) {
      const children = 'No fleet fits it and the shots before. Correct it, or an earlier one.';
      return {
        icon: TriangleAlert,
        tone: 'fault',
        title: `Shot ${index + 1} at ${fault.cell ?? ''} cannot be true`,
        children,
      };
    }
    if (entry)
      return {
        icon: Pencil,
        title: `Correct shot ${index + 1}`,
        children: `You noted ${formatShots([entry])}.`,
      };
    if (drawn.defeated)
      return {
        icon: Crown,
        tone: 'won',
        title: 'The fleet is sunk',
        children: `It took ${counted(shots.length, 'shot')}.`,
      };
    if (!at || !odds)
      return {
        icon: Radar,
        tone: 'waiting',
        title: 'Counting…',
        children: 'Every layout that fits the shots.',
      };
    return {
      icon: Crosshair,
      title: aim.includes(at) ? `Shoot at ${aim.join(' ')}` : `You shot at ${at}`,
      children: running
        ? 'Counting the layouts that fit…'
        : `${aim.length > 1 ? `${at}: ` : ''}${formatChance(odds.cells[at]!)}% for a hit, ${basis(odds)}.`,
    };
  }

  const actions = (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={shots.length === 0}
        onClick={() => rewrite(shots.slice(0, -1), 'Shot taken back.')}
      />
      <GameMenu game={game} />
    </>
  );
  return (
    <Page title="Assistant" back={href('battleship')} className="bs-page" actions={actions}>
      <div className="bs-desk">
        <Banner {...banner()} />
        <Sea
          chart={drawn}
          label="The other player’s waters"
          aim={aim.filter((cell) => cell !== at)}
          button={(cell) => ({ 'aria-pressed': cell.at === at, onClick: () => tap(cell.at) })}
        >
          {at && (
            <At cell={at} size={rules}>
              <rect
                className="bs-chosen"
                x="-0.47"
                y="-0.47"
                width="0.94"
                height="0.94"
                rx="0.12"
              />
            </At>
          )}
        </Sea>
        <div className="bs-controls">
          <Answers
            view={before}
            at={at}
            current={entry}
            onAnswer={(answer: Answer) => enter({ at: at!, ...answer })}
          />
          {entry ? (
            <div className="bs-pair">
              <Button icon={Move} aria-pressed={moving} onClick={() => setMoving(!moving)}>
                Move
              </Button>
              <Button
                icon={Trash2}
                onClick={() => rewrite(shots.toSpliced(index, 1), `${entry.at} removed.`)}
              >
                Remove
              </Button>
            </div>
          ) : (
            rules.turn === 'salvo' && (
              <Select
                label="Shots in your salvo"
                hideLabel
                value={salvo}
                options={rules.fleet.map((_, i) => ({
                  value: i + 1,
                  label: `${counted(i + 1, 'shot')} in your salvo`,
                }))}
                onChange={setSalvo}
              />
            )
          )}
        </div>
        <div className="bs-notes">
          <FleetStatus chart={drawn} label="Ships to find" />
          {shots.length === 0 && (
            <p className="muted">
              Fire in your own game, then tap the answer. For another cell, tap that first.
            </p>
          )}
          <ol reversed aria-label="Shots, the latest first" hidden={shots.length === 0}>
            {shots
              .map((shot, number) => (
                <li key={shot.at}>
                  <Button aria-pressed={shot === entry} onClick={() => tap(shot.at)}>
                    <small>{number + 1}</small> {formatShots([shot])}
                  </Button>
                </li>
              ))
              .reverse()}
          </ol>
        </div>
      </div>
    </Page>
  );
}
