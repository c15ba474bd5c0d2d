import type { Fleet, Rules } from '@games/battleship';
import { chooseSalvo, hideFleet, learnHabits, type Habits, type Level } from '@games/battleship/ai';
import { answerCall, type ProtocolPlayer } from '@games/battleship/protocol';
import { budgetOf, type BudgetOptions } from '../arena/budget.js';
import { answerEach } from '../shell/answer-each.js';
import type { Terminal } from '../shell/terminal.js';
import { seedFor } from './arena.js';

export interface BotOptions extends BudgetOptions {
  readonly level: Level;
  readonly learn?: boolean;
}

/** `learnHabits` reads no more than these. */
const REMEMBERED_FLEETS = 20;

/** `games battleship bot`: a player that speaks the protocol on stdin and stdout. */
export function bot(options: BotOptions, terminal: Terminal): Promise<void> {
  const { level } = options;
  let gameSeed: number | undefined;
  const seedOf = (use: string | number) =>
    gameSeed === undefined ? undefined : seedFor(gameSeed, use);
  let fleets: readonly Fleet[] = [];
  let habits: Habits | undefined;
  const habitsFor = (rules: Rules) =>
    options.learn && fleets.length > 0 ? (habits ??= learnHabits(rules, fleets)) : undefined;
  const player: ProtocolPlayer = {
    start(_, seed) {
      gameSeed = seed;
    },
    place: (rules) => hideFleet(rules, { level, seed: seedOf('fleet') }),
    fire: (view, count) =>
      chooseSalvo(view, count, {
        level,
        seed: seedOf(view.shots.length),
        habits: habitsFor(view.rules),
        ...budgetOf(options),
      }),
    reveal(fleet) {
      fleets = [...fleets, fleet].slice(-REMEMBERED_FLEETS);
      habits = undefined;
    },
  };
  return answerEach((call) => answerCall(call, player), terminal);
}
