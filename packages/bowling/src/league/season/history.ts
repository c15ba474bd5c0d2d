// A season's actions in words.
import type { ScoresAction, SeasonChange } from './actions.js';
import type { Draft } from './draft.js';
import { formatScore } from './score.js';
import { changesIn, open, startOf, type Season } from './season.js';
import type { Lineup, Score } from './state.js';

/** One action of a season, in words. */
export interface HistoryItem {
  /** A batch's note, or else the first of the `details`. */
  readonly summary: string;
  /** A sentence for each change. A corrected score says what it was before. */
  readonly details: readonly string[];
  /** Whether it changed scores that had been entered. */
  readonly isCorrection: boolean;
}

const shown = (score: Score) => (typeof score === 'string' ? score : formatScore(score));

/** Each score of a line-up, by a key that says whose game it is. */
function scoresIn({ lines }: Lineup): Map<string, string> {
  const scores = new Map<string, string>();
  for (const [place, { bowler = `place ${place + 1}`, games, handicap }] of lines.entries()) {
    for (const [i, score] of games.entries())
      if (score !== null) scores.set(`game ${i + 1} of ${bowler}`, shown(score));
    if (handicap !== undefined) scores.set(`the handicap of ${bowler}`, String(handicap));
  }
  return scores;
}

function corrections(before: Lineup, after: Lineup): string[] {
  const [old, now] = [scoresIn(before), scoresIn(after)];
  const changes = [...old].flatMap(([game, score]) => {
    if (!now.has(game)) return `${game}, ${score}, was taken out`;
    return now.get(game) === score
      ? []
      : `${game} was corrected from ${score} to ${now.get(game)!}`;
  });
  return before.forfeit && !after.forfeit ? ['the forfeit was taken back', ...changes] : changes;
}

/** Applies a `scores` action, and says what it did. */
function enterScores(
  draft: Draft,
  action: ScoresAction,
): [sentences: string[], isCorrection: boolean] {
  const team = draft.teams.get(action.team).name;
  const lineupNow = () =>
    draft.week(action.week).lineups.find((lineup) => lineup.team === team) ?? { team, lines: [] };
  const before = lineupNow();
  draft.apply(action);
  const after = lineupNow();
  const corrected = corrections(before, after);
  const old = scoresIn(before);
  const isMore = [...scoresIn(after).keys()].some((game) => !old.has(game));
  const all = [
    ...(after.forfeit && !before.forfeit ? ['the team forfeited'] : []),
    ...corrected,
    ...(isMore ? ['scores were entered'] : []),
  ];
  const sentences = all.length > 0 ? all : ['no score changed'];
  return [sentences.map((text) => `Week ${action.week}, ${team}: ${text}.`), corrected.length > 0];
}

function describe(change: Exclude<SeasonChange, ScoresAction>): string {
  switch (change.type) {
    case 'league':
      return change.rules
        ? "The league's rules were changed."
        : `The league was named ${change.name ?? 'as before'}.`;
    case 'add-team':
      return `The team ${change.name} was added.`;
    case 'rename-team':
      return `The team ${change.team} was renamed ${change.name}.`;
    case 'remove-team':
      return `The team ${change.team} was removed.`;
    case 'add-bowler':
      return `${change.name} joined ${change.team ?? 'as a substitute'}.`;
    case 'edit-bowler':
      return change.name === undefined || change.name === change.bowler
        ? `The roster was changed for ${change.bowler}.`
        : `${change.bowler} was renamed ${change.name}.`;
    case 'merge-bowlers':
      return `${change.bowler} was merged into ${change.into}.`;
    case 'remove-bowler':
      return `${change.bowler} left the roster.`;
    case 'schedule':
      return `The schedule was set from week ${change.from ?? 1} on.`;
    case 'add-week':
      return change.week === undefined ? 'A week was added.' : `Week ${change.week} was added.`;
    case 'edit-week':
      return change.matches
        ? `Week ${change.week} was paired.`
        : `The plan of week ${change.week} was changed.`;
  }
}

/** What each of a season's actions did, oldest first. */
export function seasonHistory(season: Season): HistoryItem[] {
  const opened = open(season).season;
  const draft = startOf(opened);
  return opened.actions.map((action) => {
    let isCorrection = false;
    const details = changesIn(action).flatMap((change) => {
      if (change.type !== 'scores') {
        draft.apply(change);
        return describe(change);
      }
      const [sentences, corrects] = enterScores(draft, change);
      isCorrection ||= corrects;
      return sentences;
    });
    const note = action.type === 'batch' ? action.note : undefined;
    return { summary: note ?? details[0] ?? 'Nothing changed.', details, isCorrection };
  });
}
