import { StartPage, type GameScreens } from '../shell/index.js';

export const screens: GameScreens = {
  formats: [],
  routes: { '': () => <StartPage game="fish">This game’s screens are not written yet.</StartPage> },
};
