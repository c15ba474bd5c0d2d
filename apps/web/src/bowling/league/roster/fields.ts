// What the browser checks in a field before the engine sees it.
import { scorecard } from '@games/bowling';
import type { LeagueRules } from '@games/bowling/league';

export const nameField = { required: true, pattern: '.*\\S.*', maxLength: 200 } as const;

export const averageField = ({ variant }: LeagueRules) => ({
  min: 0,
  max: scorecard('', { rules: variant }).maxPossible,
});
