import { expect, test } from 'vitest';
import { apply, createGame, isOver, playerView, presets, randomFleet } from '../../index.js';
import { createNotes, createSave } from '../../save/index.js';
import { chooseActions, learnHabits, recallHabits, sinkFleet } from '../index.js';

const { classic } = presets;

/** A whole game on day `day`, in which the second seat has the fleet of that seed. */
function played(day, seat = { name: 'Ann' }, rules = classic) {
  const fleets = [randomFleet(rules, { seed: 0 }), randomFleet(rules, { seed: day })];
  const actions = [];
  let state = createGame({ rules, fleets });
  while (!isOver(state)) {
    actions.push(...chooseActions(playerView(state, state.turn), { level: 'hunter', seed: day }));
    state = apply(state, actions.at(-1));
  }
  const setup = { seats: [{ name: 'Bot', bot: 'expert' }, seat], fleets };
  const save = createSave({ rules, setup, actions, savedAt: `2027-01-0${day}T12:00:00.000Z` });
  return { save, fleet: fleets[1], shots: state.boards[0].shots };
}

test("it learns from the person's fleets and shots, in the order of the games", () => {
  const games = [played(1), played(2, { name: 'ANN' }, presets.hasbro), played(3)];
  const fleets = games.map(({ fleet }) => fleet);
  const expected = learnHabits(classic, fleets, { shots: games.map(({ shots }) => shots) });
  const [first, second, third] = games.map(({ save }) => save);
  expect(recallHabits('classic', 'ann', [third, first, second, first])).toEqual(expected);
});

test('it never looks at an unfinished game, another person, a bot or another board', () => {
  const { save } = played(1);
  const stored = [
    { ...save, actions: save.actions.slice(0, -1) },
    played(2, { name: 'Bob' }).save,
    played(3, { name: 'Ann', bot: 'hunter' }).save,
    played(4, { name: 'Ann' }, { ...classic, width: 9 }).save,
    played(5, { name: 'Ann' }, { ...classic, touching: false }).save,
  ];
  expect(recallHabits(classic, 'Ann', stored)).toEqual(learnHabits(classic, []));
});

test("it reads a fleet off an assistant's finished notes", () => {
  const fleet = randomFleet('hasbro', { seed: 1 });
  const { shots } = sinkFleet('hasbro', fleet, { seed: 1 });
  const notes = (opponent, actions) => ({ ...createNotes('hasbro', { opponent }), actions });
  const stored = [notes('Ann', shots), notes('Ann', shots.slice(0, -1)), notes('Bob', shots)];
  expect(recallHabits('hasbro', 'Ann', stored)).toEqual(learnHabits('hasbro', [fleet]));
});

test('it reads a fleet off notes that have only hits and misses, unless they leave a doubt', () => {
  const rules = { ...classic, fleet: classic.fleet.slice(3), announce: 'hit' };
  const recalled = (cells) => {
    const actions = cells.split(' ').map((at) => ({ at, result: 'hit' }));
    return recallHabits(rules, 'Ann  Lee', [
      { ...createNotes(rules, { opponent: 'ann lee' }), actions },
    ]);
  };
  const fleet = [
    { at: 'A1', length: 3, direction: 'e' },
    { at: 'E5', length: 2, direction: 'n' },
  ];
  expect(recalled('A1 B1 C1 E5 E6')).toEqual(learnHabits(rules, [fleet]));
  expect(recalled('A1 B1 C1 D1 E1').fleets).toBe(0);
});

test('it refuses what is no stored game', () => {
  expect(() => recallHabits(classic, 'Ann', [{}])).toThrow('stored[0] must be');
  expect(() => recallHabits(classic, 'Ann', 'all')).toThrow('stored must be a list');
  const { save } = played(1);
  expect(() => recallHabits(classic, 'Ann', [save, { ...save, id: 'b', setup: 5 }])).toThrow(
    'stored[1]: setup.seats',
  );
  expect(() => recallHabits(classic, 5, [])).toThrow('name must be');
});
