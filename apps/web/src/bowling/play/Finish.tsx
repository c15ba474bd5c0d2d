import type { Scoreboard } from '@games/bowling';
import { statistics } from '@games/bowling/league';
import { ChartLine, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, href, LinkButton } from '../../shell/index.js';
import type { SheetTable } from './useEntry.js';
import { Verdict } from './Verdict.js';

interface Props {
  table: SheetTable;
  board: Scoreboard;
  undo: ReactNode;
}

/** What takes the keypad's place when the last ball is bowled. */
export function Finish({ table, board, undo }: Props) {
  const { rematch, rematchLabel = 'Bowl again' } = table;
  return (
    <div className="bowl-finish stack">
      <Verdict table={table} />
      <table className="bowl-table">
        <thead>
          <tr>
            <th>Bowler</th>
            <th>Strikes</th>
            <th>Spares</th>
            <th>First ball</th>
          </tr>
        </thead>
        <tbody>
          {board.bowlers.map(({ name, card }, player) => {
            const { strikes, spares, firstBallAverage } = statistics([card]);
            return (
              <tr key={player}>
                <th scope="row">{name}</th>
                <td>{strikes.made}</td>
                <td>
                  {spares.made} of {spares.chances}
                </td>
                <td>{firstBallAverage?.toFixed(1)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="row">
        {undo}
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
        <LinkButton icon={ChartLine} href={href('bowling', 'history')}>
          History
        </LinkButton>
      </div>
      {rematch && (
        <Button variant="primary" className="large" onClick={rematch}>
          {rematchLabel}
        </Button>
      )}
    </div>
  );
}
