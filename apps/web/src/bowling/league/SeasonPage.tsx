import { seasonHistory, type Season } from '@games/bowling/league';
import { History } from 'lucide-react';
import { useMemo, type ComponentType } from 'react';
import {
  href,
  LinkButton,
  notify,
  Page,
  Saved,
  UndoRedo,
  type OpenGame,
} from '../../shell/index.js';
import { parseArgument, seasonAddress, type SeasonPageName } from './addresses.js';
import { Changes } from './Changes.js';
import { seasonFormat } from './format.js';
import { Night } from './night/Night.js';
import { openSeason, type OpenSeason } from './open-season.js';
import { Roster } from './roster/Roster.js';
import { Rules } from './rules/Rules.js';
import { Schedule } from './schedule/Schedule.js';
import { Standings } from './standings/Standings.js';
import { WeeklySheet } from './standings/WeeklySheet.js';

type Screen = ComponentType<{ league: OpenSeason; week: number | undefined }>;

const screens: Readonly<Record<SeasonPageName, Screen>> = {
  season: Standings,
  scores: Night,
  schedule: Schedule,
  roster: Roster,
  rules: Rules,
  changes: Changes,
  'weekly-sheet': WeeklySheet,
};

const tabs = [
  ['season', 'Standings'],
  ['scores', 'Scores'],
  ['schedule', 'Schedule'],
  ['roster', 'Roster'],
  ['rules', 'Rules'],
] as const;

/** One of a stored season's pages, under the header and the tabs that they share. */
export function SeasonPage({ page, argument }: { page: SeasonPageName; argument: string }) {
  const { id, week } = parseArgument(argument);
  return (
    <Saved format={seasonFormat} id={id}>
      {(game) => <Frame game={game} page={page} week={week} />}
    </Saved>
  );
}

function Frame(props: { game: OpenGame<Season>; page: SeasonPageName; week: number | undefined }) {
  const { game, page, week } = props;
  const league = useMemo(() => openSeason(game), [game]);
  const { id } = league.season;
  const Screen = screens[page];
  const { undo, redo } = game.history;

  /** The last change may be in a week or on a page that is not on show. */
  function undoAloud() {
    const last = seasonHistory(league.season).at(-1);
    const isUndone = undo?.() ?? false;
    if (isUndone && last) notify(`Undone. ${last.summary}`);
    return isUndone;
  }

  const actions = (
    <>
      <UndoRedo history={{ undo: undo && undoAloud, redo }} />
      <LinkButton
        href={seasonAddress('changes', id)}
        variant="quiet"
        className="icon"
        icon={History}
        aria-label="Changes"
        title="Changes"
      />
    </>
  );
  const back = href('bowling', 'leagues');

  return (
    <Page title={league.state.name} back={back} actions={actions} className="league">
      <nav className="choice league-tabs" aria-label="League">
        {tabs.map(([name, label]) => (
          <a key={name} href={seasonAddress(name, id)} aria-current={name === page && 'page'}>
            {label}
          </a>
        ))}
      </nav>
      <Screen league={league} week={week} />
    </Page>
  );
}
