import {
  colors,
  describeAction,
  isOver,
  presetOf,
  whoseTurn,
  type Action,
  type Color,
  type State,
} from '@games/fish';
import { chooseAction, finishingActions } from '@games/fish/ai';
import { remoteSeat } from '@games/fish/course';
import { game } from '@games/fish/host';
import { replay, seating, undo, type SavedGame } from '@games/fish/save';
import { readEntrant } from '../arena/entrant.js';
import { commandsFor, Guest } from '../arena/guest.js';
import { UsageError } from '../shell/errors.js';
import type { PlayOptions } from '../shell/options.js';
import { playGame, type Sitting } from '../shell/play.js';
import type { Terminal } from '../shell/terminal.js';
import { environmentOf } from './arena.js';
import { budgetOf, type BudgetOptions } from '../arena/budget.js';
import { builtIns, chooserOf } from './built-ins.js';
import { newGame, type NewGameOptions } from './new-game.js';
import { saved } from './saved.js';
import { strategyOf } from './seats.js';
import { askWish, drawTable } from './turn.js';

export interface FishPlayOptions extends PlayOptions, NewGameOptions, BudgetOptions {
  readonly grace: number;
}

/** What plays a seat in which no person sits. */
interface Computer {
  act(state: State, seed: number | undefined): Action | Promise<Action>;
  leave?(state: State): Promise<void>;
}

type Computers = Partial<Record<Color, Computer>>;

/** The time that a program is told it has, unless `--time` says. */
const PROGRAM_MS = 1000;

/** `games fish play`: a game between people, bots and programs. */
export async function play(
  words: readonly string[],
  options: FishPlayOptions,
  terminal: Terminal,
): Promise<void> {
  let commands = options.resume === undefined ? [] : words.map(commandIn);
  await playGame(
    saved,
    {
      async create(dialogue) {
        const made = await newGame(words, options, dialogue, terminal);
        commands = made.commands;
        return made.save;
      },
      async play(sitting) {
        const computers = computersOf(sitting.save, commands, options);
        try {
          while (!isOver(replay(sitting.save))) await takeTurn(sitting, computers, options);
        } finally {
          for (const computer of Object.values(computers))
            await computer.leave?.(replay(sitting.save));
        }
      },
      result: (save, style) => saved.step(save, save.actions.length, style).drawing,
    },
    options,
    terminal,
  );
}

function commandIn(word: string): string {
  const command = readEntrant(word, builtIns)?.command;
  if (command === undefined) throw new UsageError('A resumed game has its players already.');
  return command;
}

function computersOf(
  save: SavedGame,
  given: readonly string[],
  options: FishPlayOptions,
): Computers {
  const { seats } = save.setup;
  const commands = commandsFor(
    seats.map(({ name }) => name),
    given,
  );
  const { time = PROGRAM_MS, grace } = options;
  const computers: Computers = {};
  seating(save).colors.forEach((color, i) => {
    const [own, command, seat] = [seats[i]!, commands[i], colors.indexOf(color)];
    const kind = own.bot ?? strategyOf(own);
    if (kind !== undefined) {
      const choose = chooserOf(kind);
      computers[color] = { act: (state, seed) => choose(state, { seed, ...budgetOf(options) }) };
    } else if (command !== undefined) {
      computers[color] = new Guest({
        host: game,
        seat,
        name: own.name,
        command,
        env: environmentOf(presetOf(save.rules) ?? 'course', time),
        timeMs: time + grace,
        remote: (send) => remoteSeat(seat, send),
      });
    }
  });
  return computers;
}

async function takeTurn(
  sitting: Sitting<SavedGame>,
  computers: Computers,
  options: FishPlayOptions,
): Promise<void> {
  const { save, dialogue } = sitting;
  const state = replay(save);
  const computer = computers[whoseTurn(state)!];
  const seed = options.seed === undefined ? undefined : options.seed + save.actions.length;
  if (computer) {
    dialogue.screen.show(drawTable(save, {}, dialogue.screen));
    return commit(sitting, await computer.act(state, seed));
  }
  const wish = await askWish(save, dialogue, {
    advise: () => chooseAction(state, { seed, ...budgetOf(options) }),
    undo: () => undoPerson(save, computers),
  });
  if (wish.type === 'undo') return sitting.commit(wish.save, 'The last turn is taken back');
  const { bots } = seating(save);
  for (const action of wish.type === 'finish' ? finishingActions(state, { bots, seed }) : [wish]) {
    await commit(sitting, action);
  }
}

/** The engine takes back the turn of any seat that is not one of its own bots. */
function undoPerson(save: SavedGame, computers: Computers): SavedGame | undefined {
  const earlier = undo(save);
  return earlier && computers[whoseTurn(replay(earlier))!]
    ? undoPerson(earlier, computers)
    : earlier;
}

function commit(sitting: Sitting<SavedGame>, action: Action): Promise<void> {
  const { save } = sitting;
  const note = describeAction(replay(save), action, seating(save));
  return sitting.commit({ ...save, actions: [...save.actions, action] }, note);
}
