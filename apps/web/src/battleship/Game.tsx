import { describeAction, whoseTurn, playerView, type Player, type State } from '@games/battleship';
import { replay, undo, type SavedGame } from '@games/battleship/save';
import { Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import {
  announce,
  GameMenu,
  href,
  IconButton,
  Notice,
  Page,
  type OpenGame,
} from '../shell/index.js';
import { Firing } from './Firing.js';
import { HandOver } from './HandOver.js';
import { Outcome } from './Outcome.js';
import { Placing } from './Placing.js';
import { useSolver } from './solver.js';
import { nameOf, rulesName } from './words.js';

/** Tells screen readers of each shot and each undo, whoever made it and in whichever tab. */
function useCommentary({ actions, setup }: SavedGame, state: State): void {
  const heard = useRef(actions.length);
  useEffect(() => {
    const last = actions.at(-1);
    if (actions.length < heard.current && state.phase !== 'placing') announce('Shot taken back.');
    if (actions.length > heard.current && last && last.type !== 'place') {
      announce(describeAction(state, nameOf(setup.seats, last.player)));
    }
    heard.current = actions.length;
  }, [actions, setup, state]);
}

/** A saved game, on whichever screen it has reached. */
export function Game({ game }: { game: OpenGame<SavedGame> }) {
  const { save } = game;
  const { seats } = save.setup;
  const state = useMemo(() => replay(save), [save]);
  const next = whoseTurn(state) ?? state.turn;
  const sharing = seats.every(({ bot }) => !bot);
  // Nobody holds the device after a reload, so that it cannot open on the wrong fleet.
  const [holder, setHolder] = useState<Player>();
  const viewer = sharing ? next : seats[0].bot ? 1 : 0;
  useCommentary(save, state);

  const turn = useMemo(() => {
    const { bot: level, seed } = seats[next];
    if (!level || state.phase === 'over') return undefined;
    return { view: playerView(state, next), options: { level, seed } };
  }, [seats, state, next]);
  const { error } = useSolver('turn', turn, (actions) => game.act(...actions));

  function screen() {
    if (state.phase === 'over') return <Outcome save={save} state={state} />;
    if (sharing && holder !== next) {
      return (
        <HandOver
          key={next}
          save={save}
          state={state}
          player={next}
          onTaken={() => setHolder(next)}
        />
      );
    }
    if (state.phase === 'firing' || state.ready[viewer])
      return <Firing game={game} state={state} player={viewer} />;
    const title = sharing ? `${seats[viewer].name}, place your ships` : 'Place your ships';
    return <Placing key={viewer} game={game} state={state} player={viewer} title={title} />;
  }

  const earlier = undo(save);
  const actions = (
    <>
      {!sharing && state.phase !== 'placing' && (
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={!earlier}
          onClick={() => game.change({ actions: earlier!.actions })}
        />
      )}
      <GameMenu game={game} />
    </>
  );
  return (
    <Page
      title={rulesName(save.rules)}
      back={href('battleship')}
      className="bs-page"
      actions={actions}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {screen()}
    </Page>
  );
}
