import { chart, playerView, type Player, type State } from '@games/battleship';
import type { SavedGame } from '@games/battleship/save';
import { EyeOff } from 'lucide-react';
import { Button } from '../shell/index.js';
import { Banner } from './Banner.js';
import { latestCells, LatestShots } from './LatestShots.js';
import { Waters } from './Waters.js';

interface Props {
  save: SavedGame;
  state: State;
  /** Who is next. */
  player: Player;
  onTaken: () => void;
}

/** Between two people's turns: where the last shot fell, and nobody's ships. */
export function HandOver({ save, state, player, onTaken }: Props) {
  const { name } = save.setup.seats[player];
  const last = save.actions.at(-1);
  const shooter = last?.type === 'fire' ? last.player : undefined;
  const defender = save.setup.seats[shooter === 0 ? 1 : 0];
  return (
    <div className="bs-hand-over">
      <Banner icon={EyeOff} title={`Pass to ${name}`}>
        <LatestShots save={save} state={state} fallback="Everyone else, look away." />
      </Banner>
      {shooter === undefined ? (
        <div className="bs-curtain">
          <EyeOff />
          <p>
            {state.phase === 'placing'
              ? `${name} hides a fleet next.`
              : `Both fleets are at sea. ${name} fires first.`}
          </p>
        </div>
      ) : (
        <Waters
          label={`${defender.name}’s waters`}
          chart={chart(playerView(state, shooter))}
          latest={latestCells(save, shooter)}
        />
      )}
      <Button
        variant="primary"
        className="large"
        // The second half of a double tap on the last screen's button must not open this one.
        onClick={({ detail }) => detail < 2 && onTaken()}
      >
        I’m {name}: show my fleet
      </Button>
    </div>
  );
}
