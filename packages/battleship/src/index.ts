/**
 * Battleship under any rules: boards, the two-player game, views and random fleets.
 *
 * @module
 */
export type { ForfeitReason } from '@games/core';
export {
  chart,
  type Chart,
  type ChartCell,
  type ChartOptions,
  type ChartShip,
  type Mark,
} from './chart/chart.js';
export { BattleshipError, type ErrorCode, type Refusal } from './errors.js';
export { randomFleet } from './fleet/random-fleet.js';
export { shipCells, type Direction, type Fleet, type Ship } from './fleet/ship.js';
export { opponent, type Action, type Forfeit, type Player } from './game/action.js';
export {
  allSunk,
  attack,
  createBoard,
  deployFleet,
  placeShip,
  shipsAfloat,
  type Board,
  type PlacedShip,
} from './game/board.js';
export { formatCell, parseCell, type Cell, type Point } from './game/cell.js';
export { apply, createGame, whyIllegal, type GameOptions } from './game/game.js';
export {
  announceRules,
  presetOf,
  presets,
  turnRules,
  type BoardRules,
  type PresetName,
  type Rules,
  type ShipClass,
  type Size,
} from './game/rules.js';
export { namesShip, type Answer, type Shot, type View, type ViewInput } from './game/shot.js';
export {
  isOver,
  latestFire,
  outcome,
  shotsDue,
  whoseTurn,
  winners,
  type Outcome,
  type TurnOfFire,
} from './game/standing.js';
export type { GameEvent, Pair, Progress, State } from './game/state.js';
export {
  playerView,
  spectatorView,
  type PlayerView,
  type SpectatorView,
  type StateOrView,
} from './game/view.js';
export { limits } from './limits.js';
export {
  describeAction,
  describeFire,
  describeRules,
  describeStatus,
} from './notation/describe.js';
export { formatFleet, parseFleet } from './notation/fleet.js';
export {
  formatChance,
  formatShip,
  formatShots,
  parseDirection,
  parseShip,
  parseShots,
} from './notation/notation.js';
export type { SeedOptions } from './random.js';
