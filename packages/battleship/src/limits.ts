/** Every size that a caller controls. Anything larger is refused with a `BattleshipError`. */
export const limits = Object.freeze({
  /** Columns or rows of a board: one column for each letter. */
  boardSide: 26,
  /** Ships in a fleet: one for each cell of the largest board. */
  ships: 676,
  /** Characters in the name of a ship or a player, or in a cell as it is typed. */
  nameLength: 100,
  /** Steps spent on drawing a fleet uniformly, and as many on finding out whether it fits. */
  placementWork: 10_000_000,
  /** The `work` that `odds` or a shooter may be given for one call. */
  oddsWork: 1_000_000_000,
  /** Characters in a saved game. */
  saveLength: 1_000_000,
  /** Characters in typed ships or shots. */
  textLength: 1_000_000,
});
