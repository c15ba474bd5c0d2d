import { cardOf, type Scorecard } from '../scoring/scorecard.js';
import { framesBySeat, type State } from './state.js';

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

function crown<Line extends Pick<Result, 'scratch' | 'handicap'>>(lines: Line[], over: boolean) {
  const totals = lines.map(({ scratch, handicap }) => scratch + handicap);
  const best = Math.max(...totals);
  return lines.map((line, i) => ({
    ...line,
    total: totals[i]!,
    winner: over && totals[i] === best,
  }));
}

/** The cards, the totals with handicap, the teams and the winners. */
export function scoreboard(state: State): Scoreboard {
  const bowlers = framesBySeat(state).map((frames, player) => {
    const card = cardOf(frames);
    const seat = state.seats[player]!;
    return { ...seat, card, scratch: card.total, handicap: seat.handicap ?? 0 };
  });

  const teams = new Map<
    string,
    { name: string; players: number[]; scratch: number; handicap: number }
  >();
  for (const [player, { team: name, scratch, handicap }] of bowlers.entries()) {
    if (name === undefined) continue;
    const team = teams.get(name) ?? { name, players: [], scratch: 0, handicap: 0 };
    team.players.push(player);
    team.scratch += scratch;
    team.handicap += handicap;
    teams.set(name, team);
  }

  const over = bowlers.every(({ card }) => card.complete);
  return { bowlers: crown(bowlers, over), teams: crown([...teams.values()], over), over };
}

/** The seats with the highest total, handicap included. There are none until the game is over. */
export function winners(state: State): number[] {
  return scoreboard(state).bowlers.flatMap(({ winner }, player) => (winner ? [player] : []));
}
