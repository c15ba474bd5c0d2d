import type { ForfeitReason } from '@games/core';
import type { Writable } from '../checks.js';
import { cardOf, type Scorecard } from '../scoring/scorecard.js';
import { sheetOf, type Sheet } from './sheet.js';
import type { State } from './state.js';
import { nextPlace } from './turn.js';

/** How a bowler or a team stands. */
export interface Result {
  /** The bowler's or the team's name. */
  readonly name: string;
  /** The pins bowled so far. */
  readonly scratch: number;
  /** The pins added to the scratch score, or 0. */
  readonly handicap: number;
  /** Scratch and handicap together, which decides the winner. */
  readonly total: number;
  /** Whether the game is over and nobody has more. A tie has several winners. */
  readonly winner: boolean;
}

/** A bowler's line on the sheet. */
export interface BowlerResult extends Result {
  /** Their team, as their seat spells it. */
  readonly team?: string;
  /** Their game, without handicap. */
  readonly card: Scorecard;
  /** Whether they are being passed over. */
  readonly skipped: boolean;
  /** Why they have left the game, if they have. */
  readonly forfeit?: ForfeitReason;
}

/** A team's line on the sheet. */
export interface TeamResult extends Result {
  /** Its seats. */
  readonly players: readonly number[];
}

/** Everything that a score sheet shows. */
export interface Scoreboard {
  /** In seat order. */
  readonly bowlers: readonly BowlerResult[];
  /** In the order of their first bowlers. */
  readonly teams: readonly TeamResult[];
  /** Whether every bowler has finished or left. */
  readonly over: boolean;
}

function crown(lines: readonly Writable<Result>[]): void {
  const best = Math.max(...lines.map(({ total }) => total));
  for (const line of lines) line.winner = line.total === best;
}

function lineOf(sheet: Sheet, player: number): Writable<BowlerResult> {
  const { name, team, handicap = 0 } = sheet.seats[player]!;
  const card = cardOf(sheet.frames[player]!);
  const scratch = card.total;
  const total = scratch + handicap;
  const skipped = sheet.skipped.includes(player) && !card.complete;
  const line: Writable<BowlerResult> = {
    name,
    card,
    scratch,
    handicap,
    total,
    winner: false,
    skipped,
  };
  if (team !== undefined) line.team = team;
  const forfeit = sheet.forfeits.find((each) => each.player === player);
  if (forfeit) line.forfeit = forfeit.reason;
  return line;
}

/** Teams go by the spelling of their first bowler. */
function teamsOf(bowlers: readonly BowlerResult[]): Writable<TeamResult>[] {
  const teams = new Map<string, number[]>();
  bowlers.forEach(({ team }, player) => {
    const key = team?.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
    if (key !== undefined) teams.set(key, [...(teams.get(key) ?? []), player]);
  });
  return Array.from(teams.values(), (players) => {
    const sum = (key: 'scratch' | 'handicap') =>
      players.reduce((all, i) => all + bowlers[i]![key], 0);
    const [name, scratch, handicap] = [
      bowlers[players[0]!]!.team!,
      sum('scratch'),
      sum('handicap'),
    ];
    return { name, players, scratch, handicap, total: scratch + handicap, winner: false };
  });
}

/** The cards, the totals with handicap, the teams and the winners. */
export function scoreboard(state: State): Scoreboard {
  const sheet = sheetOf(state);
  const over = !nextPlace(sheet);
  const bowlers = sheet.seats.map((_, player) => lineOf(sheet, player));
  const teams = teamsOf(bowlers);
  if (over) {
    crown(bowlers.filter(({ forfeit }) => !forfeit));
    crown(teams.filter(({ players }) => players.some((player) => !bowlers[player]!.forfeit)));
  }
  return { bowlers, teams, over };
}

/** The seats with the highest total, handicap included. There are none until the game is over. */
export function winners(state: State): number[] {
  return scoreboard(state).bowlers.flatMap(({ winner }, player) => (winner ? [player] : []));
}
