/**
 * The bot at five levels, analysis, the outlook of a game, and the course's strategy.
 *
 * @module
 */
export { analyze, type Alternative, type Analysis, type AnalyzeOptions } from './analyze.js';
export type { BudgetOptions } from './budget.js';
export { chooseAction, type ChooseOptions } from './choose.js';
export { courseMove, coursePlacement } from './course-strategy.js';
export { levels, type Level } from './levels.js';
export { finishingActions, forecast, isDecided, territory, type FinishOptions } from './outlook.js';
