/**
 * Odds, shooters and hidden fleets. They work from a view, and never see the other fleet.
 *
 * @module
 */
export { advise, type Advice, type AdviceOptions } from './advise.js';
export { conflicts, possibleAnswers, type Conflict } from './answers.js';
export type { Habits } from './habits/habits.js';
export { learnHabits, type LearnOptions } from './habits/learn-habits.js';
export { recallHabits } from './habits/recall-habits.js';
export { levels, type Level } from './levels.js';
export { odds, type Odds } from './odds.js';
export type { OddsOptions, ShotOptions } from './options.js';
export { chooseActions } from './shooters/choose-actions.js';
export { chooseSalvo, chooseShot } from './shooters/choose-shot.js';
export { hideFleet, type HideOptions } from './shooters/hide-fleet.js';
export { sinkFleet, type Sinking } from './shooters/sink-fleet.js';
