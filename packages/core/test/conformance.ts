// What every engine's `game` must do. Each engine runs this from its own tests.
import { describe, expect, it } from 'vitest';
import {
  applyStep,
  below,
  deepFreeze,
  forfeitReasons,
  referee,
  scrambledRandom,
} from '../src/index.js';

const NONSENSE = [
  ...[undefined, null, 0, NaN, 'X', true, [], [[]], {}, () => 0],
  ...[{ type: 'constructor' }, { type: '__proto__', player: 0 }, { type: ['fire'] }],
];

/**
 * `choose(view, seat, seed)` gives a legal action of a seat that is to act, from its view alone.
 * `EngineError` is the engine's error class, and `saves` its `/save` module.
 */
export function describeConformance(game, { choose, EngineError, saves }) {
  const seatsFor = (count) => Array.from({ length: count }, (_, i) => ({ name: `Player ${i}` }));
  const counts = [2, 3, 4].filter((count) => count <= game.seats.max);

  /** A whole game. Its states are frozen, so a function that changes one throws. */
  function play(count) {
    const seats = seatsFor(count);
    const random = scrambledRandom(count);
    const states = [deepFreeze(game.create({ seats, seed: count }))];
    const steps = [];
    for (let state = states[0]; !game.isOver(state); state = states.at(-1)) {
      const toAct = game.toAct(state);
      const seat = toAct[below(random, toAct.length)];
      const action = deepFreeze(choose(game.view(state, seat), seat, below(random, 1e9)));
      steps.push({ seat, action });
      states.push(deepFreeze(game.apply(state, seat, action)));
    }
    return { seats, states, steps };
  }

  const reopened = (record) => saves.replay(saves.parseSave(saves.formatSave(game.save(record))));

  function expectRefused(state, seat, action) {
    const refusal = game.whyIllegal(state, seat, action);
    expect(refusal).toMatchObject({ code: expect.any(String), message: expect.any(String) });
    expect(() => game.apply(state, seat, action)).toThrow(EngineError);
    expect(() => game.apply(state, seat, action)).toThrow(refusal.message);
  }

  describe(`hosting ${game.name}`, () => {
    it('deals the same game from the same seed', () => {
      const options = { seats: seatsFor(2), seed: 5 };
      expect(game.create(options)).toEqual(game.create(options));
    });

    it('refuses options that make no game', () => {
      const seats = seatsFor(2);
      for (const options of [
        ...NONSENSE,
        { seats: seatsFor(game.seats.min - 1) },
        { seats: seatsFor(game.seats.max + 1) },
        { seats: [{ name: 'A' }, { name: 5 }] },
        { seats: [{ name: 'A' }, { name: 'B'.repeat(10_000) }] },
        { seats, rules: 'no such rules' },
        { seats, seed: '5' },
      ]) {
        expect(() => game.create(options)).toThrow(EngineError);
      }
      expect(() => game.create({ seats, preset: 'x' })).toThrow(/"rules"/);
      expect(() => game.create({ seats: [seats[0], { name: 'B', nmae: 'C' }] })).toThrow(/"name"/);
    });

    describe.each(counts)('for %i', (count) => {
      const { seats, states, steps } = play(count);
      const everyone = seats.map((_, seat) => seat);
      const [start] = states;
      const end = states.at(-1);

      it('has someone to act until the end, and winners only then', () => {
        for (const state of states.slice(0, -1)) {
          expect(game.toAct(state)).not.toEqual([]);
          expect(game.winners(state)).toEqual([]);
          expect(game.remaining(state)).toEqual(everyone);
        }
        expect(game.toAct(end)).toEqual([]);
        expect(game.winners(end)).not.toEqual([]);
        expect(everyone).toEqual(expect.arrayContaining(game.winners(end)));
      });

      it('plays on from a state that has been through JSON, and gives views that are JSON', () => {
        const copy = (value) => JSON.parse(JSON.stringify(value));
        steps.forEach((step, i) => {
          expect(applyStep(game, copy(states[i]), copy(step))).toEqual(states[i + 1]);
        });
        for (const state of [start, states[steps.length >> 1], end]) {
          for (const seat of [...everyone, null]) {
            expect(copy(game.view(state, seat))).toEqual(game.view(state, seat));
          }
        }
      });

      it('takes an action only from its own seat', () => {
        steps.forEach(({ seat, action }, i) => {
          expect(game.whyIllegal(states[i], seat, action)).toBeUndefined();
          expectRefused(states[i], (seat + 1) % count, action);
        });
      });

      it('refuses what is no action, and every action after the end', () => {
        const { seat, action } = steps[0];
        for (const bad of [...NONSENSE, { ...action, extra: 1 }]) {
          expectRefused(start, seat, bad);
          expect(() => game.readAction(bad)).toThrow(EngineError);
        }
        expect(game.readAction(action)).toEqual(action);
        expect(game.readAction(action)).not.toBe(action);
        expectRefused(end, steps.at(-1).seat, steps.at(-1).action);
      });

      it('refuses a seat that is not at the table', () => {
        for (const seat of [-1, 0.5, '0', 200, undefined]) {
          expect(() => game.view(start, seat)).toThrow(EngineError);
          expect(() => game.apply(start, seat, steps[0].action)).toThrow(EngineError);
          expect(() => game.forfeit(start, seat, 'resigned')).toThrow(EngineError);
        }
        expect(() => game.forfeit(start, count, 'resigned')).toThrow(EngineError);
      });

      it('refuses what is no state', () => {
        for (const state of NONSENSE) {
          for (const method of ['toAct', 'remaining', 'view', 'whyIllegal', 'isOver', 'winners']) {
            expect(() => game[method](state, 0, steps[0].action)).toThrow(EngineError);
          }
        }
      });

      it('saves a game that opens in the same state', () => {
        expect(reopened({ seats, start, steps })).toEqual(end);
        expect(game.save({ seats, start, steps, id: 'kept' }).id).toBe('kept');
      });

      it.each(forfeitReasons)('puts out a seat that has %s, and stores that', (reason) => {
        for (const played of [0, 1, steps.length >> 1]) {
          for (const seat of everyone) {
            const step = { seat, forfeit: reason, message: 'It happened.' };
            const state = applyStep(game, states[played], step);
            expect(game.remaining(state)).toEqual(everyone.toSpliced(seat, 1));
            expect(game.toAct(state)).not.toContain(seat);
            expect(game.winners(state)).not.toContain(seat);
            expect(() => game.forfeit(state, seat, reason)).toThrow(EngineError);
            const record = { seats, start, steps: [...steps.slice(0, played), step] };
            expect(reopened(record)).toEqual(state);
          }
        }
      });

      it('lets no seat send a forfeit, and takes none after the end or for no reason', () => {
        const save = game.save({ seats, start, steps: [{ seat: 1, forfeit: 'cheated' }] });
        for (const seat of everyone) expectRefused(start, seat, save.actions[0]);
        expect(() => game.forfeit(end, 0, 'resigned')).toThrow(EngineError);
        expect(() => game.forfeit(start, 0, 'bored')).toThrow(EngineError);
      });

      it('ends when everyone has walked away', () => {
        let state = start;
        for (const seat of everyone) {
          if (!game.isOver(state)) state = game.forfeit(state, seat, 'timed-out');
        }
        expect(game.isOver(state)).toBe(true);
        expect(game.winners(state)).toEqual(game.remaining(state));
      });

      it('is refereed to its end, and the honest player beats the cheats', async () => {
        let seed = 0;
        const honest = { act: (view) => choose(view, 0, seed++) };
        const players = new Map(everyone.map((seat) => [seat, seat ? { act: () => 7 } : honest]));
        const { state } = await referee(game, start, players, { timeMs: Infinity, startMs: 0 });
        expect(game.winners(state)).toEqual([0]);
      });
    });
  });
}
