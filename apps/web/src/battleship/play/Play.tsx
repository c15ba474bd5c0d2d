import { describeAction, describeRules, isOver } from '@games/battleship';
import { useEffect, useRef, type ReactNode } from 'react';
import { announce, GameMenu, href, Notice, Page, UndoRedo } from '../../shell/index.js';
import { rulesTitle } from '../words.js';
import { Firing, type Computer } from './Firing.js';
import { latestCells, LatestFire } from './LatestFire.js';
import { Outcome } from './Outcome.js';
import { Placing } from './Placing.js';
import { nameOf, type BattleTable, type Cast, type SeatView } from './table.js';
import { Watching } from './Watching.js';

interface Props {
  table: BattleTable;
  /** Whether two people take turns at this screen. */
  isShared?: boolean;
  /** Shown in place of the boards, while the device changes hands. */
  cover?: ReactNode;
  /** The opponent, if it is the computer on this device. */
  computer?: Computer | undefined;
  error?: string | undefined;
}

/** Tells screen readers of each shot, undo and forfeit, whoever made it and wherever. */
function useCommentary(view: SeatView, cast: Cast): void {
  const shots = ('own' in view ? [view.shots, view.own.shots] : view.shots).flat();
  const count = shots.length + (view.forfeit ? 1 : 0);
  const heard = useRef(count);
  useEffect(() => {
    const actor = (view.forfeit ?? view.events.at(-1))?.player;
    if (count < heard.current) announce('Shot taken back.');
    if (count > heard.current && actor !== undefined)
      announce(describeAction(view, nameOf(cast, actor)));
    heard.current = count;
  });
}

/** A game of Battleship for one player or a spectator, wherever it is kept. */
export function Play({ table, isShared = false, cover, computer, error }: Props) {
  const { view, names, dispatch, history, rematch } = table;
  const cast = { names, you: 'own' in view && !isShared ? view.player : undefined };
  useCommentary(view, cast);

  function screen() {
    if (isOver(view)) return <Outcome view={view} cast={cast} onRematch={rematch} />;
    if (!('own' in view)) {
      const news = <LatestFire view={view} cast={cast} fallback="Both fleets are hidden." />;
      const latest = [latestCells(view, 0), latestCells(view, 1)] as const;
      return <Watching view={view} cast={cast} news={news} latest={latest} />;
    }
    const seat = { view, cast, dispatch };
    return view.ready[view.player] ? (
      <Firing key={view.player} {...seat} computer={computer} />
    ) : (
      <Placing key={view.player} {...seat} />
    );
  }

  const rules = [describeRules(view.rules), computer?.memory].filter(Boolean).join(' ');
  const actions = (
    <>
      {history && <UndoRedo history={history} />}
      <GameMenu rules={<p>{rules}</p>} />
    </>
  );
  return (
    <Page
      title={rulesTitle(view.rules)}
      back={href('battleship')}
      className="bs-page"
      actions={actions}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {cover ?? screen()}
    </Page>
  );
}
