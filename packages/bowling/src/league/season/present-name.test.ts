import { expect, test } from 'vitest';
import { errorOf } from '../../../test/arbitraries.js';
import { after } from '../../../test/league.js';
import { createSeason, presentName, replaySeason } from '../index.js';

const { teams, bowlers } = replaySeason(
  after(
    createSeason({
      teams: ['Owls'],
      bowlers: ['A.J.', 'Bo', 'Cy', 'Di'].map((name) => ({ name })),
    }),
    { type: 'rename-team', team: 'Owls', name: 'Jays' },
    { type: 'edit-bowler', bowler: 'A.J.', name: 'AJ' },
    { type: 'merge-bowlers', bowler: 'Cy', into: 'Di' },
    { type: 'edit-bowler', bowler: 'Bo', name: 'Bob' },
    { type: 'add-bowler', name: 'Bo' },
  ),
);

test.each([
  ['a name in use stays', 'Di', 'Di'],
  ['a change of punctuation alone is followed', 'A.J.', 'AJ'],
  ['a merge is followed', 'cy', 'Di'],
  ['a name in use outranks a former one', 'BO', 'Bo'],
  ['a stranger keeps their spelling', 'e.d.', 'e.d.'],
])('%s', (_, name, present) => {
  expect(presentName(bowlers, name)).toBe(present);
});

test('a renamed team is found', () => {
  expect(presentName(teams, 'Owls')).toBe('Jays');
});

test('anything but members and a name is refused', () => {
  expect(errorOf(() => presentName(['Jays'], 'Owls')).message).toContain('members');
  expect(errorOf(() => presentName(teams, 5)).message).toContain('name');
});
