import { createGame, presets, randomFleet, type Player } from '@games/battleship';
import { hideFleet, levels, type Level } from '@games/battleship/ai';
import { createSave, type SavedGame, type Seat } from '@games/battleship/save';
import type { Entrant } from '../arena/entrant.js';
import { guestName } from '../arena/guest.js';
import type { Dialogue } from '../shell/dialogue.js';
import { checkNamesDiffer } from '../shell/names.js';
import type { Terminal } from '../shell/terminal.js';
import { levelOf } from './arena.js';
import type { Recall } from './memory.js';
import { presetNames, rulesOf, type RuleOptions } from './rule-options.js';

export interface NewGameOptions extends RuleOptions {
  readonly level?: Level;
  readonly name?: string;
  readonly friend?: string;
  readonly random?: boolean;
  readonly seed?: number;
  /** Whether the computer goes by a person's habits. */
  readonly habits: boolean;
}

/** A seed of its own for each use, so that one player's fleet says nothing of the other's. */
export function dealSeed(seed: number | undefined, use: number): number | undefined {
  return seed === undefined ? undefined : seed + use * 2 ** 32;
}

/** The second seat, or `undefined` for a person at the same keyboard. */
async function rivalOf(
  opponent: Entrant | undefined,
  options: NewGameOptions,
  dialogue: Dialogue,
  asking: boolean,
): Promise<Seat | undefined> {
  if (opponent?.command !== undefined) return { name: guestName(opponent.name) };
  if (options.friend !== undefined) return undefined;
  const bot =
    levelOf(opponent?.builtIn) ??
    options.level ??
    (asking
      ? await dialogue.choose('Against', [...levels, 'friend'] as const, 'expert')
      : 'expert');
  const name = opponent && opponent.name !== opponent.builtIn ? opponent.name : 'Computer';
  return bot === 'friend' ? undefined : { name, bot, seed: dealSeed(options.seed, 2) };
}

/** A game from the command line. A person is asked for the rules and the opponent if it has none. */
export async function newGame(
  opponent: Entrant | undefined,
  options: NewGameOptions,
  dialogue: Dialogue,
  terminal: Terminal,
  recall: Recall,
): Promise<SavedGame> {
  const asking = terminal.interactive;
  const { seed, friend } = options;
  const { preset, size, fleet, touching, turn, announce } = options;
  const rules =
    asking && (preset ?? size ?? fleet ?? touching ?? turn ?? announce) === undefined
      ? presets[await dialogue.choose('Rules', presetNames, 'classic')]
      : rulesOf(options);
  // Refuses rules that cannot be played before anything more is asked.
  createGame({ rules });
  const rival = await rivalOf(opponent, options, dialogue, asking);
  const seats: [Seat, Seat] = rival
    ? [{ name: options.name ?? 'Player' }, rival]
    : [{ name: options.name ?? 'Player 1' }, { name: friend ?? 'Player 2' }];
  if (!rival) checkNamesDiffer(seats.map(({ name }) => name));
  const isHiding = options.habits && rival?.bot === 'expert';
  const habits = isHiding ? (await recall(seats[0].name, rules)).habits : undefined;
  const deal = (player: Player) => {
    const { bot } = seats[player];
    if (bot) return hideFleet(rules, { level: bot, seed: dealSeed(seed, player), habits });
    const isPerson = player === 0 || !rival;
    return options.random && isPerson ? randomFleet(rules, { seed: dealSeed(seed, player) }) : null;
  };
  return createSave({ rules, setup: { seats, fleets: [deal(0), deal(1)] } });
}
