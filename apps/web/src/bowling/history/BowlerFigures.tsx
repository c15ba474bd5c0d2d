import { pinDeck, type Variant } from '@games/bowling';
import type { BowlerStanding, Leave, Rate, Series } from '@games/bowling/league';
import type { ReactNode } from 'react';
import { counted } from '../../shell/index.js';
import { ScoreChart } from './ScoreChart.js';

const gamesCharted = 30;
const leavesShown = 6;

interface Props {
  bowler: BowlerStanding;
  nights: readonly Series[];
  variant: Variant;
  /** What stands beside the name. */
  children: ReactNode;
}

export function BowlerFigures({ bowler, nights, variant, children }: Props) {
  const { statistics } = bowler;
  const scores = nights.flatMap(({ games }) => games).slice(-gamesCharted);
  const figures = Object.entries({
    Average: bowler.average,
    'High game': bowler.highGame,
    'High series': bowler.highSeries,
    Handicap: bowler.handicap,
    'First ball': statistics.firstBallAverage?.toFixed(2) ?? '–',
    'Clean games': statistics.games > 0 ? statistics.cleanGames : '–',
  });
  const rates = Object.entries({
    Strikes: statistics.strikes,
    Spares: statistics.spares,
    'Single pins': statistics.singlePins,
    Splits: statistics.splits,
  }).filter(([, { chances }]) => chances > 0);

  return (
    <section className="card stack bowl-figures" aria-labelledby="bowler">
      <div className="row">
        <h2 id="bowler">{bowler.name}</h2>
        {children}
      </div>
      <dl className="bowl-tiles">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {scores.length > 1 && (
        <>
          <h3>Last {counted(scores.length, 'game')}</h3>
          <ScoreChart scores={scores} average={bowler.average} />
        </>
      )}
      {rates.length > 0 && (
        <dl className="bowl-rates">
          {rates.map(([name, rate]) => (
            <RateBar key={name} name={name} {...rate} />
          ))}
        </dl>
      )}
      {statistics.leaves.length > 0 && (
        <>
          <h3>Common leaves</h3>
          <ul className="bowl-leaves">
            {statistics.leaves.slice(0, leavesShown).map((leave) => (
              <LeaveFigure key={leave.pins.join()} variant={variant} {...leave} />
            ))}
          </ul>
        </>
      )}
      <p className="hint">The handicap is 90% of the gap between the average and 220.</p>
    </section>
  );
}

function RateBar({ name, made, chances }: Rate & { name: string }) {
  const share = `${Math.round((100 * made) / chances)}%`;
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span className="muted">
          {made} of {chances}
        </span>{' '}
        <strong>{share}</strong>
      </dd>
      <dd className="bowl-bar" style={{ backgroundSize: share }} aria-hidden />
    </div>
  );
}

function LeaveFigure({ pins, made, chances, variant }: Leave & { variant: Variant }) {
  return (
    <li>
      <svg viewBox="-32 -50 64 58" aria-hidden>
        {pinDeck(variant).map(({ pin, x, row }) => (
          <circle
            key={pin}
            cx={x * 8}
            cy={row * -14}
            r={pins.includes(pin) ? 6.5 : 2.5}
            fill={pins.includes(pin) ? 'var(--accent)' : 'var(--edge)'}
          />
        ))}
      </svg>
      <strong>{pins.join('-')}</strong>
      <span className="muted">
        made {made} of {chances}
      </span>
    </li>
  );
}
