import { expect, test } from 'vitest';
import { refusal } from '../../test/games.js';
import { createGame, formatState, gameTree, legalActions, parseState, referee } from '../index.js';
import { answerCall, remoteContestant } from './index.js';

const first = (state) => legalActions(state)[0];
const start = createGame({ rules: 'boxed', players: 3, seed: 4 });
const local = { act: first };
const unhurried = { timeMs: 100_000 };

test('a game through both ends of the protocol is the game played directly', async () => {
  const calls = [];
  const remote = remoteContestant((call) => {
    calls.push(call);
    return answerCall(JSON.parse(JSON.stringify(call)), first, { rules: 'boxed' });
  });
  const record = await referee(start, [local, remote, local], unhurried);
  expect(record).toEqual(await referee(start, [local, local, local], unhurried));

  expect(calls.slice(0, 3)).toEqual([
    ['start', [true]],
    ['playing-as', ['white']],
    ['playing-with', [['red', 'brown']]],
  ]);
  expect(calls.at(-1)).toEqual(['end', [record.winners.includes('white')]]);
  const turns = calls.slice(3, -1);
  expect(turns.slice(0, 4).map(([name]) => name)).toEqual(['setup', 'setup', 'setup', 'take-turn']);
  expect(turns.every(([, [state]]) => state.players[0].color === 'white')).toBe(true);
  expect(turns[4][1][1]).toEqual(record.actions.slice(11, 13).map(({ from, to }) => [from, to]));
});

test.each([2, 3, 4])(
  'among %i, a list of moves is empty or leads to the State',
  async (players) => {
    const lengths = new Set();
    /** Follows the list as the course's stateful player does, and compares that with the State. */
    function stateful() {
      let tree;
      const send = ([name, [json, moves]]) => {
        if (name === 'setup') expect(Object.keys(json)).toEqual(['players', 'board']);
        if (name !== 'take-turn') return answerCall([name, [json]], first);
        lengths.add(moves.length);
        if (moves.length === 0) tree = gameTree(parseState(json));
        for (const [from, to] of moves) {
          tree = tree.child({
            type: 'move',
            player: formatState(tree.state).players[0].color,
            from,
            to,
          });
        }
        expect(formatState(tree.state)).toEqual(json);
        const move = tree.actions().at(-1);
        tree = tree.child(move);
        return [move.from, move.to];
      };
      return remoteContestant(send);
    }
    const quitter = { act: (state) => (state.players[state.turn].score > 5 ? null : first(state)) };
    const table = Array.from({ length: players }, stateful);
    for (let seed = 0; seed < 6; seed++) {
      const seated = seed % 2 === 0 ? table : table.with(0, quitter);
      const { state } = await referee(createGame({ players, seed }), seated, unhurried);
      expect(state.removed.filter(({ reason }) => reason !== 'cheated')).toEqual([]);
    }
    expect(lengths).toEqual(new Set([0, players - 2, players - 1]));
  },
);

test.each([
  [() => 'ok', 'The reply to "start" must be "void", but got "ok".'],
  [() => 'void', 'reply must be a [row, column] pair, but got "void".'],
])('a wrong reply is named: %#', async (send, message) => {
  const { state } = await referee(start, [remoteContestant(send), local, local], unhurried);
  expect(state.removed).toEqual([{ player: 'red', reason: 'failed', message }]);
});

const json = (places, board) => ({ players: [{ color: 'black', score: 0, places }], board });

test('a player plays from the State, whatever the list of actions holds', () => {
  const call = ['take-turn', [json([[0, 0]], [[1], [1]]), [false, 'skip']]];
  expect(answerCall(call, first)).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

test('a player places when asked, also beyond its usual share', () => {
  const places = [0, 1, 2, 3].map((column) => [0, column]);
  expect(answerCall(['setup', [json(places, [[1, 1, 1, 1, 1]])]], first)).toEqual([0, 4]);
});

test('a stuck player answers false, and one without a tile says so', () => {
  const stuck = json([[0, 0]], [[1]]);
  expect(answerCall(['take-turn', [stuck, []]], first)).toBe(false);
  expect(refusal(() => answerCall(['setup', [stuck]], first)).code).toBe('too-few-tiles');
});

test('an unknown call is refused', () => {
  expect(refusal(() => answerCall(['dance', []], first)).path).toBe('$[0]');
  expect(refusal(() => answerCall(['setup', []], first)).path).toBe('$[1][0]');
});
