import {
  isOver,
  opponent as otherPlayer,
  playerView,
  spectatorView,
  whoseTurn,
  type Action,
  type Player,
  type PlayerView,
  type State,
} from '@games/battleship';
import { chooseActions } from '@games/battleship/ai';
import { addAction, replay, undo, type SavedGame } from '@games/battleship/save';
import { randomInt } from 'node:crypto';
import { parseEntrant } from '../arena/entrant.js';
import { commandsFor, Guest } from '../arena/guest.js';
import { UsageError } from '../shell/errors.js';
import type { PlayOptions } from '../shell/options.js';
import { plain } from '../shell/plain.js';
import { playGame, type Sitting } from '../shell/play.js';
import type { Terminal } from '../shell/terminal.js';
import { battleshipArena, builtIns, environmentOf } from './arena.js';
import { askFiring } from './firing.js';
import { isAnonymous, recaller, usesHabits, type Memory, type Recall } from './memory.js';
import { newGame, dealSeed, type NewGameOptions } from './new-game.js';
import { askPlacing } from './placing.js';
import { saved } from './saved.js';
import { battleOf, drawBattle, drawBoards, narrate, titlesOf } from './scene.js';

export interface BattleOptions extends PlayOptions, NewGameOptions {
  readonly grace: number;
}

/** A program, which always has the second seat. */
type Rival = Guest<State, unknown, PlayerView>;

/** The time that a program is told it has. */
const PROGRAM_MS = 1000;

function guestOf(
  { setup }: SavedGame,
  given: string | undefined,
  options: BattleOptions,
): Rival | undefined {
  const { name } = setup.seats[1];
  const [command] = commandsFor([name], given === undefined ? [] : [given]);
  if (command === undefined) return undefined;
  const place = { seat: 1, seed: options.seed ?? randomInt(2 ** 32) };
  return new Guest({
    host: battleshipArena.host,
    seat: place.seat,
    name,
    command,
    env: environmentOf(PROGRAM_MS),
    timeMs: PROGRAM_MS + options.grace,
    remote: (send) => battleshipArena.remote(send, place, []),
  });
}

/** The engine takes shots back only against its own bots, so it is shown a program as one. */
function takenBack(save: SavedGame, guest: Rival | undefined): SavedGame | undefined {
  if (!guest) return undo(save);
  const [person, program] = save.setup.seats;
  const earlier = undo({
    ...save,
    setup: { ...save.setup, seats: [person, { ...program, bot: 'random' }] },
  });
  return earlier && { ...save, actions: earlier.actions };
}

/** What is expected of each seat's fleet. Only a person has habits. */
type Memories = readonly (Memory | undefined)[];

function memoriesOf(
  { rules, setup }: SavedGame,
  guest: Rival | undefined,
  options: BattleOptions,
  recall: Recall,
): Promise<Memories> {
  return Promise.all(
    setup.seats.map(async ({ name, bot }, player) => {
      const rival = setup.seats[1 - player]!.bot;
      // A friend's hints go by them too.
      const isUsed = !guest && (rival === undefined || usesHabits(rival));
      return !bot && isUsed && options.habits ? recall(name, rules) : undefined;
    }),
  );
}

/** What the computer goes by, if it goes by habits. */
function describeMemory({ setup: { seats } }: SavedGame, memories: Memories): string | undefined {
  const learner = seats.findIndex(({ bot }) => usesHabits(bot));
  const memory = learner < 0 ? undefined : memories[1 - learner];
  if (!memory) return undefined;
  const advice = isAnonymous(seats[1 - learner]!.name) ? ' With --name it remembers you.' : '';
  return `${seats[learner]!.name} goes by ${memory.basis}.${advice}`;
}

async function battle(
  sitting: Sitting<SavedGame>,
  guest: Rival | undefined,
  memories: Memories,
  seed: number | undefined,
): Promise<void> {
  const { dialogue } = sitting;
  const { screen } = dialogue;
  const sharing = !guest && sitting.save.setup.seats.every((seat) => !seat.bot);
  let atKeyboard: Player | undefined;
  // Placing replaces a player's earlier arrangement, so the count of actions does not go up.
  let steps = sitting.save.actions.length;

  let opening = describeMemory(sitting.save, memories);

  const commit = (action: Action): Promise<void> => {
    const save = addAction(sitting.save, action);
    steps++;
    return sitting.commit(save, narrate(save, save.actions.length));
  };

  for (let state = replay(sitting.save); !isOver(state); state = replay(sitting.save)) {
    const { save } = sitting;
    const player = whoseTurn(state)!;
    const seat = save.setup.seats[player];
    const view = playerView(state, player);
    const habits = memories[otherPlayer(player)]?.habits;
    if (seat.bot) {
      const options = { level: seat.bot, seed: seat.seed, habits };
      for (const action of chooseActions(view, options)) await commit(action);
      continue;
    }
    if (guest && player === 1) {
      await commit((await guest.act(state)) as Action);
      continue;
    }
    if (sharing && atKeyboard !== player) {
      const pass = screen.colors.bold(`Pass the keyboard to ${plain(seat.name)}, and look away.`);
      screen.show(drawBattle(battleOf(save), spectatorView(state), { caption: pass }, screen));
      await dialogue.ask('Press Enter to see your fleet.', () => undefined);
      atKeyboard = player;
    }
    if (state.phase === 'placing') {
      await commit(await askPlacing(view, seat.name, dealSeed(seed, 3 + steps), dialogue));
      continue;
    }
    const earlier = takenBack(save, guest);
    const { titles, log } = battleOf(save);
    const told = { titles, log: opening ? [...log, opening] : log };
    opening = undefined;
    const choice = await askFiring(told, view, dialogue, {
      canUndo: earlier !== undefined,
      habits,
    });
    if (choice !== 'undo') await commit(choice);
    else await sitting.commit(earlier!, 'Undone.');
  }
}

/** `games battleship play`: against the computer, a program, or a friend behind a hand-over screen. */
export async function play(
  word: string | undefined,
  options: BattleOptions,
  terminal: Terminal,
): Promise<void> {
  const opponent = word === undefined ? undefined : parseEntrant(word, builtIns);
  if (opponent && (options.level ?? options.friend) !== undefined) {
    throw new UsageError('Give one opponent: a player, --level or --friend.');
  }
  if (opponent?.builtIn && options.resume !== undefined) {
    throw new UsageError('A resumed game has its players already.');
  }
  const recall = recaller(terminal);
  await playGame(
    saved,
    {
      create: (dialogue) => newGame(opponent, options, dialogue, terminal, recall),
      async play(sitting) {
        const guest = guestOf(sitting.save, opponent?.command, options);
        try {
          // A new game has no copy yet, and its people may have been recalled for hiding a fleet.
          const known = options.resume === undefined ? recall : recaller(terminal, sitting.save.id);
          const memories = await memoriesOf(sitting.save, guest, options, known);
          await battle(sitting, guest, memories, options.seed);
        } finally {
          await guest?.leave(replay(sitting.save));
        }
      },
      result: (save, style) => [
        ...drawBoards(titlesOf(save), replay(save), style),
        '',
        style.colors.bold(`${plain(saved.summary(save))}.`),
      ],
    },
    options,
    terminal,
  );
}
