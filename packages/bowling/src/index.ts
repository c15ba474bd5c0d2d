/**
 * Scores, notation and turn-taking for ten-pin bowling and five other games.
 *
 * @module
 */
export {
  apply,
  whyIllegal,
  type Action,
  type BowlAction,
  type AddAction,
  type ForfeitAction,
  type SkipAction,
} from './game/actions.js';
export type { Ball, BallDetails, ScoredBall } from './scoring/ball.js';
export { BowlingError, type ErrorCode, type Refusal } from './errors.js';
export type { FrameKind } from './scoring/frame.js';
export { formatGame, parseGame, type Game, type GameInput } from './scoring/frames.js';
export { limits } from './limits.js';
export { isSplit, pinDeck, type Pin } from './scoring/deck.js';
export { boxesIn, presets, type Rules, type RulesOption, type Variant } from './scoring/rules.js';
export {
  scoreboard,
  winners,
  type BowlerResult,
  type Result,
  type Scoreboard,
  type TeamResult,
} from './game/scoreboard.js';
export { score } from './scoring/score.js';
export { scorecard, type CardFrame, type Scorecard } from './scoring/scorecard.js';
export type { CorrectAction } from './game/correction.js';
export type { Seat } from './game/seats.js';
export { createGame } from './game/sheet.js';
export type { Forfeit, Setup, State } from './game/state.js';
export { describeResult } from './game/verdict.js';
export {
  isOver,
  legalBalls,
  nextBall,
  parseBalls,
  standingPins,
  type LegalBall,
  type Place,
  whoseTurn,
} from './game/turn.js';
