import { presets, type Variant } from '@games/bowling';
import {
  createLeague,
  type BowlerStanding,
  type Reconciliation,
  type Standing,
} from '@games/bowling/league';
import { useMemo, useRef, useState } from 'react';
import { announce, Button, Choice, Select } from '../../shell/index.js';
import { variants } from '../format.js';
import { BowlerFigures } from './BowlerFigures.js';
import { Nights } from './Nights.js';
import { RenameButton } from './Renames.js';

const pageSize = 25;

type Game = Reconciliation['games'][number];

const variantOf = ({ variant = 'ten-pin' }: Game) => variant;

/** The league and the season that a game's file names, if any. */
const seasonOf = ({ league, season }: Game) => [league, season].filter(Boolean).join(' · ');

/** The figures of one kind of bowling and one season: those wanted, if there are such games. */
function tableOf(games: readonly Game[], wanted?: Variant, wantedSeason?: string) {
  const counted = games.filter(({ unbowled }) => !unbowled);
  const bowled = variants.filter((variant) => counted.some((game) => variantOf(game) === variant));
  const variant = bowled.find((variant) => variant === wanted) ?? bowled[0]!;
  const seasons = [...new Set(counted.filter((game) => variantOf(game) === variant).map(seasonOf))];
  const season = seasons.find((season) => season === wantedSeason) ?? seasons.at(-1)!;
  const league = createLeague();
  for (const game of games)
    if (variantOf(game) === variant && seasonOf(game) === season) league.add(game);
  return { bowled, variant, seasons, season, league, table: league.table() };
}

interface Props {
  games: readonly Game[];
  /** The kind of bowling to show first. */
  latest: Variant | undefined;
}

/** The table of one kind of bowling and one season, beside the figures of the bowler picked in it. */
export function Standings({ games, latest }: Props) {
  const [wanted, setWanted] = useState(latest);
  const [wantedSeason, setWantedSeason] = useState<string>();
  const [picked, setPicked] = useState<string>();
  const figures = useRef<HTMLDivElement>(null);

  const { bowled, variant, seasons, season, league, table } = useMemo(
    () => tableOf(games, wanted, wantedSeason),
    [games, wanted, wantedSeason],
  );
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
        {seasons.length > 1 && (
          <Select
            label="Season"
            options={seasons.map((value) => ({ value, label: value || 'Games in no season' }))}
            value={season}
            onChange={setWantedSeason}
          />
        )}
        <Table title="Bowler" lines={table.bowlers} picked={bowler} onPick={pick} />
        {table.teams.length > 0 && <Table title="Team" lines={table.teams} />}
      </div>
      <div ref={figures} className="stack">
        <BowlerFigures bowler={bowler} nights={league.series(bowler.name)} variant={variant}>
          <RenameButton
            bowler={bowler.name}
            others={table.bowlers.flatMap(({ name }) => (name === bowler.name ? [] : name))}
            onRenamed={setPicked}
          />
        </BowlerFigures>
        <Nights nights={league.nights()} />
      </div>
    </div>
  );
}

interface TableProps {
  title: string;
  lines: readonly (Standing | BowlerStanding)[];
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
            <th>
              <abbr title="Average">Avg</abbr>
            </th>
            {onPick && (
              <th>
                <abbr title="Handicap">Hcp</abbr>
              </th>
            )}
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
              {'handicap' in line && <td>{line.handicap}</td>}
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
