import {
  canMove,
  describeAction,
  describeState,
  isOver,
  whoseTurn,
  type Action,
} from '@games/fish';
import { createSave, history, seating, undo, type SavedGame } from '@games/fish/save';
import { ChartNoAxesColumn, FastForward, Flag, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import {
  announce,
  Button,
  href,
  Notice,
  Page,
  startGame,
  useSetting,
  type OpenGame,
} from '../../shell/index.js';
import { Artwork } from '../board/Artwork.js';
import { Ice } from '../board/Ice.js';
import { Menu } from './Menu.js';
import { MoveList } from './MoveList.js';
import { ForecastBar, Scores } from './Scores.js';
import { Status } from './Status.js';
import { useBot, useOutlook } from './useBot.js';
import { useTurn } from './useTurn.js';

const flag = v.boolean();

export function Play({ game }: { game: OpenGame<SavedGame> }) {
  const { save } = game;
  const seats = useMemo(() => seating(save), [save]);
  const states = useMemo(() => history(save), [save]);
  const [showsTerritory, setShowsTerritory] = useSetting('fish/territory', flag, false);
  const [showsForecast, setShowsForecast] = useSetting('fish/forecast', flag, true);

  // Looking back ends when the game changes, here or in another tab.
  const [look, setLook] = useState<{ save: SavedGame; step: number }>();
  const step = look?.save === save ? look.step : save.actions.length;
  const isLive = step === save.actions.length;
  const state = states[step]!;
  const last = save.actions[step - 1];
  const news = last ? describeAction(states[step - 1]!, last, seats) : 'The game starts';
  const spoken = `${news}. ${describeState(state, seats)}.`;
  useEffect(() => announce(spoken), [spoken]);

  const player = isLive ? whoseTurn(state) : undefined;
  // A pasted position can open with a stuck player, whom any bot will skip.
  const isStuck = player && state.phase === 'moving' && !canMove(state, player);
  const level = isStuck ? 'beginner' : player && seats.bots[player];
  const isPersonsTurn = player !== undefined && !level;
  const act = (action: Action) => void game.act(action);
  const bot = useBot(state, level, act);
  const turn = useTurn(state, isPersonsTurn, act);
  const { outlook, isFresh } = useOutlook(state);
  const finish = isLive && isFresh ? outlook!.finish : [];
  const earlier = undo(save);
  const error = bot.error ?? turn.hint.error;

  /** Starts another game with this one's first actions, and leaves this one as it is. */
  function branch(count: number) {
    const { rules, setup, actions } = save;
    startGame(game.format, createSave({ rules, setup, actions: actions.slice(0, count) }));
  }

  function offer() {
    if (!isLive) return <Button onClick={() => branch(step)}>Play from here</Button>;
    if (isOver(state)) {
      return (
        <Button variant="primary" icon={RotateCcw} onClick={() => branch(0)}>
          Rematch
        </Button>
      );
    }
    return (
      finish.length > 0 && (
        <Button variant="primary" icon={FastForward} onClick={() => game.act(...finish)}>
          Finish
        </Button>
      )
    );
  }

  return (
    <Page
      title="Fish"
      back={href('fish')}
      className="fish-play"
      actions={<Menu game={game} state={state} names={seats.names} />}
    >
      <Artwork />
      <div className="fish-standings">
        <Scores state={state} seats={seats} />
        {showsForecast && <ForecastBar state={state} seats={seats} forecast={outlook?.forecast} />}
        {error && <Notice tone="error">{error}</Notice>}
      </div>
      <Ice
        dealt={save.setup.board}
        state={state}
        targets={turn.targets}
        movers={turn.movers}
        picked={turn.picked}
        last={last}
        hint={turn.hint.value}
        territory={showsTerritory ? outlook?.territory : undefined}
        onTap={turn.tap}
      />
      <Status
        state={state}
        seats={seats}
        turn={turn}
        isThinking={bot.running}
        review={isLive ? undefined : `${news}.`}
        isDecided={finish.length > 0}
      >
        {offer()}
      </Status>
      <MoveList actions={save.actions} step={step} onStep={(to) => setLook({ save, step: to })} />
      <div className="fish-tools">
        <Button
          icon={Undo2}
          disabled={!earlier}
          onClick={() => game.undo(save.actions.length - earlier!.actions.length)}
        >
          Undo
        </Button>
        <Button icon={Lightbulb} disabled={!isPersonsTurn} onClick={turn.askForHint}>
          Hint
        </Button>
        <Button
          icon={Flag}
          aria-pressed={showsTerritory}
          onClick={() => setShowsTerritory(!showsTerritory)}
        >
          Territory
        </Button>
        <Button
          icon={ChartNoAxesColumn}
          aria-pressed={showsForecast}
          onClick={() => setShowsForecast(!showsForecast)}
        >
          Forecast
        </Button>
      </div>
    </Page>
  );
}
