import { checkKeys, checkSeed, isList, unexpected, type Contestant } from '@games/core';
import { BattleshipError } from '../errors.js';
import type { Fleet } from '../fleet/ship.js';
import { readAction, type Action } from '../game/action.js';
import { allSunk, attack, deployFleet, type Board } from '../game/board.js';
import { frozenRules, type PresetName, type Rules } from '../game/rules.js';
import type { Shot } from '../game/shot.js';
import { firesAgain, salvoSize } from '../game/turn.js';
import type { PlayerView } from '../game/view.js';
import type { Call } from './calls.js';

/** Carries a call to a player, and gives its reply. */
export type Send = (call: Call) => unknown;

/** What a player is told as a game starts. */
export interface RemoteOptions {
  /** For the player's random choices. It must not be the seed of a fleet that is hidden from it. */
  readonly seed?: number | undefined;
  /** Earlier fleets of its opponent that it has not been shown, since it has only just started. */
  readonly missed?: readonly Fleet[] | undefined;
}

const KEYS = ['seed', 'missed'] as const;

/** The fleet that `reveal` shows after a game, or `undefined` if it was never all placed. */
export function revealedFleet(view: Pick<PlayerView, 'rules' | 'revealed'>): Fleet | undefined {
  const { rules, revealed } = view;
  if (revealed?.fleet.length !== rules.fleet.length) return undefined;
  return revealed.fleet.map(({ at, length, direction }) => ({ at, length, direction }));
}

/** The calls that open and close a game. */
function ceremony(send: Send, options: RemoteOptions) {
  if (typeof send !== 'function') throw unexpected(BattleshipError, 'send', 'a function', send);
  const { seed: chosen, missed = [] } = checkKeys(BattleshipError, 'options', options, KEYS);
  const seed = checkSeed(BattleshipError, chosen);
  if (!isList(missed)) throw unexpected(BattleshipError, 'missed', 'a list of fleets', missed);
  async function inform(call: Call): Promise<void> {
    const reply = await send(call);
    if (reply === 'void') return;
    throw unexpected(BattleshipError, `The reply to "${call[0]}"`, '"void"', reply);
  }
  return {
    open: async (rules: Rules): Promise<void> => {
      await inform(['start', [rules, seed]]);
      for (const fleet of missed) await inform(['reveal', [fleet]]);
    },
    close: async (won: boolean, fleet: Fleet | undefined): Promise<void> => {
      await inform(['end', [won]]);
      if (fleet) await inform(['reveal', [fleet]]);
    },
  };
}

/**
 * The referee's end, for one game: a contestant that takes its seat's view from
 * `@games/battleship/host`, and gives an action for the host to judge.
 */
export function remoteSeat(
  send: Send,
  options: RemoteOptions = {},
): Contestant<PlayerView, Action> {
  const { open, close } = ceremony(send, options);
  let hasPlaced = false;
  return {
    start: ({ rules }) => open(rules),
    async act({ rules, phase, player, shots, shotsDue, own }) {
      if (phase === 'firing') {
        const at = await send(['fire', [{ rules, shots, shotsDue, incoming: own.shots }]]);
        return { type: 'fire', player, at };
      }
      if (hasPlaced) return { type: 'ready', player };
      hasPlaced = true;
      return { type: 'place', player, fleet: await send(['place', [rules]]) };
    },
    end: (won, view) => close(won, revealedFleet(view)),
  };
}

/** As `sinkFleet` of `@games/battleship/ai`, for a shooter at the far end of the protocol. */
export async function sinkRemotely(
  chosen: Rules | PresetName,
  fleet: Fleet,
  send: Send,
  options: RemoteOptions = {},
): Promise<{
  /** The shots with their answers, in the order fired. */
  readonly shots: readonly Shot[];
  /** How many turns they took. */
  readonly turns: number;
}> {
  const rules = frozenRules(chosen);
  const { open, close } = ceremony(send, options);
  let board: Board = deployFleet(rules, fleet);
  let turns = 0;
  await open(rules);
  while (!allSunk(board)) {
    const { shots } = board;
    const shotsDue = salvoSize(rules, fleet.length, shots.length);
    if (!firesAgain(rules, shots.at(-1)?.result ?? 'miss')) turns++;
    const reply = await send(['fire', [{ rules, shots, shotsDue, incoming: [] }]]);
    const { at } = readAction({ type: 'fire', player: 0, at: reply }) as Action & { type: 'fire' };
    const cells = [at].flat();
    if (cells.length !== shotsDue) {
      const wanted = `a list of ${shotsDue} of the board's cells`;
      throw unexpected(BattleshipError, 'The reply to "fire"', wanted, reply, 'wrong-shot-count');
    }
    for (const cell of cells) if (!allSunk(board)) board = attack(board, cell);
  }
  await close(true, revealedFleet({ rules, revealed: board }));
  return { shots: board.shots, turns };
}
