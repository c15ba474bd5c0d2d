import type { Action, Player, PlayerView, SpectatorView } from '@games/battleship';
import type { Table } from '../../shell/index.js';

export type SeatView = PlayerView | SpectatorView;

export type BattleTable = Table<SeatView, Action>;

/** What the screens call the players. */
export interface Cast {
  readonly names: readonly string[];
  /** The one person at this screen, who is spoken to as "you". Two who share it keep their names. */
  readonly you: Player | undefined;
}

export function nameOf({ names, you }: Cast, player: Player): string {
  return player === you ? 'You' : names[player]!;
}

export function watersOf({ names, you }: Cast, player: Player): string {
  return player === you ? 'Your waters' : `${names[player]!}’s waters`;
}
