/** Both ends of the course's player protocol. Carrying the JSON values is left to the caller. */
import { oneOf, pair } from '@games/core/schema';
import * as v from 'valibot';
import { checkOptions, read, unexpected } from '../check.js';
import { courseState, readState, type CourseState } from './state-json.js';
import { FishError } from '../errors.js';
import { canMove, whoseTurn } from '../game/play.js';
import type { Contestant } from '../referee/contestant.js';
import type { Rules, RulesName } from '../game/rules.js';
import { readPosition, readRules } from '../game/shapes.js';
import type { Action, Color, Position, State } from '../game/state.js';
import type { CourseAction } from './harnesses.js';

/** What a referee says to a player. */
export type Call =
  | ['start' | 'end', [boolean]]
  | ['playing-as', [Color]]
  | ['playing-with', [readonly Color[]]]
  | ['setup', [CourseState]]
  | ['take-turn', [CourseState, CourseAction[]]];

/** What the protocol does not tell a player. */
export interface ProtocolOptions {
  /** `course` by default. */
  readonly rules?: Rules | RulesName | undefined;
}

const moveSchema = pair(v.unknown(), v.unknown(), 'a [from, to] pair of positions');
const callSchema = pair(
  oneOf(['start', 'playing-as', 'playing-with', 'setup', 'take-turn', 'end']),
  v.custom<unknown[]>(Array.isArray, 'a list of arguments'),
  'a [name, arguments] pair',
);

/** Makes a call whose reply must be `"void"`. */
export async function inform(send: (call: Call) => unknown, call: Call): Promise<void> {
  const reply = await send(call);
  if (reply !== 'void')
    throw unexpected(`The reply to "${call[0]}"`, '"void"', reply, 'invalid-input');
}

/** The referee's end: a contestant that passes each call to `send` and waits for its reply. */
export function remoteContestant(send: (call: Call) => unknown): Contestant {
  if (typeof send !== 'function') throw unexpected('send', 'a function', send);
  let hasMoved = false;
  return {
    async start({ color, opponents }) {
      hasMoved = false;
      await inform(send, ['start', [true]]);
      await inform(send, ['playing-as', [color]]);
      await inform(send, ['playing-with', [opponents]]);
    },
    async act(state, since) {
      const player = whoseTurn(state)!;
      if (state.phase === 'placing') {
        hasMoved = false;
        const reply = await send(['setup', [courseState(state)]]);
        return { type: 'place', player, at: readPosition('reply', reply) };
      }
      const moves = hasMoved && isFullRound(state, since) ? since.map(courseAction) : [];
      hasMoved = true;
      const reply = await send(['take-turn', [courseState(state), moves]]);
      const [from, to] = read(moveSchema, reply, 'reply');
      return {
        type: 'move',
        player,
        from: readPosition('reply[0]', from),
        to: readPosition('reply[1]', to),
      };
    },
    end: (won) => inform(send, ['end', [won]]),
  };
}

/** The player's end: the reply to a call, with `choose` picking each placement and move. */
export function answerCall(
  call: unknown,
  choose: (state: State) => Action,
  options: ProtocolOptions = {},
): 'void' | Position | CourseAction {
  if (typeof choose !== 'function') throw unexpected('choose', 'a function', choose);
  const rules = readRules('rules', checkOptions(options, ['rules']).rules ?? 'course');
  const [name, [json]] = read(callSchema, call);
  if (name !== 'setup' && name !== 'take-turn') return 'void';
  const phase = name === 'setup' ? 'placing' : 'moving';
  const state = readState(json, '$[1][0]', phase, rules);
  const player = whoseTurn(state);
  if (
    phase === 'placing' &&
    (state.phase !== phase || state.turn > 0 || state.removed.length > 0)
  ) {
    const message = '$[1][0] has no tile on which the first player may place a penguin.';
    throw new FishError('too-few-tiles', message, { path: '$[1][0]' });
  }
  if (phase === 'moving' && !(player && canMove(state, player))) return false;
  const action = choose(state);
  return action.type === 'place' ? action.at : courseAction(action);
}

/**
 * Whether each opponent has made exactly one move. A player may follow a list of moves and ignore
 * the State, so any other list is sent empty.
 */
function isFullRound({ players, turn }: State, since: readonly Action[]): boolean {
  const isMoveOf = ({ type, player }: Action, index: number) =>
    type === 'move' && player === players[(turn + 1 + index) % players.length]!.color;
  return since.length === players.length - 1 && since.every(isMoveOf);
}

function courseAction(action: Action): CourseAction {
  return action.type === 'move' && [action.from, action.to];
}
