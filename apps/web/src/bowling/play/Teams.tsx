import type { TeamResult } from '@games/bowling';
import { Crown } from 'lucide-react';

/** Each team's total, handicaps included. */
export function Teams({ teams }: { teams: readonly TeamResult[] }) {
  if (teams.length === 0) return null;
  return (
    <dl className="bowl-teams">
      {teams.map(({ name, total, winner }) => (
        <div key={name}>
          <dt>
            {winner && <Crown className="bowl-crown" role="img" aria-label="Winner:" />}
            {name}
          </dt>
          <dd>{total}</dd>
        </div>
      ))}
    </dl>
  );
}
