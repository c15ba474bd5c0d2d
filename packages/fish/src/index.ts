/**
 * The board game Fish: boards, play, the game tree, the course's JSON and a referee.
 *
 * @module
 */
export { createBoard, type BoardOptions } from './board.js';
export { describeAction, describeState, type CommentaryOptions, type Names } from './commentary.js';
export {
  formatState,
  parseState,
  type CoursePlayer,
  type CourseState,
  type ParseStateOptions,
} from './course-json.js';
export { FishError, type ErrorCode, type Refusal } from './errors.js';
export { apply, canMove, isOver, legalActions, reachable, whoseTurn, whyIllegal } from './game.js';
export { limits } from './limits.js';
export { formatAction, formatBoard, parseAction, parseBoard } from './notation.js';
export type { GameEvent, Observer } from './referee/audience.js';
export type { Contestant, Introduction } from './referee/contestant.js';
export { referee, type GameRecord, type RefereeOptions } from './referee/referee.js';
export { presets, type Rules, type RulesName } from './rules.js';
export { createGame, type GameOptions } from './setup.js';
export { standings, winners, type Standing } from './standings.js';
export {
  colors,
  type Action,
  type Board,
  type Color,
  type Move,
  type Phase,
  type Place,
  type Player,
  type Position,
  type Removal,
  type Remove,
  type Skip,
  type State,
} from './state.js';
export { formatTile, parseTile } from './tile.js';
export { gameTree, type Branch, type GameTree } from './tree.js';
export { perft } from './perft.js';
export { playout, type PlayoutOptions, type PlayoutResult } from './playout.js';
