import { chart, opponent } from '@games/battleship';
import { parseShared, type SharedView } from '@games/battleship/save';
import { Eye } from 'lucide-react';
import { href, LinkButton, Page } from '../shell/index.js';
import { Banner } from './Banner.js';
import { Waters } from './Waters.js';
import { rulesName } from './words.js';

export function parseView(text: string): SharedView {
  const shared = parseShared(text);
  if (shared.format === 'games/battleship-view') return shared;
  throw new Error('It should hold a view of a game, but holds a whole one.');
}

/** Someone else's unfinished game, as it stood when they shared it. */
export function Watch({ view: { rules, seats, shots, phase, turn } }: { view: SharedView }) {
  return (
    <Page title={rulesName(rules)} back={href('battleship')} className="bs-page">
      <div className="bs-battle watched">
        <Banner icon={Eye} title={`${seats[0].name} and ${seats[1].name}`}>
          {phase === 'placing' ? 'Ships are being placed' : `Next to fire: ${seats[turn].name}`}. A
          view for watching, with both fleets hidden.
        </Banner>
        {([0, 1] as const).map((player) => (
          <Waters
            key={player}
            className={player === 0 ? 'target' : 'own'}
            label={`${seats[opponent(player)].name}’s waters`}
            chart={chart({ rules, shots: shots[player] })}
            latest={shots[player].slice(-1).map(({ at }) => at)}
          />
        ))}
        <div className="bs-controls">
          <LinkButton variant="primary" href={href('battleship')}>
            Play a game
          </LinkButton>
        </div>
      </div>
    </Page>
  );
}
