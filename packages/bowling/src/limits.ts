/** Named apart, so that a bundle that only scores leaves out the other limits. */
export const NOTATION_LENGTH = 1000;

/** The largest sizes accepted. Anything beyond one is refused at once. */
export const limits = {
  /** Characters in one game's notation. */
  notationLength: NOTATION_LENGTH,
  /** Bowlers in one game. */
  bowlers: 100,
  /** Characters in the name of a bowler, a team or a league night. */
  nameLength: 200,
  /** Pins of handicap in one game. */
  handicap: 450,
  /** Actions in a save. */
  actions: 10_000,
  /** Characters in a save. */
  saveLength: 4_000_000,
  /** Characters in one row of a league file. */
  rowLength: 100_000,
  /** Bowlers in a league, and also teams. */
  leagueBowlers: 50_000,
  /** Nights in a league. */
  leagueNights: 100_000,
  /** Games in a league. */
  leagueGames: 5_000_000,
  /** Games in one bowler's series, and places in a line-up. */
  seriesGames: 99,
  /** The highest lane number. */
  lanes: 999,
  /** Bad rows that are reported one by one. */
  faults: 10_000,
  /** Bytes of a workbook. */
  workbookBytes: 20_000_000,
  /** Files inside a workbook, of which each sheet has one or two. */
  workbookParts: 5000,
  /** Bytes that a workbook inflates to, and characters in its cells. */
  inflatedBytes: 100_000_000,
  /** Cells in a workbook, counting each sheet up to its last row and column in use. */
  workbookCells: 10_000_000,
  /** Teams in a season. */
  seasonTeams: 200,
  /** Bowlers in a season, and rows in a roster. */
  seasonBowlers: 5000,
  /** Weeks in a season. */
  seasonWeeks: 1000,
  /** Teams in a schedule that is made here. */
  scheduleTeams: 48,
  /** Characters in a stored season. */
  seasonLength: 10_000_000,
} as const;
