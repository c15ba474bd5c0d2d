import { chart, opponent, playerView, winners, type State } from '@games/battleship';
import type { SavedGame } from '@games/battleship/save';
import { Crown, Flag } from 'lucide-react';
import { Button } from '../shell/index.js';
import { Banner } from './Banner.js';
import { latestCells } from './LatestShots.js';
import { startBattle } from './NewGame.js';
import { Waters } from './Waters.js';
import { counted, isYou } from './words.js';

/** The end of a game, with both fleets revealed. */
export function Outcome({ save, state }: { save: SavedGame; state: State }) {
  const { seats } = save.setup;
  const winner = winners(state)[0]!;
  const loser = opponent(winner);
  const person = seats[winner].bot ? loser : winner;
  const lost = isYou(seats, loser);
  const winning = playerView(state, winner).shots;
  const hits = winning.filter(({ result }) => result !== 'miss').length;
  const again = () =>
    startBattle(save.rules, [
      { ...seats[0], seed: undefined },
      { ...seats[1], seed: undefined },
    ]);

  return (
    <div className="bs-battle over">
      <Banner
        icon={lost ? Flag : Crown}
        tone={lost ? 'plain' : 'won'}
        title={isYou(seats, winner) ? 'You win' : `${seats[winner].name} wins`}
      >
        {counted(winning.length, 'shot')}, {Math.round((100 * hits) / winning.length)}% of them
        hits.
      </Banner>
      {[opponent(person), person].map((player) => (
        <Waters
          key={player}
          className={player === person ? 'own' : 'target'}
          label={isYou(seats, player) ? 'Your waters' : `${seats[player].name}’s waters`}
          chart={chart(state.boards[player])}
          latest={player === loser ? latestCells(save, winner) : []}
        />
      ))}
      <div className="bs-controls">
        <Button variant="primary" className="large" onClick={again}>
          Play again
        </Button>
      </div>
    </div>
  );
}
