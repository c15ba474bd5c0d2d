/** The largest sizes accepted. Anything beyond one is refused at once. */
export const limits = {
  /** Characters in one game's notation. */
  notationLength: 1000,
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
  /** Bowlers in a league. */
  leagueBowlers: 100_000,
  /** Series in a league: one for each bowler on each night. */
  leagueSeries: 2_000_000,
} as const;
