import type { NightSeries } from '@games/bowling/league';
import { useState } from 'react';
import { Button } from '../../shell/index.js';
import { nightName } from '../league/files/preview.js';
import { formatNight } from '../night.js';

const pageSize = 8;
/** The latest night is open from the start, unless it has more series than this. */
const mostUnasked = 12;

/** The nights, the latest first, each opening to show its series. */
export function Nights({ nights }: { nights: readonly NightSeries[] }) {
  const [shown, setShown] = useState(pageSize);
  const latest = nights.filter(({ series }) => series.length > 0).reverse();
  return (
    <section className="stack bowl-nights" aria-labelledby="nights">
      <h2 id="nights">Nights</h2>
      <div className="card">
        {latest.slice(0, shown).map((night, index) => (
          <Night
            key={night.night}
            {...night}
            isOpen={index === 0 && night.series.length <= mostUnasked}
          />
        ))}
      </div>
      {latest.length > shown && (
        <Button onClick={() => setShown(shown + 5 * pageSize)}>
          Show more nights ({latest.length - shown})
        </Button>
      )}
    </section>
  );
}

function Night({ night, series, isOpen }: NightSeries & { isOpen: boolean }) {
  const [open, setOpen] = useState(isOpen);
  const name = nightName(formatNight(night)) || 'Undated';
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name} <span className="muted">· {series.length} series</span>
      </summary>
      {open && (
        <table className="bowl-table" aria-label={`Series of ${name}`}>
          <thead>
            <tr>
              <th>Bowler</th>
              <th>Games</th>
              <th>Series</th>
              <th>
                <abbr title="Handicap">Hcp</abbr>
              </th>
              <th>Total</th>
            </tr>
          </thead>
          <tbody>
            {series.map(({ bowler, games, scratch, handicap, total }, index) => (
              <tr key={index}>
                <th scope="row">{bowler}</th>
                <td className="bowl-games">{games.join(' ')}</td>
                <td>
                  <strong>{scratch}</strong>
                </td>
                <td>{handicap}</td>
                <td>{total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
