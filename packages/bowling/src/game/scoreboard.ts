import type { ForfeitReason } from '@games/core';
import { cardOf, type Scorecard } from '../scoring/scorecard.js';
import { sheetOf } from './sheet.js';
import type { State } from './state.js';
import { nextPlace } from './turn.js';

/** How a bowler or a team stands. */
export interface Result {
  readonly name: string;
  /** The pins bowled so far. */
  readonly scratch: number;
  readonly handicap: number;
  /** Scratch and handicap together, which decides the winner. */
  readonly total: number;
  /** Whether the game is over and nobody has more. A tie has several winners. */
  readonly winner: boolean;
}

/** A bowler's line on the sheet. */
export interface BowlerResult extends Result {
  readonly team?: string;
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
  readonly over: boolean;
}

type Line = Omit<Result, 'total' | 'winner'>;

function crown<Given extends Line>(lines: Given[], canWin: (line: Given) => boolean) {
  const totalOf = ({ scratch, handicap }: Line) => scratch + handicap;
  const best = Math.max(...lines.filter(canWin).map(totalOf));
  return lines.map((line) =>
    Object.assign(line, { total: totalOf(line), winner: canWin(line) && totalOf(line) === best }),
  );
}

/** Teams go by the spelling of their first bowler. */
function teamsOf(bowlers: readonly (Line & { team?: string })[]) {
  const teams = new Map<
    string,
    { name: string; players: number[]; scratch: number; handicap: number }
  >();
  for (const [player, { team: name, scratch, handicap }] of bowlers.entries()) {
    if (name === undefined) continue;
    const key = name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
    const team = teams.get(key) ?? { name, players: [], scratch: 0, handicap: 0 };
    team.players.push(player);
    team.scratch += scratch;
    team.handicap += handicap;
    teams.set(key, team);
  }
  return [...teams.values()];
}

/** The cards, the totals with handicap, the teams and the winners. */
export function scoreboard(state: State): Scoreboard {
  const sheet = sheetOf(state);
  const over = !nextPlace(sheet);
  const bowlers = sheet.seats.map((seat, player) => {
    const card = cardOf(sheet.frames[player]!);
    const forfeit = sheet.forfeits.find((each) => each.player === player)?.reason;
    const skipped = sheet.skipped.includes(player) && !card.complete;
    const line = { card, scratch: card.total, handicap: seat.handicap ?? 0, skipped };
    return { ...seat, ...line, ...(forfeit && { forfeit }) };
  });
  const canWin = (player: number) => over && !bowlers[player]!.forfeit;
  return {
    bowlers: crown(bowlers, ({ forfeit }) => over && !forfeit),
    teams: crown(teamsOf(bowlers), ({ players }) => players.some(canWin)),
    over,
  };
}

/** The seats with the highest total, handicap included. There are none until the game is over. */
export function winners(state: State): number[] {
  return scoreboard(state).bowlers.flatMap(({ winner }, player) => (winner ? [player] : []));
}
