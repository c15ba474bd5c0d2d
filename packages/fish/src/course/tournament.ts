/** The course's tournament: its knock-out, and the calls that open and close it. */
import { callWithin, isList, isRecord, knockOut as playRounds, type KnockOut } from '@games/core';
import { checkInteger, checkOptions, unexpected } from '../check.js';
import { createBoard } from '../game/board.js';
import type { Rules, RulesName } from '../game/rules.js';
import { createGame } from '../game/setup.js';
import { colors, type Board, type Removal } from '../game/state.js';
import { limits } from '../limits.js';
import { referee, type GameRecord } from '../referee/referee.js';
import { inform, remoteContestant, type Call } from './protocol.js';

/** A player in a tournament, at the far end of the protocol. */
export interface RemotePlayer {
  /** For people to read. Two players may have the same. */
  readonly name: string;
  /** Carries a call to the player, and gives its reply. */
  send(call: Call): unknown;
}

/** A player that is out for cheating, failing or being late. */
export interface Failure<Player> extends Omit<Removal, 'player'> {
  /** Who failed. */
  readonly player: Player;
}

/** How a tournament is played, and who hears of it. */
export interface TournamentOptions<Player> {
  /** `course` by default. */
  readonly rules?: Rules | RulesName | undefined;
  /** Deals the board of each game, counted from 1. By default it is 5 × 5, with two fish a tile. */
  readonly board?: ((game: number) => Board) | undefined;
  /** Milliseconds for each reply: 10,000 by default. */
  readonly timeMs?: number | undefined;
  /** Hears each game as it ends, with its players in the order of their seats. */
  readonly onGame?:
    ((game: number, players: readonly Player[], record: GameRecord) => void) | undefined;
  /** Hears each failure, by the end of its game. That player gets no further call. */
  readonly onFailure?: ((failure: Failure<Player>) => void) | undefined;
}

/** A finished tournament. Nobody is both a winner and a failure. */
export interface Tournament<Player> extends KnockOut<Player> {
  /** In the order that they came to light. */
  readonly failures: readonly Failure<Player>[];
}

const KEYS = ['rules', 'board', 'timeMs', 'onGame', 'onFailure'] as const;

const courseBoard = (): Board => createBoard({ rows: 5, columns: 5, fish: 2 });

/**
 * The course's knock-out. Tables of four are filled in the order of `players`, and all who share
 * first place go on. `playTable` plays one table and gives its winners; a round's are played at once.
 *
 * @example
 * const { winners } = await knockOut(['a', 'b', 'c', 'd', 'e'], (table) => table.slice(0, 1));
 * winners; // ['a']
 */
export async function knockOut<Player>(
  players: readonly Player[],
  playTable: (table: readonly Player[]) => PromiseLike<readonly Player[]> | readonly Player[],
): Promise<KnockOut<Player>> {
  checkDistinct(players);
  if (typeof playTable !== 'function') throw unexpected('playTable', 'a function', playTable);
  return playRounds(players, colors.length, async (tables) =>
    (await Promise.all(tables.map(async (table) => playTable(table)))).flat(),
  );
}

/**
 * Plays the course's tournament between players that speak the protocol. `start` and `end` are
 * sent once a tournament, and a player that fails either has failed, even if it won.
 */
export async function runTournament<Player extends RemotePlayer>(
  players: readonly Player[],
  options: TournamentOptions<Player> = {},
): Promise<Tournament<Player>> {
  checkOptions(options, KEYS);
  const { rules, board = courseBoard, timeMs = 10_000, onGame, onFailure } = options;
  checkInteger('timeMs', timeMs, 1, limits.timeMs);
  checkDistinct(players);
  const stranger = players.findIndex(
    (player) => !isRecord(player) || typeof player.send !== 'function',
  );
  if (stranger >= 0)
    throw unexpected(`players[${stranger}]`, 'an object with a send method', players[stranger]);

  const failures: Failure<Player>[] = [];
  const isIn = (player: Player) => failures.every((failure) => failure.player !== player);
  function fail(failure: Failure<Player>): void {
    failures.push(failure);
    onFailure?.(failure);
  }

  async function tellAll(callFor: (player: Player) => Call): Promise<void> {
    await Promise.all(
      players.filter(isIn).map(async (player) => {
        const send = (call: Call) => player.send(call);
        const answer = await callWithin(timeMs, () => inform(send, callFor(player)));
        if ('forfeit' in answer) fail({ player, reason: answer.forfeit, message: answer.message });
      }),
    );
  }

  let games = 0;
  async function playTable(table: readonly Player[]): Promise<Player[]> {
    const game = ++games;
    const start = createGame({ rules, players: table.length, board: board(game) });
    const contestants = table.map((player) =>
      remoteContestant((call) =>
        call[0] === 'start' || call[0] === 'end' ? 'void' : player.send(call),
      ),
    );
    // Taking a seat is two calls, so it has the time of two.
    const record = await referee(start, contestants, { timeMs, startMs: timeMs });
    for (const removal of record.state.removed) {
      fail({ ...removal, player: table[colors.indexOf(removal.player)]! });
    }
    onGame?.(game, table, record);
    return table.filter((_, seat) => record.winners.includes(colors[seat]!));
  }

  await tellAll(() => ['start', [true]]);
  const { rounds, winners } = await knockOut(players.filter(isIn), playTable);
  await tellAll((player) => ['end', [winners.includes(player)]]);
  return { rounds, winners: winners.filter(isIn), failures };
}

function checkDistinct(players: readonly unknown[]): void {
  if (isList(players) && new Set([undefined, ...players]).size > players.length) return;
  throw unexpected('players', 'a list in which each player stands once', players);
}
