import {
  describePlayer,
  standings,
  whoseTurn,
  winners,
  type Color,
  type Names,
  type State,
} from '@games/fish';
import type { Seating } from '@games/fish/save';
import { Crown } from 'lucide-react';
import { counted } from '../../shell/index.js';
import { Avatar, Emblem } from '../board/Artwork.js';
import type { Outlook } from './useOutlook.js';

export function Scores({ state, seats }: { state: State; seats: Seating }) {
  const [table, acting, won] = [standings(state), whoseTurn(state), winners(state)];

  function detail(color: Color): string {
    const player = state.players.find((candidate) => candidate.color === color);
    const status = describePlayer(state, color);
    if (!player || status === 'cannot move') return status!;
    const left = state.penguinsEach - player.penguins.length;
    if (state.phase === 'placing' && left > 0) return `${left} to place`;
    const { tiles } = table.find((standing) => standing.color === color)!;
    return counted(tiles, 'tile');
  }

  return (
    <ul className="fish-scores" aria-label="Scores" data-seats={seats.colors.length}>
      {seats.colors.map((color) => (
        <li key={color} aria-current={color === acting} data-winner={won.includes(color)}>
          <Avatar color={color} />
          <span className="fish-who">
            <b>
              {seats.names[color]}
              <span className="sr-only"> ({color})</span>
            </b>
            <small>{detail(color)}</small>
          </span>
          {won.includes(color) && <Crown role="img" aria-label="Winner" aria-hidden={false} />}
          <span className="fish-score">
            {table.find((standing) => standing.color === color)?.score ?? 0}
            <span className="sr-only"> fish</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

interface BarProps {
  state: State;
  names: Names;
  forecast: Outlook['forecast'] | undefined;
}

/** The evaluation bar: each player's share is the fish that they are likely to end with. */
export function ForecastBar({ state, names, forecast }: BarProps) {
  const shares = state.players.map(({ color }) => {
    const fish = forecast?.[color];
    return { color, fish: fish === undefined ? undefined : Math.round(fish) };
  });
  const words = shares.map(({ color, fish }) => `${names[color]!} ${fish ?? 'unknown'}`);
  return (
    <div
      className="fish-forecast"
      role="img"
      aria-label={`Forecast of final fish: ${words.join(', ')}`}
    >
      <span className="eyebrow">Forecast</span>
      <div>
        {shares.map(({ color, fish }) => (
          <span key={color} data-color={color} style={{ flexGrow: Math.max(fish ?? 1, 1) }}>
            <Emblem color={color} />
            {fish}
          </span>
        ))}
      </div>
    </div>
  );
}
