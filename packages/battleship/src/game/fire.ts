/* A turn of fire: the cells that are called, and the state once they have been shot at. */
import { deepFreeze } from '@games/core';
import { BattleshipError } from '../errors.js';
import { opponent, type Player } from './action.js';
import { afloatOn, freshCell, shotIndex, shotTable, strike } from './board.js';
import { nameAt, type Cell, type Point } from './cell.js';
import type { Rules } from './rules.js';
import { noteOf, type Rows } from './seal.js';
import type { Shot } from './shot.js';
import { replace, SealedState, type GameEvent, type State } from './state.js';
import { firesAgain } from './turn.js';
import { dueIn } from './view.js';

/**
 * The called cells. A salvo is checked whole before any shot lands, or a refusal
 * could tell what it had hit.
 */
export function calledCells(
  rules: Rules,
  fired: Rows,
  due: number,
  at: Cell | readonly Cell[],
): Point[] {
  const count = typeof at === 'string' ? 1 : at.length;
  if (count !== due) {
    const message = `This turn takes ${due} ${due === 1 ? 'shot' : 'shots'}, not ${count}.`;
    throw new BattleshipError('wrong-shot-count', message);
  }
  if (typeof at === 'string') return [freshCell(rules, fired, at)];
  const called = new Set<Cell>();
  return at.map((text) => {
    const point = freshCell(rules, fired, text);
    const cell = nameAt(point.x, point.y);
    if (called.size < called.add(cell).size) return point;
    const message = `${cell} is called twice in this salvo: choose another cell.`;
    throw new BattleshipError('repeated-shot', message, { cell });
  });
}

// A sealed state's lists are frozen. That is slow, so those of the usual turn are made once.
const BOTH_READY = Object.freeze([true, true] as const);
const PLAIN_EVENTS = [shotTable<State['events']>(), shotTable<State['events']>()] as const;
/** `latest` after one shot each, by the player who fired last. */
const ONE_EACH = [0, 1].map((last) =>
  deepFreeze([1 - last, last].map((player) => ({ player: player as Player, count: 1 }))),
);

/** A checked state after the player whose turn it is has fired. For `isDraft`, see `strike`. */
export function fire(state: State, at: Cell | readonly Cell[], isDraft: boolean): State {
  const { rules, turn: player } = state;
  const defender = opponent(player);
  let board = state.boards[defender];
  const cells = calledCells(rules, noteOf(board).fired, dueIn(state), at);
  let count = 0;
  while (count < cells.length && afloatOn(board) > 0)
    board = strike(board, cells[count++]!, isDraft);
  const { log, afloat } = noteOf(board);
  const last = log[log.length - 1]!;
  const won = afloat === 0;
  const events =
    count === 1 && last.ship === undefined && !won
      ? (PLAIN_EVENTS[player][shotIndex(cells[0]!, last.result)] ??= eventsOf(player, [last], won))
      : eventsOf(player, log.slice(-count), won);
  const isUsual = count === 1 && state.latest === ONE_EACH[defender];
  return new SealedState({
    rules,
    phase: won ? 'over' : 'firing',
    turn: won || firesAgain(rules, last.result) ? player : defender,
    ready: BOTH_READY,
    boards: replace(state.boards, defender, board),
    events,
    latest: isUsual ? ONE_EACH[player] : withFire(state.latest, player, count),
  });
}

function eventsOf(player: Player, shots: readonly Shot[], won: boolean): State['events'] {
  const events: GameEvent[] = shots.map((shot) => ({ type: 'shot', player, ...shot }));
  if (won) events.push({ type: 'won', player });
  return Object.freeze(events.map((event) => Object.freeze(event)));
}

/** The latest turns after `count` more shots. A player who fires twice running is in one turn. */
function withFire(latest: State['latest'] = [], player: Player, count: number): State['latest'] {
  const last = latest[latest.length - 1];
  const goesOn = last?.player === player;
  if (count === 1 && !goesOn && last?.count === 1) return ONE_EACH[player];
  const other = goesOn ? latest[latest.length - 2] : last;
  const own = Object.freeze({ player, count: goesOn ? last.count + count : count });
  return Object.freeze(other ? [Object.freeze({ ...other }), own] : [own]);
}
