import { describeResult } from '@games/bowling';
import { Crown } from 'lucide-react';
import { useEffect } from 'react';
import { announce } from '../../shell/index.js';
import { ownResult } from './Teams.js';
import type { SheetTable } from './useEntry.js';

/** Who won, then which team won and who left. In a league's game, the teams come first. */
export function Verdict({ table: { view, match } }: { table: SheetTable }) {
  const { verdict } = match ?? {};
  useEffect(() => {
    if (verdict) announce(verdict);
  }, [verdict]);
  const [headline, ...rest] = [verdict ?? [], describeResult(ownResult(view, match))].flat();
  return (
    <div className="bowl-verdict">
      <Crown />
      <div>
        <h2>{headline!.slice(0, -1)}</h2>
        {rest.length > 0 && <p>{rest.join(' ')}</p>}
      </div>
    </div>
  );
}
