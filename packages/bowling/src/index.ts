/**
 * Scores, notation and turn-taking for ten-pin bowling and five other games.
 *
 * @module
 */
export { apply, whyIllegal, type Action, type BowlAction, type CorrectAction } from './actions.js';
export type { Ball, BallDetails, ScoredBall } from './ball.js';
export { BowlingError, type ErrorCode, type Refusal } from './errors.js';
export type { FrameKind } from './frame.js';
export { formatGame, parseGame, type Game, type GameInput } from './game.js';
export { limits } from './limits.js';
export { isSplit, pinDeck, type Pin } from './pins.js';
export { boxesIn, presets, type Rules, type RulesOption, type Variant } from './rules.js';
export {
  scoreboard,
  winners,
  type BowlerResult,
  type Result,
  type Scoreboard,
  type TeamResult,
} from './scoreboard.js';
export { score, scorecard, type CardFrame, type Scorecard } from './scorecard.js';
export { createGame, type Seat, type Setup, type State } from './state.js';
export {
  isOver,
  legalBalls,
  nextBall,
  parseBalls,
  standingPins,
  type LegalBall,
  type Place,
} from './turn.js';
