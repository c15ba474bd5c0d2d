import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBattle, everyCell } from '../../test/rules-model.js';
import { playOut, stacked } from '../../test/sample-game.js';
import {
  apply,
  createGame,
  isOver,
  latestFire,
  outcome,
  playerView,
  presets,
  shotsDue,
  spectatorView,
  whoseTurn,
  whyIllegal,
  winners,
} from '../index.js';

const sent = (value) => JSON.parse(JSON.stringify(value));
const viewsOf = (state) =>
  [playerView(state, 0), playerView(state, 1), spectatorView(state)].map(sent);
const standing = (game) =>
  [isOver, winners, whoseTurn, shotsDue, latestFire, outcome, spectatorView].map((ask) =>
    ask(game),
  );

function refusalOfApply(state, action) {
  try {
    apply(state, action);
  } catch (error) {
    return error.toJSON();
  }
}

test('every view says what the state says, and foresees what apply refuses', () => {
  fc.assert(
    fc.property(anyBattle, fc.nat(), fc.nat(), (battle, when, where) => {
      const { states } = playOut(battle);
      const cells = [...everyCell(battle.rules), 'Z9'];
      for (const state of [states[when % states.length], states.at(-1)]) {
        const at = Array.from(
          { length: shotsDue(state) },
          (_, i) => cells[(where + 3 * i) % cells.length],
        );
        const actions = [0, 1].flatMap((player) => [
          { type: 'fire', player, at },
          { type: 'fire', player, at: cells[where % cells.length] },
          { type: 'ready', player },
          { type: 'forfeit', player, reason: 'resigned' },
        ]);
        const refusals = actions.map((action) => refusalOfApply(state, action));
        for (const game of [state, ...viewsOf(state)]) {
          expect(standing(game)).toEqual(standing(state));
          expect(actions.map((action) => whyIllegal(game, action))).toEqual(refusals);
        }
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});

test("a player's latest turn is all the shots since the other fired", () => {
  fc.assert(
    fc.property(anyBattle, (battle) => {
      const turns = [];
      for (const state of playOut(battle).states) {
        for (const { type, player, ...shot } of state.events) {
          if (type !== 'shot') continue;
          if (turns.at(-1)?.player !== player) turns.push({ player, shots: [] });
          turns.at(-1).shots.push(shot);
        }
        expect(latestFire(state)).toEqual(turns.slice(-2));
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test("while ships are placed, a view judges its own fleet and tells nothing of the other's", () => {
  const ready = (player) => ({ type: 'ready', player });
  const start = createGame();
  const placed = apply(start, { type: 'place', player: 1, fleet: stacked });
  expect(whoseTurn(playerView(placed, 1))).toBe(0);
  expect(whoseTurn(spectatorView(createGame({ fleets: [stacked, null] })))).toBe(1);
  expect(whyIllegal(playerView(placed, 1), ready(1))).toBeUndefined();
  expect(whyIllegal(playerView(placed, 0), ready(0)).code).toBe('wrong-fleet');
  expect(whyIllegal(playerView(placed, 0), ready(1))).toEqual(
    whyIllegal(spectatorView(start), ready(1)),
  );
});

test('a refused ship comes with the ship in its way, and a sentence that stands alone', () => {
  const fleet = stacked.with(3, { at: 'B2', length: 3, direction: 'n' });
  expect(whyIllegal(playerView(createGame(), 0), { type: 'place', player: 0, fleet })).toEqual({
    code: 'overlap',
    message: 'Cannot place the submarine. B2 is taken by another ship (battleship).',
    detail: 'B2 is taken by another ship (battleship).',
    cell: 'B2',
    ship: 3,
    other: 1,
  });
});

test("at the end it is nobody's turn, and the outcome counts the winner's shots", () => {
  const rules = { ...presets.classic, fleet: [{ name: 'sloop', length: 2 }] };
  const fleet = [stacked[4]];
  const end = ['C1', 'A5', 'C2', 'J1', 'C3', 'B5'].reduce(
    (state, at, i) => apply(state, { type: 'fire', player: i % 2, at }),
    createGame({ rules, fleets: [fleet, fleet] }),
  );
  expect(whoseTurn(end)).toBeUndefined();
  expect(outcome(end)).toStrictEqual({ winner: 1, loser: 0, shots: 3, hits: 2 });
  expect(spectatorView(end).revealed).toEqual(end.boards);
});

test.each([null, stacked])(
  'either player can forfeit, in turn or not, and the other wins (%#)',
  (fleet) => {
    for (const player of [0, 1]) {
      const end = apply(createGame({ fleets: [fleet, fleet] }), {
        type: 'forfeit',
        player,
        reason: 'timed-out',
      });
      for (const game of [end, ...viewsOf(end)]) {
        expect([winners(game), whoseTurn(game)]).toEqual([[1 - player], undefined]);
        expect(outcome(game)).toMatchObject({ loser: player, shots: 0, forfeit: 'timed-out' });
      }
    }
  },
);
