import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afloat, answered, anyBattle, everyCell } from '../../test/rules-model.js';
import { playOut, stacked, thrownBy } from '../../test/sample-game.js';
import { apply, createGame, isOver, presets, shotsDue, whyIllegal, winners } from '../index.js';

const fire = (player, at) => ({ type: 'fire', player, at });
const started = (rules) => createGame({ rules, fleets: [stacked, stacked] });

test('turns, salvo sizes, answers and the winner follow the model under every option', () => {
  fc.assert(
    fc.property(anyBattle, (battle) => {
      const { rules } = battle;
      const { fleets, states, actions } = playOut(battle);
      const fired = [[], []];
      let player = 0;
      for (const [i, action] of actions.entries()) {
        const other = 1 - player;
        const untried = everyCell(rules).length - fired[player].length;
        const due =
          rules.turn === 'salvo' ? Math.min(untried, afloat(fleets[player], fired[other])) : 1;
        expect([states[i].turn, shotsDue(states[i]), winners(states[i])]).toEqual([
          player,
          due,
          [],
        ]);
        const before = fired[player].length;
        for (const at of action.at)
          if (afloat(fleets[other], fired[player])) fired[player].push(at);
        const shots = answered(rules, fleets[other], fired[player]);
        const won = afloat(fleets[other], fired[player]) === 0;
        expect(states[i + 1].events).toStrictEqual([
          ...shots.slice(before).map((shot) => ({ type: 'shot', player, ...shot })),
          ...(won ? [{ type: 'won', player }] : []),
        ]);
        expect(winners(states[i + 1])).toEqual(won ? [player] : []);
        if (rules.turn !== 'again' || shots.at(-1).result === 'miss') player = other;
      }
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a state plays on after a trip through JSON, and apply changes nothing that it is given', () => {
  const { states, actions } = playOut({ rules: presets.seaBattle });
  for (const [i, action] of actions.entries()) {
    const frozen = JSON.parse(JSON.stringify(states[i]), (_, value) => Object.freeze(value));
    expect(JSON.stringify(apply(frozen, action))).toBe(JSON.stringify(states[i + 1]));
  }
});

describe('placing', () => {
  test('players arrange ships in any order, and firing starts when both are ready', () => {
    let state = createGame({ first: 1 });
    state = apply(state, { type: 'place', player: 1, fleet: stacked.slice(0, 2) });
    expect(whyIllegal(state, { type: 'ready', player: 1 })).toEqual({
      code: 'wrong-fleet',
      message: 'The cruiser is not placed yet.',
      ship: 2,
    });
    state = apply(state, { type: 'place', player: 0, fleet: stacked });
    state = apply(state, { type: 'place', player: 1, fleet: stacked });
    state = apply(state, { type: 'ready', player: 1 });
    expect(state).toMatchObject({ phase: 'placing', events: [{ type: 'ready', player: 1 }] });
    expect([shotsDue(state), whyIllegal(state, fire(1, 'A1')).code]).toEqual([0, 'wrong-phase']);
    expect(apply(state, { type: 'ready', player: 0 })).toMatchObject({ phase: 'firing', turn: 1 });
  });

  test('a fleet that is ready cannot move', () => {
    const state = createGame({ fleets: [stacked, null] });
    expect(whyIllegal(state, { type: 'place', player: 0, fleet: [] }).code).toBe('wrong-phase');
    expect(whyIllegal(state, { type: 'place', player: 1, fleet: [] })).toBeUndefined();
  });

  test('a dealt fleet that breaks the rules is refused with its seat, ship and cell', () => {
    const rules = { ...presets.classic, touching: false };
    expect(thrownBy(() => createGame({ rules, fleets: [null, stacked] }))).toMatchObject({
      code: 'touching',
      path: 'fleets[1]',
      ship: 1,
      cell: 'A2',
    });
  });
});

test.each([
  ['classic', fire(1, 'A1'), 'out-of-turn'],
  ['classic', fire(0, ['A1', 'A2']), 'wrong-shot-count'],
  ['classic', fire(0, 'K1'), 'off-board'],
  ['classic', fire(2, 'A1'), 'invalid-action'],
  ['classic', { type: 'surrender', player: 0 }, 'invalid-action'],
  ['salvo', fire(0, 'A1'), 'wrong-shot-count'],
  ['salvo', fire(0, ['A1', 'A2', 'A3', 'A4', 'a1']), 'repeated-shot'],
])('under %s, %j is refused as %s', (preset, action, code) => {
  expect(whyIllegal(started(presets[preset]), action).code).toBe(code);
});

test('nothing is legal after the end', () => {
  const end = playOut({ rules: presets.classic }).states.at(-1);
  expect([isOver(end), shotsDue(end)]).toEqual([true, 0]);
  expect(whyIllegal(end, fire(end.turn, 'J10')).code).toBe('game-over');
});
