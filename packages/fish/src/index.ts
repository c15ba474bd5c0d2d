/**
 * The board game Fish: boards, play, the game tree, the course's JSON and a referee.
 *
 * @module
 */
export { createBoard, type BoardOptions } from './game/board.js';
export {
  describeAction,
  describeEffects,
  describePlayer,
  describeResult,
  describeRules,
  describeState,
  type CommentaryOptions,
  type Names,
  type Result,
} from './game/commentary.js';
export {
  formatState,
  parseState,
  type CoursePlayer,
  type CourseState,
  type ParseStateOptions,
} from './course/state-json.js';
export { FishError, type ErrorCode, type Refusal } from './errors.js';
export {
  apply,
  canMove,
  isOver,
  legalActions,
  reachable,
  whoseTurn,
  whyIllegal,
} from './game/play.js';
export { limits } from './limits.js';
export { formatAction, formatBoard, parseAction, parseBoard } from './notation/text.js';
export type { GameEvent, Observer } from './referee/audience.js';
export type { Contestant, Introduction } from './referee/contestant.js';
export { referee, type GameRecord, type RefereeOptions } from './referee/referee.js';
export { presets, type Rules, type RulesName } from './game/rules.js';
export { createGame, presetOf, type GameOptions } from './game/setup.js';
export { standings, winners, type Standing } from './game/standings.js';
export {
  colors,
  type Action,
  type Board,
  type Color,
  type Forfeit,
  type Move,
  type Phase,
  type Place,
  type Player,
  type Position,
  type Removal,
  type Remove,
  type Skip,
  type State,
} from './game/state.js';
export { formatTile, parseTile } from './notation/tile.js';
export { gameTree, type Branch, type GameTree } from './game/tree.js';
export { perft } from './kernel/perft.js';
export { playout, type PlayoutOptions, type PlayoutResult } from './kernel/playout.js';
