import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bowled } from '../../../test/saves.js';
import { format } from '../../bowling/format.js';
import { read } from '../storage.js';
import { openGame } from './open-game.js';
import { keyOf, storeSave } from './store.js';

const miss = { type: 'bowl', player: 0, result: 0 };
const named = (name) => ({ setup: { seats: [{ name }] } });

let games = 0;

/** Stores a new game, and returns a function that opens it as it then is. */
function start() {
  const id = `game ${++games}`;
  storeSave(format, { ...bowled([]), id });
  return () => openGame(format, id, read(keyOf(format, id)));
}

const contents = ({ save }) => ({ name: save.setup.seats[0].name, balls: save.actions.length });

it('undoes and redoes as a list of every earlier version would', () => {
  const deeds = fc.constantFrom(
    'ball',
    'ball',
    'Ada',
    'Ben',
    'wipe',
    'undo',
    'undo',
    'undo',
    'redo',
  );
  fc.assert(
    fc.property(fc.array(deeds, { maxLength: 20, size: 'max' }), (list) => {
      const open = start();
      let versions = [{ name: 'Ada', balls: 0 }];
      let at = 0;
      for (const deed of list) {
        const game = open();
        const now = versions[at];
        expect([!!game.history.undo, !!game.history.redo]).toEqual([
          at > 0,
          at < versions.length - 1,
        ]);
        if (deed === 'undo') at -= Number(game.history.undo?.() ?? 0);
        else if (deed === 'redo') at += Number(game.history.redo?.() ?? 0);
        else {
          const [next, make] = {
            ball: [{ ...now, balls: now.balls + 1 }, () => game.act(miss)],
            wipe: [{ ...now, balls: 0 }, () => game.change({ actions: [] })],
          }[deed] ?? [{ ...now, name: deed }, () => game.change(named(deed))];
          make();
          if (next.name !== now.name || next.balls !== now.balls)
            versions = [...versions.slice(0, ++at), next];
        }
        expect(contents(open())).toEqual(versions[at]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('never undoes or redoes over what another tab has done since', () => {
  const open = start();
  open().change(named('Ben'));
  open().history.undo();
  expect(open().changedHere).toBe(true);
  storeSave(format, { ...open().save, ...named('Cleo') });
  expect(open()).toMatchObject({
    changedHere: false,
    history: { undo: undefined, redo: undefined },
  });
});
