import type { LeagueRules, RosterLine, Side, TeamGame } from '@games/bowling/league';
import { useId, type ClipboardEvent } from 'react';
import { memoByValue } from '../../../shell/index.js';
import { moveOnKey } from './keys.js';
import { pasted, readCell, type Row } from './rows.js';

interface Props {
  rules: LeagueRules;
  team: string;
  rows: readonly Row[];
  /** What is wrong with its first cell that is no score. */
  slip: string | undefined;
  /** Its part in each of the week's matches. */
  sides: readonly Side[];
  roster: readonly RosterLine[];
  onType: (team: string, rows: readonly Row[]) => void;
  /** Called when the cursor leaves its scores. */
  onLeave: () => void;
  onPlace: (team: string, index: number) => void;
}

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

/** One team's grid: a row for each bowler, a column for each game. */
export const TeamScores = memoByValue(function TeamScores(props: Props) {
  const { rules, team, rows, slip, sides, roster, onType, onLeave, onPlace } = props;
  const note = useId();
  const numbers = rows[0]!.cells.map((_, game) => game + 1);
  const games = sides.flatMap(({ games }) => games);
  const lines = sides[0]?.lines ?? [];
  const total = (key: 'scratch' | 'total' | 'points') => sum(sides.map((side) => side[key]));
  const hasPoints = sides.some(({ points, lost }) => points + lost > 0);

  const uneven = games
    .map(({ number }) => ({ number, count: lines.filter(({ games }) => games[number - 1]).length }))
    .find(({ count }) => count !== rules.teamSize);

  function paste(event: ClipboardEvent, row: number, game: number) {
    const text = event.clipboardData.getData('text/plain');
    if (!/\s/.test(text.trim())) return;
    event.preventDefault();
    onType(team, pasted(rows, row, game, text));
  }

  function bowlerRow(row: Row, index: number) {
    const name = row.bowler ?? row.placeholder ?? 'Vacant';
    const line = lines.find(
      ({ bowler, position }) =>
        bowler === (row.bowler ?? null) && position === (row.position ?? null),
    );
    const member = roster.find((member) => member.name === row.bowler);
    const { average, handicap } = line ?? { ...member, handicap: row.handicap ?? member?.handicap };
    const facts = [
      member && member.team !== team && 'sub',
      row.bowler && typeof average === 'number' && `avg ${average}`,
      rules.handicap && typeof handicap === 'number' && `hcp ${handicap}`,
    ];
    return (
      <tr key={index}>
        <th scope="row">
          {/* Tab goes from score to score. The left arrow comes here. */}
          <button
            type="button"
            tabIndex={-1}
            aria-haspopup="dialog"
            onClick={() => onPlace(team, index)}
          >
            <span>{name}</span> <small>{facts.filter(Boolean).join(' · ')}</small>
          </button>
        </th>
        {row.cells.map((cell, game) => {
          const isWrong = slip !== undefined && readCell(row, game, rules).error !== undefined;
          const given = line?.games[game];
          return (
            <td key={game} data-pins={given?.unbowled && !/\d/.test(cell) ? given.pins : undefined}>
              <input
                aria-label={`${name}, game ${game + 1}`}
                aria-invalid={isWrong}
                aria-describedby={isWrong ? note : undefined}
                inputMode="numeric"
                enterKeyHint="next"
                autoComplete="off"
                spellCheck={false}
                maxLength={12}
                placeholder={row.bowler ? undefined : 'v'}
                value={cell}
                onFocus={({ target }) => target.select()}
                onPaste={(event) => paste(event, index, game)}
                onChange={({ target }) => {
                  const cells = row.cells.with(game, target.value);
                  onType(team, rows.with(index, { ...row, cells }));
                }}
              />
            </td>
          );
        })}
        <td>{line?.scratch}</td>
      </tr>
    );
  }

  const footer = (title: string, key: keyof TeamGame & keyof Side, isShown = games.length > 0) => (
    <tr className={`league-${key}`}>
      <th scope="row">{title}</th>
      {numbers.map((number) => (
        <td key={number}>{isShown && games.find((game) => game.number === number)?.[key]}</td>
      ))}
      <td>{isShown && total(key)}</td>
    </tr>
  );

  return (
    // Chrome goes through all the fields of a form whenever one of them takes the focus.
    <form className="league-side" onSubmit={(event) => event.preventDefault()}>
      <table
        aria-label={team}
        onKeyDown={moveOnKey}
        onBlur={({ currentTarget, relatedTarget }) => {
          const isNextScore =
            currentTarget.contains(relatedTarget) && relatedTarget?.matches('input');
          if (!isNextScore) onLeave();
        }}
      >
        <thead>
          <tr>
            <th scope="col">
              {team} {sides[0]?.forfeit && <small>forfeits</small>}
            </th>
            {numbers.map((number) => (
              <th key={number} scope="col">
                <span className="sr-only">Game </span>
                {number}
              </th>
            ))}
            <th scope="col">Series</th>
          </tr>
        </thead>
        <tbody>{rows.map(bowlerRow)}</tbody>
        <tfoot>
          {footer('Pins', 'scratch')}
          {rules.handicap && footer('With handicap', 'total')}
          {footer('Points', 'points', hasPoints)}
        </tfoot>
      </table>
      <p id={note} className="field-error" aria-live="polite">
        {slip}
      </p>
      {!slip && uneven && (
        <p className="field-error league-uneven">
          Game {uneven.number} has {uneven.count} of {rules.teamSize} scores.
        </p>
      )}
    </form>
  );
});
