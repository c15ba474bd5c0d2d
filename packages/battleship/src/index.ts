/**
 * Battleship under any rules: boards, the two-player game, views and uniform random fleets.
 *
 * @module
 */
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
export { formatCell, parseCell, type Cell, type Point, type Size } from './game/cell.js';
export type { SeedOptions } from './chance.js';
export {
  chart,
  type Chart,
  type ChartCell,
  type ChartOptions,
  type ChartShip,
  type Mark,
} from './chart/chart.js';
export { describeAction, describeRules } from './notation/describe.js';
export { BattleshipError, type ErrorCode, type Place, type Refusal } from './errors.js';
export {
  apply,
  createGame,
  isOver,
  whoseTurn,
  opponent,
  shotsDue,
  whyIllegal,
  winners,
  type Action,
  type GameEvent,
  type GameOptions,
  type Pair,
  type Player,
  type State,
} from './game/game.js';
export { limits } from './limits.js';
export {
  formatChance,
  formatShip,
  formatShots,
  parseDirection,
  parseShip,
  parseShots,
} from './notation/notation.js';
export { randomFleet } from './fleet/random-fleet.js';
export {
  announceRules,
  presets,
  turnRules,
  type BoardRules,
  type PresetName,
  type Rules,
  type ShipClass,
} from './game/rules.js';
export { shipCells, type Direction, type Fleet, type Ship } from './fleet/ship.js';
export type { Answer, Shot, View } from './game/shot.js';
export { playerView, spectatorView, type PlayerView, type SpectatorView } from './game/view.js';
