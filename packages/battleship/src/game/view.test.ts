import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answered, anyBattle, everyCell, everyFleet } from '../../test/rules-model.js';
import { playOut, stacked } from '../../test/sample-game.js';
import { apply, createGame, playerView, presets, spectatorView, whyIllegal } from '../index.js';

test('two hidden fleets that gave the same answers give the same views, events and refusals', () => {
  let compared = 0;
  fc.assert(
    fc.property(anyBattle, fc.nat(), fc.nat(), (battle, when, pick) => {
      const { rules } = battle;
      const { fleets, states, actions } = playOut(battle);
      const count = when % actions.length;
      const state = states[count];
      const { shots } = playerView(state, 0);
      const fired = shots.map((shot) => shot.at);
      const twins = [...everyFleet(rules)].filter(
        (fleet) => JSON.stringify(answered(rules, fleet, fired)) === JSON.stringify(shots),
      );
      const twin = twins[pick % twins.length];
      // The size of a salvo is public, and tells how many ships are afloat.
      let other = createGame({ rules, fleets: [fleets[0], twin] });
      for (const action of actions.slice(0, count)) {
        if (whyIllegal(other, action)) return;
        other = apply(other, action);
      }
      if (other.phase === 'over') return;
      const due = playerView(state, 0).shotsDue;
      if (rules.turn === 'salvo' && state.turn === 1 && playerView(other, 0).shotsDue !== due)
        return;
      compared++;
      expect(playerView(other, 0)).toEqual(playerView(state, 0));
      expect(spectatorView(other)).toEqual(spectatorView(state));
      const untried = everyCell(rules).filter((cell) => !fired.includes(cell));
      for (const last of [...everyCell(rules), 'Z9']) {
        const action = { type: 'fire', player: 0, at: [...untried.slice(0, due - 1), last] };
        expect(whyIllegal(other, action)).toEqual(whyIllegal(state, action));
      }
    }),
    { seed: 5, numRuns: 80 },
  );
  expect(compared).toBeGreaterThan(50);
});

test("a player sees nothing of the other's placing", () => {
  const state = createGame();
  const placed = apply(state, { type: 'place', player: 1, fleet: stacked });
  expect(playerView(placed, 0)).toEqual(playerView(state, 0));
  expect(playerView(placed, 1).own.fleet).toMatchObject(stacked);
});

test('the other fleet is revealed at the end, and not before', () => {
  const { fleets, states } = playOut({ rules: presets.classic });
  expect(playerView(states.at(-2), 1)).not.toHaveProperty('revealed');
  expect(playerView(states.at(-1), 1).revealed.fleet).toMatchObject(fleets[0]);
});
