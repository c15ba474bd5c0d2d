export { formatCell, parseCell, type Cell, type Point, type Size } from './cell.js';
export { BattleshipError, type ErrorCode, type Place, type Refusal } from './error.js';
export { limits } from './limits.js';
export { announceRules, presets, turnRules, type Rules, type ShipClass } from './rules.js';
export type { Answer, Shot, View } from './shot.js';
