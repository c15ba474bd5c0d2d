/*
 * Refuses a state that has been edited into nonsense. A state is plain data that a caller can
 * change in place at any time, so no verdict is remembered: each call makes one quick pass.
 */
import { isList, isRecord, isWhole } from '@games/core';
import { checkInteger, checkList, checkOneOf, checkRecord, fault, unexpected } from '../check.js';
import { limits } from '../limits.js';
import { canStartOn, presets } from './rules.js';
import {
  checkCells,
  isColor,
  isPosition,
  readColor,
  readPosition,
  readRemoval,
  readRules,
} from './shapes.js';
import { colors, phases, type Board, type Player, type State } from './state.js';

/** A parsed position may start at the limit, and gain all the fish of a board. */
const MOST_SCORE = limits.score + limits.rows * limits.columns * limits.fish;
const MOST_PENGUINS = limits.penguins;

/** For each row, a bit for each column in which `checkPlayers` has found a penguin. */
const occupied = new Int32Array(limits.rows);

/** Throws unless a game can go on from this state, or has ended in it. */
export function checkState(state: State): void {
  if (!isRecord(state) || !isList(state.removed)) {
    throw unexpected('state', 'a state from createGame, parseState or apply', state);
  }
  const { rules, phase, board, players, turn, penguinsEach, removed }: State = state;
  if (rules !== presets.course && rules !== presets.boxed)
    readRules('state.rules', checkRecord('state.rules', rules));
  if (phase !== 'moving') checkOneOf('state.phase', phase, phases);
  const width = checkCells('state.board', board);
  for (let row = 0; row < board.length; row++) {
    if (board[row]!.length < width)
      throw unexpected(`state.board[${row}]`, `a list of ${width}`, board[row]);
  }
  checkPlayers('state.players', players, board, 'penguins', MOST_SCORE);
  if (removed.length > 0) checkRemoved(state);
  if (!isWhole(turn, 0, Math.max(players.length - 1, 0)))
    throw unexpected('state.turn', 'an index of state.players', turn);
  checkInteger('state.penguinsEach', penguinsEach, 1, MOST_PENGUINS);
  if (phase === 'placing' ? !canPlace(state) : phase === 'moving' && players.length === 0) {
    throw fault('state.phase', `is "${phase}", but the turn is with nobody who can do that`);
  }
}

/** Checks players with up to `most` fish on a checked board. In messages, penguins go by `key`. */
export function checkPlayers(
  path: string,
  players: readonly Player[],
  board: Board,
  key: string,
  most: number,
): void {
  checkList(path, players, colors.length, 'players');
  for (let row = 0; row < board.length; row++) occupied[row] = 0;
  for (let seat = 0; seat < players.length; seat++) {
    if (!isRecord(players[seat])) checkRecord(`${path}[${seat}]`, players[seat]);
    const { color, score, tiles, penguins } = players[seat]!;
    if (!isColor(color)) readColor(`${path}[${seat}].color`, color);
    for (let other = 0; other < seat; other++) {
      if (players[other]!.color === color) throw repeated(`${path}[${seat}].color`, color);
    }
    if (!isWhole(score, 0, most)) checkInteger(`${path}[${seat}].score`, score, 0, most);
    if (!isWhole(tiles, 0, most)) checkInteger(`${path}[${seat}].tiles`, tiles, 0, most);
    if (!isList(penguins) || penguins.length > MOST_PENGUINS)
      checkList(`${path}[${seat}].${key}`, penguins, MOST_PENGUINS, 'positions');
    for (let index = 0; index < penguins.length; index++) {
      const at = penguins[index];
      if (isPosition(at) && board[at[0]]?.[at[1]] && !isOccupied(at[0], at[1])) {
        occupied[at[0]]! |= 1 << at[1];
        continue;
      }
      const where = `${path}[${seat}].${key}[${index}]`;
      const [row, column] = readPosition(where, at);
      const what = board[row]?.[column] ? 'another penguin' : 'no tile';
      throw fault(where, `is [${row},${column}], where the board has ${what}`, [row, column]);
    }
  }
}

const isOccupied = (row: number, column: number) => ((occupied[row]! >> column) & 1) === 1;

const repeated = (path: string, color: string) =>
  fault(path, `repeats "${color}": each player needs their own`);

function checkRemoved({ players, removed }: State): void {
  const seen = players.map(({ color }) => color);
  for (const [index, removal] of removed.entries()) {
    const { player } = readRemoval(`state.removed[${index}]`, removal);
    if (seen.includes(player)) throw repeated(`state.removed[${index}].player`, player);
    seen.push(player);
  }
}

/** Whether the player to act has a penguin left, and a tile for it. */
function canPlace({ rules, board, players, turn, penguinsEach }: State): boolean {
  return (
    (players[turn]?.penguins.length ?? Infinity) < penguinsEach &&
    board.some((cells, row) =>
      cells.some((fish, column) => canStartOn(rules, fish) && !isOccupied(row, column)),
    )
  );
}
