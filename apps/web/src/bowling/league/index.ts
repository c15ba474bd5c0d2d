import './files/import.css';
import './league.css';
import './night/night.css';

export { Leagues } from './Leagues.js';
export { LeagueSheet } from './night/LeagueSheet.js';
export { SeasonPage } from './SeasonPage.js';
