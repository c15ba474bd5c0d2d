export { Connection, type ConnectOptions, type Live } from './connection.js';
export { formatLink, parseLink, type Link } from './links.js';
export type { Created, Joined, NewGame, NewSeat, PublicSeat, Snapshot } from './protocol.js';
export { joinGame, newToken, OnlineError, peekAt, siteForOthers, startGame } from './requests.js';
