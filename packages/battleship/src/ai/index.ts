export { hideFleet, type HideOptions } from './hide.js';
export { levels, type Level } from './levels.js';
export { odds, possibleAnswers, type Odds, type OddsOptions } from './odds.js';
export { chooseSalvo, chooseShot, sinkFleet, type ShotOptions, type Sinking } from './shooter.js';
export { chooseActions } from './turn.js';
