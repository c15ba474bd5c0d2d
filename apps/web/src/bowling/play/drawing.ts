import { scoreboard, type State } from '@games/bowling';
import { renderSheet } from '@games/bowling/svg';
import { ownResult, type MatchStanding } from './Teams.js';

/** The most that the engine takes. */
const longestTitle = 500;

/** "Owls 521 v Larks 345", or only the sheet's teams if the league gives no totals. */
function titleOf(state: State, { teams }: MatchStanding): string | undefined {
  const sides =
    teams.length > 0
      ? teams.map(({ name, total }) => `${name} ${total}`)
      : scoreboard(state).teams.map(({ name }) => name);
  return sides.join(' v ').slice(0, longestTitle) || undefined;
}

/** The sheet as SVG. The engine would add up a league's teams without their blinds, so they head it. */
export function drawSheet(
  state: State,
  match: MatchStanding | undefined,
  forward: boolean,
): string {
  return renderSheet(ownResult(state, match), { forward, title: match && titleOf(state, match) });
}
