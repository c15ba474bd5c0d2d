/** Every size and rate that a client controls. docs/server.md explains them. */
export const limits = {
  bodyBytes: 32_768,
  nameLength: 100,
  keyLength: 200,
  /** Seats asked for, before the engine has its say. */
  seats: 100,
  moveSeconds: 604_800,
  /** Shared out among the seats, so that none can use up another's. A save holds that many. */
  changesPerGame: 9_000,
  /** Of the JSON that one seat's changes store. */
  charactersPerSeat: 2_000_000,
  /** Steps while a seat is free. A join replays them. */
  stepsBeforeFull: 500,
  /** Refusals that are stored for one seat, so that a repeated request is refused again. */
  refusalsPerSeat: 200,
  requestsPerMinute: 30_000,
  newGamesPerTenMinutes: 600,
  socketsPerAddress: 500,
  socketsPerSeat: 100,
  spectators: 500,
  sockets: 20_000,
  /** Bytes waiting for a socket that does not read, after which it is dropped. */
  unreadBytes: 1_048_576,
  /** Games that wait for a bot, beyond which no new game gets one. */
  waitingForBots: 100,
  botMs: 500,
} as const;
