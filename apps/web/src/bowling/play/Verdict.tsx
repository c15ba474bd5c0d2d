import { describeResult, type State } from '@games/bowling';
import { Crown } from 'lucide-react';

/** Who won, then which team won and who left. */
export function Verdict({ state }: { state: State }) {
  const [headline, ...rest] = describeResult(state);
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
