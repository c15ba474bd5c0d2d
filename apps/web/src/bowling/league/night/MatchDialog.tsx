import type { RosterLine, ScoresAction } from '@games/bowling/league';
import { Eraser, Flag, Play, Table2 } from 'lucide-react';
import { Button, Dialog, LinkButton, messageOf, notify, startGame } from '../../../shell/index.js';
import { format } from '../../format.js';
import type { OpenSeason } from '../open-season.js';
import { nextGame, sheetFor, type LiveSheet } from './live-sheet.js';
import { lineupOf, type Row } from './rows.js';

interface Props {
  league: OpenSeason;
  week: number;
  /** By team. */
  rows: ReadonlyMap<string, readonly Row[]>;
  roster: readonly RosterLine[];
  sheets: readonly LiveSheet[];
  onClose: () => void;
}

/** What can be done with a whole match. */
export function MatchDialog({ league, week, rows, roster, sheets, onClose }: Props) {
  const teams = [...rows.keys()];
  const game = nextGame(rows);
  const lineups = teams.map((team) => lineupOf(league.state, week, team) ?? { team, lines: [] });

  function change(actions: ScoresAction[]) {
    onClose();
    league.change({ type: 'batch', actions });
  }

  function bowl(game: number) {
    onClose();
    try {
      startGame(format, sheetFor(league.season, week, game, rows, roster));
    } catch (error) {
      notify(messageOf(error), 'error');
    }
  }

  return (
    <Dialog title={teams.join(' v ')} onClose={onClose}>
      <p className="hint">
        A postponed match needs nothing now. Come back to week {week} when it has been bowled.
      </p>
      <div className="menu">
        {game && sheets.every((sheet) => sheet.game !== game) && (
          <Button variant="quiet" icon={Play} onClick={() => bowl(game)}>
            Bowl game {game} on the live sheet
          </Button>
        )}
        {sheets.map(({ game, address }) => (
          <LinkButton key={address} variant="quiet" icon={Table2} href={address}>
            Open the sheet of game {game}
          </LinkButton>
        ))}
        {lineups.map((lineup) => (
          <Button
            key={lineup.team}
            variant="quiet"
            icon={Flag}
            onClick={() => change([{ type: 'scores', week, ...lineup, forfeit: !lineup.forfeit }])}
          >
            {lineup.forfeit
              ? `Take back the forfeit of ${lineup.team}`
              : `Forfeit by ${lineup.team}`}
          </Button>
        ))}
        {lineups.some(({ lines }) => lines.length > 0) && (
          <Button
            variant="quiet"
            icon={Eraser}
            onClick={() => change(teams.map((team) => ({ type: 'scores', week, team, lines: [] })))}
          >
            Clear the scores
          </Button>
        )}
      </div>
    </Dialog>
  );
}
