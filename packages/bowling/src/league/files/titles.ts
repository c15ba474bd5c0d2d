// What the title of one column says.
import { isNight } from '../identity/dates.js';

/** The names of each column, without case, spaces or punctuation. An earlier name wins. */
export const NAMES = {
  bowler: [
    'bowlername',
    'bowlersname',
    'bowler',
    'bowlers',
    'playername',
    'playersname',
    'player',
    'players',
    'name',
    'fullname',
    'names',
    'member',
    'membername',
    'username',
    'bowlerid',
    'playerid',
    'bowlerno',
    'playerno',
  ],
  firstName: ['firstname'],
  lastName: ['lastname', 'surname'],
  team: ['teamname', 'team', 'teamno', 'teamnumber', 'teamid'],
  bowlerId: [
    'bowlerid',
    'playerid',
    'memberid',
    'memberno',
    'membernumber',
    'membershipno',
    'membershipnumber',
    'usbcid',
    'usbcno',
    'usbcnumber',
    'idno',
    'id',
  ],
  opponent: [
    'opponentname',
    'opponent',
    'opponents',
    'opponentteam',
    'opposingteam',
    'opp',
    'vs',
    'versus',
    'against',
  ],
  lane: ['lane', 'lanes', 'laneno', 'lanenumber', 'startinglane', 'startlane', 'lanepair'],
  position: ['position', 'pos', 'lineupposition', 'lineup', 'bowlingorder', 'slot'],
  league: ['leaguename', 'league', 'leagueid'],
  season: ['seasonname', 'season', 'seasonno', 'seasonnumber', 'seasonid'],
  week: ['week', 'weekno', 'weeknumber', 'weeknum', 'wk', 'wkno', 'matchday'],
  date: ['date', 'gamedate', 'datebowled', 'matchdate', 'bowlingdate'],
  night: ['night', 'leaguenight', 'session'],
  gameNumber: ['gamenumber', 'gamenum', 'gameno', 'roundnumber', 'roundno'],
  /** Which of a night's series a row of `Game1`, `Game2` and so on is. */
  seriesNumber: ['seriesnumber', 'seriesno'],
  handicap: ['handicap', 'hdcp', 'hcp', 'hdc', 'hcap', 'hndcp', 'handicappergame', 'hdcppergame'],
  absent: ['absent', 'isabsent', 'absentee', 'blind', 'isblind', 'ispenalty'],
  /** Beside `Game1`, `Game2` and so on, their sum. */
  series: [
    'scratchseries',
    'seriesscratch',
    'scratchtotal',
    'ss',
    'series',
    'seriestotal',
    'total',
  ],
  variant: ['variant'],
  enteringAverage: [
    'enteringaverage',
    'enteringavg',
    'bookaverage',
    'bookavg',
    'startingaverage',
    'startingavg',
    'entavg',
  ],
  enteringGames: ['enteringgames', 'bookgames', 'startinggames'],
  score: [
    'scratchscore',
    'scratch',
    'score',
    'scores',
    'finalscore',
    'gamescore',
    'recordedscore',
    'totalscore',
    'total',
    'pinfall',
    'pins',
    'totalpins',
    'result',
  ],
  notation: ['notation', 'marks'],
  /** Notation in some files, and a number or a count in others. */
  notationOrNumber: ['frames', 'balls', 'rolls', 'throws', 'game'],
} as const;

/** What a column can be for, besides a game, a frame or a ball. */
export type Role = keyof typeof NAMES;

const ALL_NAMES = /* @__PURE__ */ Object.values(NAMES).flat();

const BALL =
  /^(?:f|fr|frame)\W*(10|0?[1-9])(?:\W*(?:t|b|r|ball|roll|throw|try|shot)\W*|\W+)([1-3])$/;
const FRAME = /^(?:f|fr|frame)(10|0?[1-9])$/;
const GAME =
  /^(?:(?:game|gm|g|score)(?:no)?0?([1-9]\d?)(?:score|scratch)?|([1-9])(?:st|nd|rd|th)(?:game)?)$/;
const WEEK_AND_GAME = /^(?:week|wk|w)\d+(?:(?:game|gm|g)\d+)?$/;
/** What stands in brackets is a remark, unless it says that the figure is not the pins bowled. */
const WITH_HANDICAP = /\((?!no |w\/o|without|excl|before)[^)]*(?:handicap|hdcp|hcp)/i;

const spaced = (title: string) =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(WITH_HANDICAP.test(title) ? /_/g : /_|\(.*\)/g, ' ')
    .trim();

/** A title as it stands in {@link NAMES}. */
export const keyOf = (title: string): string =>
  spaced(title)
    .replace(/#$/, 'no')
    .replace(/[^\p{L}\d]/gu, '');

/** `3,1` for `Frame 3, ball 1`. */
export const boxOf = (title: string): string | undefined =>
  BALL.exec(spaced(title))?.slice(1).map(Number).join();

function numberBy(pattern: RegExp, text: string): number | undefined {
  const found = pattern.exec(text);
  return found ? Number(found[1] ?? found[2]) : undefined;
}

/** 3 for `Frame 3`. */
export const frameOf = (title: string) => numberBy(FRAME, keyOf(title));
/** 3 for `Game 3` or `3rd game`. */
export const gameOf = (title: string) => numberBy(GAME, keyOf(title));
/** 3 for `3`, which may be a game or a frame. */
export const numberOf = (title: string) => numberBy(/^#?([1-9]\d?)$/, title.trim());

export const isNamed = (title: string, names: readonly string[]): boolean =>
  names.includes(keyOf(title));

/** Whether a column is for one night: `Week 3`, `W3 G1` or a date. */
export const isOneNight = (title: string): boolean =>
  WEEK_AND_GAME.test(keyOf(title)) || isNight(title.trim());

/** Whether a title is of one ball, frame or game, or is one of `names`. */
function isGameOr(title: string, names: readonly string[]): boolean {
  const key = keyOf(title);
  return (
    names.includes(key) ||
    FRAME.test(key) ||
    GAME.test(key) ||
    (key.startsWith('f') && BALL.test(spaced(title)))
  );
}

export const holdsGame = (title: string): boolean =>
  isGameOr(title, [...NAMES.score, ...NAMES.notation, ...NAMES.notationOrNumber]);

export const isKnown = (title: string): boolean => isGameOr(title, ALL_NAMES);
