import { presets, type Variant } from '@games/bowling';
import { createLeague, type Standing } from '@games/bowling/league';
import { useMemo, useRef, useState } from 'react';
import { announce, Button, Choice } from '../../shell/index.js';
import { variants } from '../format.js';
import { BowlerFigures } from './BowlerFigures.js';
import type { PastGame } from './games.js';

const pageSize = 25;

/** The league table of one kind of bowling, beside the figures of the bowler picked in it. */
export function Standings({ games }: { games: readonly PastGame[] }) {
  const [wanted, setWanted] = useState<Variant>();
  const [picked, setPicked] = useState<string>();
  const figures = useRef<HTMLDivElement>(null);

  const bowled = variants.filter((variant) => games.some((game) => game.variant === variant));
  const variant = wanted && bowled.includes(wanted) ? wanted : games.at(-1)!.variant;
  const { league, table } = useMemo(() => {
    const league = createLeague();
    for (const game of games) if (game.variant === variant) league.add(game);
    return { league, table: league.table() };
  }, [games, variant]);
  const bowler = table.bowlers.find(({ name }) => name === picked) ?? table.bowlers[0]!;

  function pick(name: string) {
    setPicked(name);
    announce(`Showing the figures of ${name}.`);
    const { top } = figures.current!.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) figures.current!.scrollIntoView();
  }

  return (
    <div className="bowl-standings">
      <div className="stack">
        {bowled.length > 1 && (
          <Choice
            label="Kind of bowling"
            hideLabel
            options={bowled.map((value) => ({ value, label: presets[value].name }))}
            value={variant}
            onChange={setWanted}
          />
        )}
        <Table title="Bowler" lines={table.bowlers} picked={bowler} onPick={pick} />
        {table.teams.length > 0 && <Table title="Team" lines={table.teams} />}
      </div>
      <div ref={figures}>
        <BowlerFigures bowler={bowler} nights={league.series(bowler.name)} variant={variant} />
      </div>
    </div>
  );
}

interface TableProps {
  title: string;
  lines: readonly Standing[];
  picked?: Standing;
  onPick?: (name: string) => void;
}

function Table({ title, lines, picked, onPick }: TableProps) {
  const [shown, setShown] = useState(pageSize);
  return (
    <div className="card stack bowl-league">
      <table className="bowl-table" aria-label={`${title}s by average`}>
        <thead>
          <tr>
            <th>{title}</th>
            <th>Games</th>
            <th>High</th>
            <th>Average</th>
          </tr>
        </thead>
        <tbody>
          {lines.slice(0, shown).map((line) => (
            <tr key={line.name}>
              <th scope="row">
                <span className="bowl-rank">{line.rank}</span>{' '}
                {onPick ? (
                  <button
                    type="button"
                    aria-pressed={line === picked}
                    onClick={() => onPick(line.name)}
                  >
                    {line.name}
                  </button>
                ) : (
                  line.name
                )}
              </th>
              <td>{line.games}</td>
              <td>{line.highGame}</td>
              <td>
                <strong>{line.average}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length > shown && (
        <Button onClick={() => setShown(shown + 4 * pageSize)}>
          Show more ({lines.length - shown})
        </Button>
      )}
    </div>
  );
}
