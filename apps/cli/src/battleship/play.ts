import {
  createGame,
  isOver,
  whoseTurn,
  playerView,
  presets,
  randomFleet,
  type Action,
  type Player,
} from '@games/battleship';
import { chooseActions, hideFleet, levels, type Level } from '@games/battleship/ai';
import { createSave, replay, undo, type SavedGame, type Seat } from '@games/battleship/save';
import type { Dialogue } from '../shell/dialogue.js';
import type { PlayOptions } from '../shell/options.js';
import { plain } from '../shell/plain.js';
import { playGame, type Sitting } from '../shell/play.js';
import type { Terminal } from '../shell/terminal.js';
import { askFiring } from './firing.js';
import { askPlacing } from './placing.js';
import { presetNames, rulesOf, type RuleOptions } from './rule-options.js';
import { saved } from './saved.js';
import { drawBattle, drawBoards, narrate } from './scene.js';

export interface BattleOptions extends PlayOptions, RuleOptions {
  readonly level?: Level;
  readonly name?: string;
  readonly friend?: string;
  readonly random?: boolean;
  readonly seed?: number;
}

/** A seed of its own for each use, so that one player's fleet says nothing of the other's. */
function seedFor(seed: number | undefined, use: number): number | undefined {
  return seed === undefined ? undefined : seed + use * 2 ** 32;
}

async function create(
  options: BattleOptions,
  dialogue: Dialogue,
  asking: boolean,
): Promise<SavedGame> {
  const { seed, friend } = options;
  const { preset, size, fleet, touching, turn, announce } = options;
  const rules =
    asking && (preset ?? size ?? fleet ?? touching ?? turn ?? announce) === undefined
      ? presets[await dialogue.choose('Rules', presetNames, 'classic')]
      : rulesOf(options);
  // Refuses rules that cannot be played before anything more is asked.
  createGame({ rules });
  const rival =
    friend !== undefined
      ? 'friend'
      : (options.level ??
        (asking
          ? await dialogue.choose('Against', [...levels, 'friend'] as const, 'expert')
          : 'expert'));
  const seats: [Seat, Seat] =
    rival === 'friend'
      ? [{ name: options.name ?? 'Player 1' }, { name: friend ?? 'Player 2' }]
      : [
          { name: options.name ?? 'Player' },
          { name: 'Computer', bot: rival, seed: seedFor(seed, 2) },
        ];
  const deal = (player: Player) => {
    const { bot } = seats[player];
    if (bot) return hideFleet(rules, { level: bot, seed: seedFor(seed, player) });
    return options.random ? randomFleet(rules, { seed: seedFor(seed, player) }) : null;
  };
  return createSave({ rules, setup: { seats, fleets: [deal(0), deal(1)] } });
}

async function battle(sitting: Sitting<SavedGame>, seed: number | undefined): Promise<void> {
  const { dialogue } = sitting;
  const { screen } = dialogue;
  const sharing = sitting.save.setup.seats.every((seat) => !seat.bot);
  let atKeyboard: Player | undefined;

  const commit = (action: Action): Promise<void> => {
    const save = { ...sitting.save, actions: [...sitting.save.actions, action] };
    return sitting.commit(save, narrate(save, save.actions.length));
  };

  for (let state = replay(sitting.save); !isOver(state); state = replay(sitting.save)) {
    const { save } = sitting;
    const player = whoseTurn(state) ?? state.turn;
    const seat = save.setup.seats[player];
    if (seat.bot) {
      const options = { level: seat.bot, seed: seat.seed };
      for (const action of chooseActions(playerView(state, player), options)) await commit(action);
      continue;
    }
    if (sharing && atKeyboard !== player) {
      const pass = screen.colors.bold(`Pass the keyboard to ${plain(seat.name)}, and look away.`);
      const scene = { viewer: 'nobody', caption: pass } as const;
      screen.show(drawBattle(save, state, scene, screen));
      await dialogue.ask('Press Enter to see your fleet.', () => undefined);
      atKeyboard = player;
    }
    if (state.phase === 'placing') {
      await commit(
        await askPlacing(
          state,
          player,
          seat.name,
          seedFor(seed, 3 + save.actions.length),
          dialogue,
        ),
      );
      continue;
    }
    const choice = await askFiring(save, state, dialogue);
    if (choice !== 'undo') await commit(choice);
    else await sitting.commit(undo(save)!, 'Undone.');
  }
}

/** `games battleship play`: against the computer, or against a friend behind a hand-over screen. */
export function play(options: BattleOptions, terminal: Terminal): Promise<void> {
  return playGame(
    saved,
    {
      create: (dialogue) => create(options, dialogue, terminal.interactive),
      play: (sitting) => battle(sitting, options.seed),
      result: (save, style) => [
        ...drawBoards(save, replay(save), 'all', style),
        '',
        style.colors.bold(`${plain(saved.summary(save))}.`),
      ],
    },
    options,
    terminal,
  );
}
