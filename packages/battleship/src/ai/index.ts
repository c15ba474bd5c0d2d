export { hideFleet, type HideOptions } from './shooters/hide-fleet.js';
export { levels, type Level } from './levels.js';
export { odds, possibleAnswers, type Odds, type OddsOptions } from './odds.js';
export {
  chooseSalvo,
  chooseShot,
  sinkFleet,
  type ShotOptions,
  type Sinking,
} from './shooters/choose-shot.js';
export { chooseActions } from './shooters/choose-actions.js';
