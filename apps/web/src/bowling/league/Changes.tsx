import { seasonHistory } from '@games/bowling/league';
import { useMemo, useState } from 'react';
import { Button, Switch } from '../../shell/index.js';
import { Lines } from './files/Lines.js';
import type { OpenSeason } from './open-season.js';

const pageSize = 50;

/** Everything that was done to a season, the latest first. Undo takes back the one on top. */
export function Changes({ league: { season } }: { league: OpenSeason }) {
  const [onlyCorrections, setOnlyCorrections] = useState(false);
  const [shown, setShown] = useState(pageSize);
  const all = useMemo(
    () => seasonHistory(season).map((item, i) => ({ ...item, number: i + 1 })),
    [season],
  );
  const items = all.filter(({ isCorrection }) => isCorrection || !onlyCorrections).reverse();

  return (
    <>
      <div className="row league-heading">
        <h2>Changes</h2>
        <Switch label="Only corrections" checked={onlyCorrections} onChange={setOnlyCorrections} />
      </div>
      {items.length === 0 ? (
        <p className="empty">No {onlyCorrections ? 'corrections' : 'changes'} yet.</p>
      ) : (
        <ol className="card league-changes">
          {items.slice(0, shown).map(({ number, summary, details, isCorrection }) => (
            <li key={number}>
              <span className="muted">{number}</span>
              <div>
                {isCorrection && <span className="eyebrow">Correction</span>}
                <p>{summary}</p>
                <Details lines={details[0] === summary ? details.slice(1) : details} />
              </div>
            </li>
          ))}
        </ol>
      )}
      {items.length > shown && (
        <Button onClick={() => setShown(shown + 4 * pageSize)}>
          Show more ({items.length - shown})
        </Button>
      )}
    </>
  );
}

/** A few lines are shown whole, and an import's many in a box. */
function Details({ lines }: { lines: readonly string[] }) {
  if (lines.length > 5) return <Lines title="In detail" lines={lines} />;
  return lines.map((line, index) => <p key={index}>{line}</p>);
}
