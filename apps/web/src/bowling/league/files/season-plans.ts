// What a file would do to a season: the action that does it, and its preview.
import {
  changeSeason,
  importRoster,
  importScores,
  replaySeason,
  usualLineup,
  type BatchAction,
  type Bowler,
  type Roster,
  type Season,
  type SeasonChoice,
  type SourceEntries,
} from '@games/bowling/league';
import { counted } from '../../../shell/index.js';
import { lastBowled } from '../weeks.js';
import {
  describeCorrections,
  describeCounts,
  describeFault,
  doubtsOf,
  type Preview,
} from './preview.js';

interface Plan extends Preview {
  readonly action: BatchAction | undefined;
}

const describeBowler = ({ team = 'substitute', entering, id }: Bowler) =>
  [team, entering && `average ${entering.average}`, id && `ID ${id}`].filter(Boolean).join(', ');

export function planRoster(season: Season, roster: Roster): Plan {
  const { action, newTeams, newBowlers, changedBowlers } = importRoster(season, roster);
  const [before, after] = [season, action ? changeSeason(season, action) : season].map(
    (each) => new Map(replaySeason(each).bowlers.map((one) => [one.name, describeBowler(one)])),
  );
  return {
    action,
    summary: action
      ? `${counted(roster.bowlers.length, 'bowler')} in this file. Nobody is removed.`
      : 'This file changes nothing on the roster.',
    changes: {
      'New teams': newTeams,
      'New bowlers': newBowlers.map((name) => `${name}: ${after!.get(name)!}`),
      Changed: changedBowlers.map(
        (name) => `${name}: ${after!.get(name)!} (was ${before!.get(name)!})`,
      ),
    },
    faults: roster.faults.map(describeFault),
    doubts: [],
    questions: [],
  };
}

/** A season's first scores show how many bowlers and games it really has. */
function withLineup(season: Season, action: BatchAction): [BatchAction, rules: string[]] {
  const state = replaySeason(season);
  if (lastBowled(state) > 0 || state.bowlers.length > 0) return [action, []];
  const rules = usualLineup(changeSeason(season, action));
  if (rules.teamSize === state.rules.teamSize && rules.games === state.rules.games)
    return [action, []];
  return [
    { ...action, actions: [...action.actions, { type: 'league', rules }] },
    [`Teams of ${rules.teamSize} bowl ${counted(rules.games, 'game')}, as in the file.`],
  ];
}

export function planScores(season: Season, source: SourceEntries, choice: SeasonChoice): Plan {
  const result = importScores(season, [source], choice);
  const [action, rules] = result.action ? withLineup(season, result.action) : [undefined, []];
  const weeksOf = (type: 'add-week' | 'edit-week') => [
    ...new Set(
      action?.actions.flatMap((change) => (change.type === type ? `Week ${change.week!}` : [])),
    ),
  ];
  const newWeeks = weeksOf('add-week');
  return {
    action,
    summary: describeCounts(result.added, result.corrected, result.known),
    changes: {
      Corrections: describeCorrections(result.verdicts.flat()),
      'New teams': result.newTeams,
      'New bowlers': result.newBowlers,
      'New weeks': newWeeks,
      'Other matches or dates': weeksOf('edit-week').filter((week) => !newWeeks.includes(week)),
      Rules: rules,
    },
    faults: result.faults.map(describeFault),
    doubts: doubtsOf(result),
    questions: result.questions,
  };
}
